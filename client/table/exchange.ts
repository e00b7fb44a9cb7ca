import { beginsAnAction, FIGHT_OVER, type LogEntry } from "../../shared/model/log.ts";

type Lines = readonly LogEntry[];

const RECORDS_BACK = 12;

function isOutcome({ kind }: LogEntry): boolean {
  return kind === "result" || kind === "harm";
}

/** A roll or an answer makes sense only after the action that it belongs to. Anything else stands alone. */
function isPartOfAnAction(record: Lines): boolean {
  if (record.some(({ kind, text }) => kind === "round" && text[0] === FIGHT_OVER)) return false;
  if (record.some(({ kind }) => kind === "action")) return true;
  return record[0]?.kind !== "gm" && record.some(isOutcome);
}

/** An action that goes on after an enemy has cut in takes the lead back once something comes of it. */
function startOf(lines: Lines): number {
  return lines.findLastIndex(
    (line, index) => beginsAnAction(line) || (line.kind === "action" && lines.slice(index).some(isOutcome)),
  );
}

/**
 * The lines of the latest action in some records, from its beginning to now, or what has happened since. One record
 * can end a blow and begin the next, and the harm of the first then comes in front, or nobody would ever be shown it.
 */
export function latestExchange(records: readonly Lines[]): Lines {
  const latest = records.at(-1) ?? [];
  if (!isPartOfAnAction(latest)) return latest;
  const lines = records.slice(-RECORDS_BACK).flat();
  const start = startOf(lines);
  if (start < 0) return lines.slice(-1);
  const unshown = lines.slice(lines.length - latest.length, start);
  return [...unshown.filter(({ kind }) => kind === "harm"), ...lines.slice(start)];
}
