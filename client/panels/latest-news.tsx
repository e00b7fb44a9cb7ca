import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lookUp } from "../../shared/model/basics.ts";
import { isMention, type LogEntry } from "../../shared/model/log.ts";
import type { News } from "../../shared/view/perceive.ts";
import { gistOf } from "../table/gist.ts";
import { exchangeIn, log } from "../table/log.ts";
import { myPrompts } from "../table/prompts.ts";
import { logOpen, pointed } from "../table/screen.ts";
import { iPlay, isGm, serverTime, view } from "../table/session.ts";
import { Gist } from "./log-line.tsx";

const SHOWN_MS = 7000;

function harmsMine({ kind, text }: LogEntry): boolean {
  const named = text.filter(isMention).flatMap(([id]) => lookUp(view.value.creatures, id) ?? []);
  return kind === "harm" && !isGm.value && named.some(iPlay);
}

/** There is room for three lines, and what befell a player's own creature must be among them. */
function linesToShow({ entries, scene }: News): readonly LogEntry[] {
  if (entries.some(({ from }) => from)) return entries;
  const [usual, mine] = [gistOf(exchangeIn(scene)), entries.filter(harmsMine)];
  return mine.length === 0 || usual.some(harmsMine) ? usual : mine;
}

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
  return (
    <p class="latest-news panel" aria-hidden="true">
      <Gist lines={linesToShow(latest)} />
    </p>
  );
}
