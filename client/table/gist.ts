import { damageToldIn, plightToldIn } from "../../shared/combat/harm-lines.ts";
import type { Id } from "../../shared/model/basics.ts";
import { answeredForIn, beginsAnAction, isMention, type LogEntry, plainText } from "../../shared/model/log.ts";
import { isOutcome } from "./exchange.ts";
import { tollIn, victimsIn } from "./toll.ts";

type Lines = readonly LogEntry[];
type IsMine = (creature: Id) => boolean;

const MOST_LINES = 3;
/** How many of the last episodes get words of their own, as far as there is room. The rest are in one toll. */
const EPISODE_COUNTS = [3, 2, 1];
/** Three lines on a phone. */
const MOST_LETTERS = 135;

function namesHazard({ kind, text }: LogEntry): boolean {
  return kind === "action" && !text.some(isMention);
}

/** Each action or heading with what came of it. What a new round does to each creature is the round's doing, but a hazard has its own name. */
function episodesOf(lines: Lines): Lines[] {
  const episodes: LogEntry[][] = [];
  for (const line of lines) {
    const current = episodes.at(-1);
    const isUpkeep = current?.[0]?.kind === "round" && !namesHazard(line);
    const isNew = line.kind === "round" || (line.kind === "action" && !isUpkeep);
    if (current && !isNew) current.push(line);
    else episodes.push([line]);
  }
  return episodes;
}

function isWorthTelling(episode: Lines, isLast: boolean): boolean {
  const [lead] = episode;
  if (!lead) return false;
  return episode.some(isOutcome) || lead.kind === "round" || namesHazard(lead) || (isLast && beginsAnAction(lead));
}

/** How it began, and how it ended. Where several were hurt, the last of them must not stand for all. */
function atLength(episode: Lines, isMine: IsMine): Lines {
  if (episode.length <= MOST_LINES) return episode;
  const lead = episode.slice(0, 1);
  const [victim, other] = victimsIn(episode);
  // Such as what a rest gave the reader, while others died of their wounds.
  const isOwnResult = ({ kind, text: [who] }: LogEntry): boolean =>
    kind === "result" && who !== undefined && isMention(who) && isMine(who[0]);
  const ending = episode.slice(episode.findLastIndex(({ kind }) => kind === "harm") + 1);
  if (other) return [...lead, ...tollIn(episode, isMine), ...ending.filter(isOwnResult).slice(-1)];
  const blow = episode.findLast((line) => damageToldIn(line) !== undefined);
  const worst = victim?.plight && episode.findLast((line) => plightToldIn(line) === victim.plight);
  // A player who let a countdown run out may not know that there was one.
  const lapse = episode.findLast((line) => isMine(answeredForIn(line) ?? ""));
  const wanted = new Set([blow, worst, lapse, episode.at(-1), episode.at(-2)].filter((line) => line !== undefined));
  const kept = [...wanted].slice(0, MOST_LINES - 1);
  return [...lead, ...episode.filter((line) => kept.includes(line))];
}

/** As one of several. The line that tells of a hit or a miss names both parties, and so can stand for the action. */
function inBrief(episode: Lines, isMine: IsMine): Lines {
  const isVerdict = ({ kind, text }: LogEntry): boolean => kind === "result" && text.filter(isMention).length > 1;
  const lead = (episode[0]?.kind !== "round" && episode.find(isVerdict)) || episode[0];
  const last = episode.at(-1);
  const isSequel = last?.kind === "result" && last !== lead && victimsIn(episode).length < 2;
  return [...(lead ? [lead] : []), ...tollIn(episode, isMine), ...(isSequel ? [last] : [])];
}

function fits(lines: Lines): boolean {
  return lines.map(({ text }) => plainText(text)).join(" ").length <= MOST_LETTERS;
}

/** A stretch of the log, in the few words that a phone or a stream has room for. */
export function gistOf(lines: Lines, isMine: IsMine = () => false): Lines {
  if (lines.length <= MOST_LINES) return lines;
  const episodes = episodesOf(lines).filter((episode, index, all) => isWorthTelling(episode, index === all.length - 1));
  if (episodes.length <= 1) return atLength(episodes[0] ?? lines, isMine);
  const told = (count: number): Lines => [
    ...tollIn(episodes.slice(0, -count).flat(), isMine),
    ...episodes.slice(-count).flatMap((episode) => inBrief(episode, isMine)),
  ];
  return (
    EPISODE_COUNTS.map(told).find(fits) ?? [...tollIn(lines, isMine), ...lines.filter(({ kind }) => kind === "round")]
  );
}
