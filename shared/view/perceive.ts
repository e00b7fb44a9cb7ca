import type { Point } from "../model/basics.ts";
import { type Id, lookUp, sameData } from "../model/basics.ts";
import type { Cue, LogEntry, Note, Phrase, Tally } from "../model/log.ts";
import { isMention, phrase } from "../model/log.ts";
import type { Table } from "../model/table.ts";
import { type Audience, audienceOf, audiencesOf, goesWithGroup, isShownTo, knowsNumbersOf } from "./knowledge.ts";
import { type IsHidden, type Onlooker, onlookerOf, type SneakChanges, squaresInTheOpen } from "./onlooker.ts";

/** An audience, or one seat. */
export type Reader = Audience | `seat:${Id}`;

/** A log entry with everyone who read it in this form. It is stored, so the log shows only what was known then. */
export interface Heard {
  readonly to: readonly Reader[];
  readonly entry: LogEntry;
  /** Where it happened, for that scene's replays. Talk, and what concerns the whole table, have none. */
  readonly scene?: Id;
  /** It was meant for the GMs or for certain seats, and stays theirs when a fight is published. */
  readonly confided?: true;
}

/** What one record put in one reader's log. `at` is its time in milliseconds, and unique at its table. */
export interface News {
  readonly at: number;
  readonly entries: readonly LogEntry[];
  /** Where it happened. Talk, and what concerns the whole table, have none. */
  readonly scene?: Id;
}

function castOf(cue: Cue): Id[] {
  return "at" in cue ? [cue.who, cue.at] : [cue.who];
}

function entryOf({
  only,
  toldTo,
  keptFrom,
  between,
  unseen,
  veiled,
  toOthers,
  cutsFor,
  scene,
  carriedTo,
  where,
  glimpsed,
  slipsAway,
  showsItself,
  flungFrom,
  ...entry
}: Note): LogEntry {
  return entry;
}

function withCuts(entry: LogEntry, { cutsFor }: Note, audience: Audience): LogEntry {
  const cuts = cutsFor?.[audience];
  return cuts ? { ...entry, cuts } : entry;
}

function redactedTally(tally: Tally, isHidden: IsHidden): Tally | undefined {
  if (isHidden(tally.who)) return undefined;
  if (tally.kind === "exposure") {
    const to = tally.to.filter((id) => !isHidden(id));
    return to.length > 0 ? { ...tally, to } : undefined;
  }
  if (tally.kind !== "damage") return tally;
  const { by, ...unattributed } = tally;
  return by && isHidden(by) ? unattributed : tally;
}

/** Nothing to read and nothing to animate. */
function isBlank({ text, cue }: LogEntry): boolean {
  return text.length === 0 && !cue;
}

/** The entry without any trace of hidden creatures, or undefined if nothing would be left of it. */
function redacted(entry: LogEntry, unseen: Phrase | undefined, isHidden: IsHidden): LogEntry | undefined {
  if (!entry.tally) return redactedLine(entry, unseen, isHidden);
  const tally = redactedTally(entry.tally, isHidden);
  if (tally && !namesHidden(entry, isHidden) && sameData(tally, entry.tally)) return entry;
  const line = redactedLine(lineOf(entry), unseen, isHidden);
  if (tally) return line && { ...line, tally };
  return line && !isBlank(line) ? line : undefined;
}

function namesHidden({ text, sums, cue }: LogEntry, isHidden: IsHidden): boolean {
  if (text.some((part) => isMention(part) && isHidden(part[0]))) return true;
  return Boolean(sums?.some((sum) => isHidden(sum.of)) || (cue && castOf(cue).some(isHidden)));
}

function redactedLine(entry: LogEntry, unseen: Phrase | undefined, isHidden: IsHidden): LogEntry | undefined {
  if (!namesHidden(entry, isHidden)) return entry;
  const mentions = entry.text.filter(isMention);
  const cueIsHidden = entry.cue !== undefined && castOf(entry.cue).some(isHidden);
  const { cue, sums, cost, ...rest } = entry;
  const subjectIsHidden = mentions[0] === undefined || isHidden(mentions[0][0]);
  const text = subjectIsHidden ? unseen : entry.text;
  if (!text || text.filter(isMention).every(([id]) => isHidden(id))) return undefined;
  return {
    ...rest,
    // Its action's own line was left out, and this one must not be read as part of whatever came before.
    ...(subjectIsHidden && { kind: "action" }),
    text: text.map((part) => (isMention(part) && isHidden(part[0]) ? "something unseen" : part)),
    ...(cost && !subjectIsHidden && { cost }),
    ...(sums && { sums: sums.filter((sum) => !isHidden(sum.of)) }),
    ...(cue && !cueIsHidden && { cue }),
  };
}

/** The last stretch of a walk that was in sight. */
function glimpsedCue(cue: Cue | undefined, isSeen: (at: Point) => boolean): Cue | undefined {
  if (cue?.kind !== "walk") return cue;
  const end = cue.path.findLastIndex(isSeen);
  const start = cue.path.findLastIndex((at, index) => index < end && !isSeen(at)) + 1;
  return end > start ? { ...cue, path: cue.path.slice(start, end + 1) } : undefined;
}

/** One that is out of sight both before and after its walk has no token to animate, so a line tells of it. */
function crossingLine(table: Table, onlooker: Onlooker, cue: Cue): LogEntry | undefined {
  const walker = lookUp(table.creatures, cue.who);
  if (!walker || cue.kind !== "walk" || !onlooker.seesAlong(walker.id, cue.path)) return undefined;
  return { kind: "action", text: phrase`${walker} passes in and out of sight.` };
}

/** Whether a line is placed by its subject alone, and that can be followed although its square is not in sight. */
function isFollowed(table: Table, onlooker: Onlooker, subject: Id | undefined, where: readonly Point[]): boolean {
  const creature = lookUp(table.creatures, subject);
  if (!creature || where.length !== 1 || where[0] !== creature.at) return false;
  return !onlooker.isHidden(creature.id, creature.scene) && onlooker.seesOn(creature.id, creature.at);
}

/** What an onlooker reads of a note, given how much of it was in sight. */
function readBy(table: Table, onlooker: Onlooker, note: Note, whole: LogEntry): LogEntry | undefined {
  const { scene, where, veiled, toOthers, glimpsed, unseen, flungFrom } = note;
  if (scene && !onlooker.isIn(scene)) return undefined;
  const isHidden: IsHidden = (id) => onlooker.isHidden(id, scene);
  const unnamed = note.cue?.who ?? note.tally?.who;
  const [subject, , subjectSide] = note.text.find(isMention) ?? [unnamed, "", lookUp(table.creatures, unnamed)?.side];
  const isOwn = subjectSide !== undefined && subjectSide === onlooker.side;
  const isVeiled = veiled && !knowsNumbersOf(table, onlooker.audience, subjectSide ?? "");
  const reworded = (!isOwn && toOthers) || (isVeiled && veiled);
  const entry = reworded ? { ...whole, text: reworded } : whole;
  const isSeen = scene && !isOwn && where !== "everywhere" && note.kind !== "round" && onlooker.sightIn(scene);
  if (!isSeen) return redacted(entry, unseen, isHidden);
  // A creature that has been removed is no longer anywhere.
  if (!where) return subject ? redacted(entry, unseen, isHidden) : undefined;
  const sawItGo = flungFrom && subject && (isSeen(flungFrom) || onlooker.seesOn(subject, flungFrom));
  if (where.every(isSeen) || sawItGo || isFollowed(table, onlooker, subject, where))
    return redacted(entry, unseen, isHidden);
  if (!where.some(isSeen)) return subject ? redacted(entry, unseen, (id) => id === subject || isHidden(id)) : undefined;
  const cue = glimpsedCue(entry.cue, isSeen);
  if (entry.kind === "cue" && entry.cue && isHidden(entry.cue.who)) return crossingLine(table, onlooker, entry.cue);
  if (entry.kind === "cue") return cue && redacted({ ...entry, cue }, unseen, isHidden);
  return redacted(glimpsed ? { kind: entry.kind, text: glimpsed } : entry, unseen, isHidden);
}

function hear(table: Table, onlookers: readonly Onlooker[], note: Note): Heard[] {
  const whole = entryOf(note);
  if (note.between) return [{ to: note.between.map((id): Reader => `seat:${id}`), entry: whole }];
  const filing: Omit<Heard, "to" | "entry"> = {
    ...(note.scene && { scene: note.scene }),
    ...(note.only && { confided: true }),
  };
  const versions: { to: Reader[]; entry: LogEntry }[] = note.toldTo
    ? []
    : [{ to: ["gm"], entry: withCuts(whole, note, "gm"), ...filing }];
  function add(reader: Reader, entry: LogEntry | undefined): void {
    const same = versions.find((version) => sameData(version.entry, entry));
    if (same) same.to.push(reader);
    else if (entry) versions.push({ to: [reader], entry, ...filing });
  }
  const carried: Heard[] = [];
  for (const onlooker of onlookers) {
    if (note.toldTo && !note.toldTo.includes(onlooker.audience)) continue;
    if (note.keptFrom?.includes(onlooker.audience)) continue;
    if (note.carriedTo && goesWithGroup(onlooker.audience) && !note.only && !onlooker.isIn(note.scene ?? "")) {
      const entry = readBy(table, onlooker, { ...note, scene: note.carriedTo, where: "everywhere" }, whole);
      if (entry) carried.push({ to: [onlooker.audience], entry, scene: note.carriedTo });
    }
    if (!note.only) add(onlooker.audience, readBy(table, onlooker, note, withCuts(whole, note, onlooker.audience)));
    for (const id of note.only ?? []) {
      const seat = lookUp(table.seats, id);
      if (seat && audienceOf(seat) === onlooker.audience)
        add(
          `seat:${id}`,
          redacted(whole, note.unseen, (other) => onlooker.isHidden(other, note.scene)),
        );
    }
  }
  return carried.length > 0 ? [...versions, ...carried] : versions;
}

/** Who reads what of one record's notes. */
export function perceive(before: Table, after: Table, notes: readonly Note[]): Heard[] {
  const sneaks: SneakChanges = new Map();
  const onlookers = audiencesOf(after)
    .filter((audience) => audience !== "gm")
    .map((audience) => onlookerOf(before, after, audience, sneaks));
  const heard: Heard[] = [];
  for (const [index, note] of notes.entries()) {
    if (note.slipsAway) sneaks.set(note.slipsAway, "begun");
    if (note.showsItself) sneaks.set(note.showsItself, squaresInTheOpen(notes.slice(index)));
    heard.push(...hear(after, onlookers, note));
  }
  return heard;
}

/** Whether everyone who is shown a scene read this line, and in the same words. */
export function isPublicIn(table: Table, scene: Id, { to }: Heard): boolean {
  return audiencesOf(table).every((audience) => to.includes(audience) || !isShownTo(table, audience, scene));
}

/** What these readers find in their log, and see on the board. */
export function entriesFor(heard: readonly Heard[], readers: readonly Reader[]): LogEntry[] {
  return linesOf(heard.filter(({ to }) => readers.some((reader) => to.includes(reader))).map(({ entry }) => entry));
}

/** What one record tells these readers, or undefined if nothing. */
export function newsFor(at: number, heard: readonly Heard[], readers: readonly Reader[]): News | undefined {
  const entries = entriesFor(heard, readers);
  if (entries.length === 0) return undefined;
  // A line that is confided to a seat may be filed under a scene that only the GMs know of.
  const isPlaced = ({ to, scene, confided }: Heard): boolean =>
    scene !== undefined && readers.some((reader) => to.includes(reader) && (!confided || reader === "gm"));
  const scene = heard.find(isPlaced)?.scene;
  return scene ? { at, entries, scene } : { at, entries };
}

function lineOf({ tally, ...line }: LogEntry): LogEntry {
  return line;
}

export function linesOf(entries: readonly LogEntry[]): LogEntry[] {
  return entries
    .filter((entry) => !entry.tally || !isBlank(entry))
    .map((entry) => (entry.tally ? lineOf(entry) : entry));
}
