import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { exchangeIn, log } from "../table/log.ts";
import { myPrompts } from "../table/prompts.ts";
import { logOpen, pointed } from "../table/screen.ts";
import { serverTime } from "../table/session.ts";
import { Gist } from "./log-line.tsx";

const SHOWN_MS = 7000;

/** With the log shut, as it is on a phone, what has just happened shows for a moment. Screen readers hear it from `Announcer`. */
export function LatestNews(): JSX.Element | null {
  const latest = log.value.news.at(-1);
  const [seenUpTo, setSeenUpTo] = useState(serverTime);
  useEffect(() => {
    const timer = setTimeout(() => setSeenUpTo((seen) => Math.max(seen, latest?.at ?? 0)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  const isBusy = myPrompts.value.length > 0 || pointed.value?.byTouch;
  if (!latest || latest.at <= seenUpTo || logOpen.value || isBusy) return null;
  const isTalk = latest.entries.some(({ from }) => from);
  return (
    <p class="latest-news panel" aria-hidden="true">
      <Gist lines={isTalk ? latest.entries : exchangeIn(latest.scene)} />
    </p>
  );
}
