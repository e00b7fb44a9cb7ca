import { type Id, lookUp, type Point } from "../model/basics.ts";
import type { Cue, Cut, LogEntry, Mention, Sum, Term } from "../model/log.ts";
import type { Table } from "../model/table.ts";
import type { News } from "../view/perceive.ts";

// Log entries are most of what a live patch weighs, so there they travel as arrays, with each creature named once.

/** Someone in the news. An id alone means: called what the view that came with this news calls it. */
type CastMember = Id | Mention;
type PackedSum = readonly [of: number, label: string, total: number, ...terms: Term[]];
type PackedCue = readonly [kind: Cue["kind"], who: number, detail: number | string | readonly Point[]];
/** A part that is missing is 0, or left off the end. */
type PackedEntry = readonly [
  kind: LogEntry["kind"],
  text: readonly (string | number)[],
  cost?: string | 0,
  sums?: readonly PackedSum[] | 0,
  cue?: PackedCue | 0,
  from?: string | 0,
  gm?: string | 0,
  cuts?: readonly Cut[] | 0,
  redoes?: number,
  stands?: 1 | 0,
];
/** The scene is left off if it is the one in view, and is 0 for none. */
type Heading = readonly [at: number, cast: readonly CastMember[], scene?: Id | 0];

/** The view that comes with the news. */
type Context = Pick<Table, "creatures" | "activeScene">;

/** Each record's heading, followed by its entries. */
export type PackedNews = readonly (Heading | PackedEntry)[];

export function packNews({ at, entries, scene }: News, { creatures, activeScene }: Context): PackedNews {
  const cast: CastMember[] = [];
  function placeOf(member: CastMember): number {
    const known = cast.indexOf(member);
    return known >= 0 ? known : cast.push(member) - 1;
  }
  function packMention(mention: Mention): number {
    const [id, name, side] = mention;
    const creature = lookUp(creatures, id);
    return placeOf(creature?.name === name && creature.side === side ? id : mention);
  }
  function packCue(cue: Cue): PackedCue {
    return [cue.kind, placeOf(cue.who), "at" in cue ? placeOf(cue.at) : "path" in cue ? cue.path : cue.text];
  }
  function packEntry({ kind, text, cost, sums, cue, from, gm, cuts, redoes, stands }: LogEntry): PackedEntry {
    const packed: [...PackedEntry] = [
      kind,
      text.map((part) => (typeof part === "string" ? part : packMention(part))),
      cost ?? 0,
      sums?.map(({ of, label, total, terms }): PackedSum => [placeOf(of), label, total, ...terms]) ?? 0,
      cue ? packCue(cue) : 0,
      from ?? 0,
      gm ?? 0,
      cuts ?? 0,
      redoes ?? 0,
      stands ? 1 : 0,
    ];
    while (packed.at(-1) === 0) packed.pop();
    return packed;
  }
  const packed = entries.map(packEntry);
  return [scene === activeScene ? [at, cast] : [at, cast, scene ?? 0], ...packed];
}

function unpackRecord(heading: Heading, entries: readonly PackedEntry[], { creatures, activeScene }: Context): News {
  const [at, cast, scene = activeScene] = heading;
  function mentionAt(place: number): Mention {
    const member = cast[place] ?? "";
    if (typeof member !== "string") return member;
    const { name = "", side = "" } = lookUp(creatures, member) ?? {};
    return [member, name, side];
  }
  const idAt = (place: number): Id => mentionAt(place)[0];
  function unpackCue([kind, who, detail]: PackedCue): Cue {
    if (typeof detail === "number") return { kind, who: idAt(who), at: idAt(detail) } as Cue;
    return { kind, who: idAt(who), [typeof detail === "string" ? "text" : "path"]: detail } as Cue;
  }
  const unpackSum = ([of, label, total, ...terms]: PackedSum): Sum => ({ of: idAt(of), label, total, terms });
  const unpackEntry = ([kind, text, cost, sums, cue, from, gm, cuts, redoes, stands]: PackedEntry): LogEntry => ({
    kind,
    text: text.map((part) => (typeof part === "string" ? part : mentionAt(part))),
    ...(cost && { cost }),
    ...(sums && { sums: sums.map(unpackSum) }),
    ...(cue && { cue: unpackCue(cue) }),
    ...(from && { from }),
    ...(gm && { gm }),
    ...(cuts && { cuts }),
    ...(redoes && { redoes }),
    ...(stands && { stands: true }),
  });
  return { at, entries: entries.map(unpackEntry), ...(scene && { scene }) };
}

function isHeading(item: Heading | PackedEntry): item is Heading {
  return typeof item[0] === "number";
}

export function unpackNews(packed: PackedNews, view: Context): News[] {
  const records: [Heading, PackedEntry[]][] = [];
  for (const item of packed) {
    if (isHeading(item)) records.push([item, []]);
    else records.at(-1)?.[1].push(item);
  }
  return records.map(([heading, entries]) => unpackRecord(heading, entries, view));
}
