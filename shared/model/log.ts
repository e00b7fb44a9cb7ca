import type { ById, Id, Point } from "./basics.ts";
import type { Creature } from "./creature.ts";

/** A creature named in the log, as it was called then. Tuples keep the log small on the wire. */
export type Mention = readonly [id: Id, name: string, side: string];

/** A sentence in pieces, so that users' text never needs escaping and hidden names can be taken out. */
export type Phrase = readonly (string | Mention)[];

/** One labelled step of a sum: a number is added, and text such as "×2" is shown as it is. */
export type Term = readonly [label: string, value: number | string];

export interface Sum {
  /** Whose numbers these are. */
  readonly of: Id;
  readonly label: string;
  readonly terms: readonly Term[];
  readonly total: number;
}

/** What the board animates. */
export type Cue =
  | { readonly kind: "walk"; readonly who: Id; readonly path: readonly Point[] }
  | { readonly kind: "strike" | "shot"; readonly who: Id; readonly at: Id }
  | { readonly kind: "harm" | "heal" | "word"; readonly who: Id; readonly text: string };

/** What a fight's summary counts. */
export type Tally =
  | { readonly kind: "damage"; readonly who: Id; readonly by?: Id; readonly amount: number }
  /** `who` gave these enemies a chance to strike. */
  | { readonly kind: "exposure"; readonly who: Id; readonly to: readonly Id[] }
  /** `who` took such a chance. */
  | { readonly kind: "opening"; readonly who: Id };

/** What happened in a scene from this time on no longer stands. With no scene, it is the one record of that time. */
export interface Cut {
  readonly from: number;
  readonly scene?: Id;
}

export interface LogEntry {
  readonly kind: "action" | "result" | "harm" | "round" | "gm" | "chat" | "whisper" | "cue";
  readonly text: Phrase;
  /** Who said it, for chat. */
  readonly from?: string;
  /** Which GM did it, at a table with several; or that the GM did, for a player's creature. */
  readonly gm?: string;
  readonly cost?: string;
  readonly sums?: readonly Sum[];
  readonly cue?: Cue;
  /** On the line of an undo, a redo or a rewind. */
  readonly cuts?: readonly Cut[];
  /** On the line of a redo: the time of the undo that it reverses. */
  readonly redoes?: number;
  /** It tells of something that Undo leaves alone. */
  readonly stands?: true;
  /** Stored, and never sent as part of a log. */
  readonly tally?: Tally;
}

/** A log entry as the rules write it, with what decides who may read it. Its first mention is its subject. */
export interface Note extends LogEntry {
  /** GMs read it, and these seats; with none, GMs alone. */
  readonly only?: readonly Id[];
  /** These audiences alone read it. The GMs are told in other words. */
  readonly toldTo?: readonly string[];
  /** These audiences are told in other words, or not at all. */
  readonly keptFrom?: readonly string[];
  /** A whisper: these seats alone read it. */
  readonly between?: readonly Id[];
  /** Read instead by those who cannot see the subject. Without it they read nothing. */
  readonly unseen?: Phrase;
  /** Read instead by those who may not know the subject's numbers. */
  readonly veiled?: Phrase;
  /** Read instead by other sides than the subject's. A refusal's reason is plain text, and may name whatever that side sees. */
  readonly toOthers?: Phrase;
  /** Each audience's own `cuts`. */
  readonly cutsFor?: ById<readonly Cut[]>;
  /** The scene that it happened in; null for what concerns the whole table. */
  readonly scene?: Id | null;
  /** The group has gone on to that scene within the same intent, and reads the line there. */
  readonly carriedTo?: Id;
  /** Where it happened: its subject's square, unless it says. Under fog, a line with no subject and no place is for GMs alone. */
  readonly where?: readonly Point[] | "everywhere";
  /** Read instead by those who have only part of `where` in sight. */
  readonly glimpsed?: Phrase;
  /** That creature starts to sneak here, so having seen it before tells nobody of what it does next. */
  readonly slipsAway?: Id;
  /** That creature acts in the open here, so it is seen if this square is, even if it hides again or its watcher falls at once. */
  readonly showsItself?: Id;
  /** It tells how its subject landed, after being flung from there. Whoever saw it go reads this, even out of their sight. */
  readonly flungFrom?: Point;
}

/** A template tag: phrase`${ada} hits for ${50}`. */
export function phrase(strings: TemplateStringsArray, ...values: (Creature | string | number)[]): Phrase {
  const parts: (string | Mention)[] = [];
  let text = strings[0] ?? "";
  values.forEach((value, index) => {
    if (typeof value === "object") {
      if (text) parts.push(text);
      parts.push([value.id, value.name, value.side]);
      text = "";
    } else {
      text += value;
    }
    text += strings[index + 1] ?? "";
  });
  return text ? [...parts, text] : parts;
}

/** "Ada, Bo and Cy" */
export function rollCall(creatures: readonly Creature[]): Phrase {
  const separator = (index: number): string => (index === 0 ? "" : index === creatures.length - 1 ? " and " : ", ");
  return creatures.flatMap((creature, index) => phrase`${separator(index)}${creature}`);
}

export function plainText(text: Phrase): string {
  return text.map((part) => (typeof part === "string" ? part : part[1])).join("");
}

export function addUp(terms: readonly Term[]): number {
  return terms.reduce((total, [, value]) => total + (typeof value === "number" ? value : 0), 0);
}

/** Terms of 0 explain nothing, so the log leaves them out. */
export function nonZero(terms: readonly Term[]): Term[] {
  return terms.filter(([, value]) => value !== 0);
}

/** Damage of "130 (d4)" is as many quarters of 130 as the die shows. Round brackets are kept for the sum around it. */
export function dieLabel(face: number, die: number, most: number): string {
  return `[d${die}: ${face}/${die} of ${most}]`;
}

/** Adds what a save, and air that feeds fire, did to the damage. */
export function scaledLabel(source: string, saved: boolean | undefined, fuel: number): string {
  return [source, saved && "halved", fuel > 1 && "doubled in hydrogen"].filter(Boolean).join(", ");
}

export function sumOf(creature: Creature, label: string, terms: readonly Term[]): Sum {
  return { of: creature.id, label, terms, total: addUp(terms) };
}

/** "62 d100 + 15 Agility − 20 crouched", or "(50 + 15 Agility) ×2 critical" */
export function explain(terms: readonly Term[]): string {
  const steps = terms.map(([label, value], index) => {
    if (typeof value === "string") return `${value} ${label}`;
    if (value < 0) return `− ${-value} ${label}`;
    return `${index === 0 ? "" : "+ "}${value} ${label}`;
  });
  const added = terms.findIndex(([, value]) => typeof value === "string");
  // What follows acts on the whole sum so far, not on its last term.
  return added > 1 ? `(${steps.slice(0, added).join(" ")}) ${steps.slice(added).join(" ")}` : steps.join(" ");
}

export function isMention(part: Phrase[number]): part is Mention {
  return typeof part !== "string";
}

const PASSING = { one: " passes.", several: " pass." };

export function passPhrase(group: readonly Creature[]): Phrase {
  return [...rollCall(group), group.length > 1 ? PASSING.several : PASSING.one];
}

export function isPass({ kind, text }: LogEntry): boolean {
  return kind === "action" && Object.values(PASSING).some((ending) => ending === text.at(-1));
}

const GOING_ON = " goes on with the ";

/** Heads the rest of an action, after the lines of an enemy who cut in. */
export function goingOnPhrase(actor: Creature, action: string): Phrase {
  return phrase`${actor}${GOING_ON}${action}.`;
}

export function beginsAnAction({ kind, text: [, verb] }: LogEntry): boolean {
  return kind === "action" && !(typeof verb === "string" && verb.startsWith(GOING_ON));
}

const HAZARD = { warning: "Warning: ", firing: "!" };

export function hazardPhrase(name: string): Phrase {
  return [name + HAZARD.firing];
}

export function warningPhrase(warning: string): Phrase {
  return [HAZARD.warning + warning];
}

export function isOfAHazard({ kind, text: [words, more] }: LogEntry): boolean {
  if (kind !== "action" || typeof words !== "string" || more) return false;
  return words.endsWith(HAZARD.firing) || words.startsWith(HAZARD.warning);
}

const CHANGES = " changes ";

/** `how` is empty for a reader who may know none of it. */
export function editPhrase(editor: string, creature: Creature, how: string): Phrase {
  return phrase`${editor}${CHANGES}${creature}${how && `: ${how}`}.`;
}

export function isBareEdit({ kind, text: [lead, , ending] }: LogEntry): boolean {
  return kind === "gm" && typeof lead === "string" && lead.endsWith(CHANGES) && ending === ".";
}

const UNASKED = ", so the answer is: ";

export function unaskedPhrase(creature: Creature, because: string, answer: string): Phrase {
  return phrase`${creature} ${because}${UNASKED}${answer}.`;
}

/** The creature that this line says was answered for, if it does. */
export function answeredForIn({ text: [who, words] }: LogEntry): Id | undefined {
  return who && isMention(who) && typeof words === "string" && words.includes(UNASKED) ? who[0] : undefined;
}

const EXPOSED_BY = " is exposed by ";
export const DODGING = "dodging";

export function openingPhrase(exposed: Creature, cause: string, enemy: Creature): Phrase {
  return phrase`${exposed}${EXPOSED_BY}${cause}, and ${enemy} takes the opening.`;
}

export function followsADodge({ text: [, words] }: LogEntry): boolean {
  return typeof words === "string" && words.startsWith(`${EXPOSED_BY}${DODGING},`);
}

/** Marks what a player's creature did at a GM's bidding. */
export const BY_THE_GM = { gm: "the GM" } as const;

const HANDED = { over: " is now played by ", back: " is back in the GM's hands." };

/** With no player, it goes back to the GM. */
export function handoverPhrase(creature: Creature, player?: string): Phrase {
  return player === undefined ? phrase`${creature}${HANDED.back}` : phrase`${creature}${HANDED.over}${player}.`;
}

export function isHandover({ kind, text: [, words] }: LogEntry): boolean {
  return kind === "gm" && typeof words === "string" && Object.values(HANDED).some((each) => words.startsWith(each));
}

export const SHOWS_HANDOUT = "The GM shows a handout: ";

/** The heading that ends a fight in the log. */
export const FIGHT_OVER = "The fight is over";
