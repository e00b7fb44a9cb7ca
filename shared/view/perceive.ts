import { type Id, lookUp } from "../model/basics.ts";
import type { Cue, LogEntry, Mention, Note, Phrase } from "../model/log.ts";
import type { Table } from "../model/table.ts";
import { type Audience, audiencesOf, knowsNumbersOf } from "./knowledge.ts";

/** An audience, or one seat. */
export type Reader = Audience | `seat:${Id}`;

/** A log entry with everyone who read it in this form. It is stored, so the log shows only what was known then. */
export interface Heard {
  readonly to: readonly Reader[];
  readonly entry: LogEntry;
}

/** What one record put in one reader's log. `at` is its time in milliseconds, and unique at its table. */
export interface News {
  readonly at: number;
  readonly entries: readonly LogEntry[];
}

type IsHidden = (id: Id) => boolean;

function isMention(part: Phrase[number]): part is Mention {
  return typeof part !== "string";
}

function castOf(cue: Cue): Id[] {
  return "at" in cue ? [cue.who, cue.at] : [cue.who];
}

function entryOf({ only, between, unseen, veiled, ...entry }: Note): LogEntry {
  return entry;
}

/** The entry without any trace of hidden creatures, or undefined if nothing would be left of it. */
function redacted(entry: LogEntry, unseen: Phrase | undefined, isHidden: IsHidden): LogEntry | undefined {
  const mentions = entry.text.filter(isMention);
  const cast = [...mentions.map(([id]) => id), ...(entry.sums ?? []).map((sum) => sum.of)];
  const cueIsHidden = entry.cue !== undefined && castOf(entry.cue).some(isHidden);
  if (!cast.some(isHidden) && !cueIsHidden) return entry;

  const { cue, sums, cost, ...rest } = entry;
  const subjectIsHidden = mentions[0] === undefined || isHidden(mentions[0][0]);
  const text = subjectIsHidden ? unseen : entry.text;
  if (!text || text.filter(isMention).every(([id]) => isHidden(id))) return undefined;
  return {
    ...rest,
    text: text.map((part) => (isMention(part) && isHidden(part[0]) ? "something unseen" : part)),
    ...(cost && !subjectIsHidden && { cost }),
    ...(sums && { sums: sums.filter((sum) => !isHidden(sum.of)) }),
    ...(cue && !cueIsHidden && { cue }),
  };
}

function hear(table: Table, audiences: readonly Audience[], note: Note, isHidden: IsHidden): Heard[] {
  const seats = (ids: readonly Id[]): Reader[] => ids.map((id): Reader => `seat:${id}`);
  const whole = entryOf(note);
  if (note.between) return [{ to: seats(note.between), entry: whole }];

  const open = redacted(whole, note.unseen, isHidden);
  const veiled = note.veiled ? redacted({ ...whole, text: note.veiled }, note.unseen, isHidden) : open;
  const subjectSide = note.text.find(isMention)?.[2] ?? "";
  if (open === whole && veiled === whole && !note.only) return [{ to: ["gm", ...audiences], entry: whole }];
  const readers = new Map<LogEntry | undefined, Reader[]>();
  const add = (entry: LogEntry | undefined, to: Reader[]): void => {
    readers.set(entry, [...(readers.get(entry) ?? []), ...to]);
  };
  add(whole, ["gm"]);
  if (note.only) {
    add(open, seats(note.only.filter((id) => lookUp(table.seats, id)?.role === "player")));
  } else {
    for (const audience of audiences) add(knowsNumbersOf(table, audience, subjectSide) ? open : veiled, [audience]);
  }
  return [...readers].flatMap(([entry, to]) => (entry && to.length > 0 ? [{ to, entry }] : []));
}

/** Who reads what of one record's notes. */
export function perceive(before: Table, after: Table, notes: readonly Note[]): Heard[] {
  const isHidden: IsHidden = (id) => (lookUp(after.creatures, id) ?? lookUp(before.creatures, id))?.hidden ?? false;
  const audiences = audiencesOf(after).filter((audience) => audience !== "gm");
  return notes.flatMap((note) => hear(after, audiences, note, isHidden));
}

export function entriesFor(heard: readonly Heard[], readers: readonly Reader[]): LogEntry[] {
  return heard.filter(({ to }) => readers.some((reader) => to.includes(reader))).map(({ entry }) => entry);
}
