import type { Id } from "../../shared/model/basics.ts";
import { FIGHT_OVER, followsADodge, isMention, isOfAHazard, isPass, type LogEntry } from "../../shared/model/log.ts";

type Lines = readonly LogEntry[];

const RECORDS_BACK = 12;

export function isOutcome({ kind }: LogEntry): boolean {
  return kind === "result" || kind === "harm";
}

/** A roll or an answer makes sense only after the action that it belongs to. */
function continuesAnAction(record: Lines): boolean {
  const endsFight = record.some(({ kind, text }) => kind === "round" && text[0] === FIGHT_OVER);
  return record[0] !== undefined && isOutcome(record[0]) && !endsFight;
}

/** A hazard asks nobody anything, so no later record carries one on. */
function isHazardAlone(record: Lines): boolean {
  const headings = record.filter(({ kind }) => kind === "action");
  return headings.length > 0 && headings.every(isOfAHazard);
}

/** An edit, a hazard or a pass in mid-action is no part of it. */
function recentLines(records: readonly Lines[]): Lines {
  const lines = records.slice(-RECORDS_BACK).flatMap((record) => (isHazardAlone(record) ? [] : record));
  return lines.filter((line) => line.kind !== "gm" && !isPass(line));
}

/** The strikes that a Dodge provokes come hard on the blow that was dodged, which has had no time to be read. */
function startOfLatest(lines: Lines): number {
  return lines.findLastIndex((line) => line.kind === "action" && !followsADodge(line));
}

/** The lines of the latest of some records, after those of the action that it carries on. */
export function latestExchange(records: readonly Lines[]): Lines {
  const latest = records.at(-1) ?? [];
  if (!continuesAnAction(latest)) return latest;
  const earlier = recentLines(records.slice(0, -1));
  const start = startOfLatest(earlier);
  return start < 0 ? latest : [...earlier.slice(start), ...latest];
}

/** If the latest action is a strike that this creature's Dodge provoked, how the Dodge went and what has hit it since. */
export function sinceTheDodge(records: readonly Lines[], dodger: Id): Lines {
  const lines = recentLines(records);
  const latest = lines.findLast(({ kind }) => kind === "action");
  const isProvoked = latest && followsADodge(latest) && latest.text.find(isMention)?.[0] === dodger;
  const start = startOfLatest(lines);
  return isProvoked && start >= 0 ? lines.slice(start).filter(isOutcome) : [];
}
