import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Id, lookUp } from "../../shared/model/basics.ts";
import { isMention, type LogEntry } from "../../shared/model/log.ts";
import type { News } from "../../shared/view/perceive.ts";
import { gistOf } from "../table/gist.ts";
import { READING_MS, useLingering } from "../table/lingering.ts";
import { exchangeIn, log } from "../table/log.ts";
import { myPrompts } from "../table/prompts.ts";
import { logOpen, pointed } from "../table/screen.ts";
import { iPlay, isGm, serverTime, view } from "../table/session.ts";
import { RunOfLines } from "./log-line.tsx";

const SHOWN_MS = 7000;

function isMine(id: Id): boolean {
  const creature = lookUp(view.value.creatures, id);
  return creature !== undefined && !isGm.value && iPlay(creature);
}

function harmsMine({ kind, text }: LogEntry): boolean {
  return kind === "harm" && text.filter(isMention).some(([id]) => isMine(id));
}

/** There is room for three lines, and what befell a player's own creature must be among them. */
function linesToShow(lines: readonly LogEntry[]): readonly LogEntry[] {
  if (lines.some(({ from }) => from)) return lines;
  const [usual, mine] = [gistOf(lines, isMine), lines.filter(harmsMine)];
  return mine.length === 0 || usual.some(harmsMine) ? usual : gistOf(mine, isMine);
}

function linesOf(latest: News | undefined): readonly LogEntry[] {
  if (!latest) return [];
  return latest.entries.some(({ from }) => from) ? latest.entries : exchangeIn(latest.scene);
}

/** With the log shut, as it is on a phone, what has just happened shows for a moment. Screen readers hear it from `Announcer`. */
export function LatestNews(): JSX.Element | null {
  const latest = log.value.news.at(-1);
  const [seenUpTo, setSeenUpTo] = useState(serverTime);
  useEffect(() => {
    const timer = setTimeout(() => setSeenUpTo((seen) => Math.max(seen, latest?.at ?? 0)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  const lines = linesOf(latest);
  const shown = useLingering(lines, lines.some(harmsMine) ? 2 * READING_MS : READING_MS);
  const isBusy = myPrompts.value.length > 0 || pointed.value?.byTouch;
  if (!latest || latest.at <= seenUpTo || logOpen.value || isBusy) return null;
  return (
    <p class="latest-news panel" aria-hidden="true">
      <RunOfLines lines={linesToShow(shown)} />
    </p>
  );
}
