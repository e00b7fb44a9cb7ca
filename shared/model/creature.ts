import type { ById, Id, Point } from "./basics.ts";
import type { Condition } from "./conditions.ts";
import type { Power } from "./effect.ts";
import type { Declaration } from "./flow.ts";
import type { Item, KitItem } from "./item.ts";
import type { Points, Score, Skill } from "./scores.ts";
import { MATERIAL_PLANE } from "./world.ts";

export const STANCES = ["standing", "crouching", "prone"] as const;
export type Stance = (typeof STANCES)[number];

export const STANDING_DEFENCES = ["ask", "block", "dodge", "absorb"] as const;
export const STANDING_EXPOSURES = ["ask", "strike", "pass"] as const;

export const STANDING_INTERRUPTS = ["ask", "interrupt", "pass"] as const;

/** What a creature answers without being asked. */
export interface StandingAnswers {
  readonly defence: (typeof STANDING_DEFENCES)[number];
  readonly exposure: (typeof STANDING_EXPOSURES)[number];
  readonly interrupt: (typeof STANDING_INTERRUPTS)[number];
}

/** The points that scores are bought with, at each of the book's difficulties. */
export const POINT_BUYS = { easy: 80, normal: 60, hard: 40, "near-impossible": 20 } as const;

/** An action that costs more TP than a round gives, being paid off. */
export interface LongAction extends Pick<Declaration, "order" | "byGm"> {
  readonly path: readonly Point[];
  /** As in its plan. */
  readonly guessFrom?: number;
  readonly tp: number;
  readonly paid: number;
  /** As its frame had them when it began. */
  readonly offered?: readonly Id[];
  readonly scraped?: boolean;
}

export interface Fall {
  readonly fallen: number;
  /** Metres that the next round will add. */
  readonly speed: number;
  readonly deliberate: boolean;
}

export interface Sneak {
  /** What Perception must reach. */
  readonly total: number;
  /** Those who have had their one roll, and missed it. */
  readonly eluded: readonly Id[];
  /** Sides. */
  readonly noticedBy: readonly string[];
}

export const PILOT_MODES = ["off", "acts", "suggests"] as const;
export const PILOT_STYLES = ["brute", "skirmisher", "sniper", "guard", "coward"] as const;
export type PilotStyle = (typeof PILOT_STYLES)[number];

/** What the GM has told an autopilot to do. It stands until it is replaced or the fight ends. */
export type Directive =
  | { readonly kind: "attack"; readonly target: Id }
  | { readonly kind: "move"; readonly to: Point }
  | { readonly kind: "hold" };

export interface Pilot {
  readonly mode: (typeof PILOT_MODES)[number];
  /** Null for the one that suits its weapons. */
  readonly style: PilotStyle | null;
  readonly directive: Directive | null;
  /** After an Undo it only suggests, until the GM lets it go on. */
  readonly halted: boolean;
  /** Its pass was the autopilot's, made with no enemy in sight. */
  readonly idle?: true;
}

export const NO_PILOT: Pilot = { mode: "off", style: null, directive: null, halted: false };

export function withIdle({ idle, ...pilot }: Pilot, isIdle: boolean | undefined): Pilot {
  return isIdle ? { ...pilot, idle: true } : pilot;
}

export const MECHA_TRAIT = "mecha";

/** The side that new players join and that spectators watch with. */
export const PARTY = "party";

/**
 * The rules assign these fields on their own draft of the table. What a field holds is never changed in place,
 * only replaced, which is how a change is noticed.
 */
export interface Creature {
  readonly id: Id;
  name: string;
  side: string;
  icon: string;
  /** An uploaded picture, shown in place of the icon. */
  portrait: Id | null;
  /** A player may pick it while nobody else has it. */
  playable: boolean;
  hidden: boolean;
  /** Its player cannot edit the sheet. */
  locked: boolean;

  scene: Id;
  /** The top-left square of the `size` × `size` that it covers. */
  at: Point;
  size: number;
  /** Metres above the ground. */
  altitude: number;
  plane: string;
  stance: Stance;
  fall: Fall | null;
  sneak: Sneak | null;
  /** The metres lit by what it carries. */
  lamp: number;
  /** It comes along when the party moves as one. */
  follows: boolean;

  level: number;
  /** Null once the character has grown past buying its scores. */
  pointBuy: keyof typeof POINT_BUYS | null;
  scores: Points<Score>;
  skills: Points<Skill>;
  traits: readonly string[];
  cybernetics: readonly string[];
  /** The ids of actions that it has no body for. */
  lacks: readonly string[];
  speed: number;
  /** Its own DR and passive DT, before armour. */
  dr: number;
  dt: number;
  items: readonly Item[];
  materials: ById<number>;
  powers: readonly Power[];
  notes: string;

  hp: number;
  maxHp: number;
  sp: number;
  maxSp: number;
  mp: number;
  maxMp: number;
  /** Always a whole number of halves, which floating point holds exactly. */
  tp: number;
  wounds: number;
  conditions: readonly Condition[];
  /** Round ends of held breath left: 0 while suffocating, and null while breathing. */
  breath: number | null;
  /** When it began to breathe helium, on its scene's clock. */
  heliumSince: number | null;
  /** The temperature step that it is unprotected in, and its next Endure check. */
  climate: { readonly step: number; readonly checkAt: number; readonly dc: number } | null;
  /** Only in another side's view: HP is then a rough share of 100, and the sheet is blank. */
  veiled: boolean;

  answers: StandingAnswers;
  pilot: Pilot;
  inFight: boolean;
  passed: boolean;
  longAction: LongAction | null;
  actionsThisRound: number;
  actionsThisFight: number;
  /** The fight's running count of actions when this creature last took one. */
  lastActed: number;
  /** It has already suffered the one exposed attack that running out of TP allows this round. */
  caughtSpent: boolean;
}

/** Some of a creature's fields, with gear that may not be in play yet. */
export type Sheet = Partial<Omit<Creature, "id" | "scene" | "at" | "items" | "answers">> & {
  readonly items?: readonly (KitItem & Partial<Item>)[];
  readonly answers?: Partial<StandingAnswers>;
};

export const DEFAULT_CREATURE: Omit<Creature, "id"> = {
  name: "Creature",
  side: "enemies",
  icon: "person",
  portrait: null,
  playable: false,
  hidden: false,
  locked: false,
  scene: "",
  at: [0, 0],
  size: 1,
  altitude: 0,
  plane: MATERIAL_PLANE,
  stance: "standing",
  fall: null,
  sneak: null,
  lamp: 0,
  follows: true,
  level: 1,
  pointBuy: null,
  scores: {},
  skills: {},
  traits: [],
  cybernetics: [],
  lacks: [],
  speed: 6,
  dr: 0,
  dt: 0,
  items: [],
  materials: {},
  powers: [],
  notes: "",
  hp: 300,
  maxHp: 300,
  sp: 200,
  maxSp: 200,
  mp: 100,
  maxMp: 100,
  tp: 5,
  wounds: 3,
  conditions: [],
  breath: null,
  heliumSince: null,
  climate: null,
  veiled: false,
  answers: { defence: "ask", exposure: "ask", interrupt: "ask" },
  pilot: NO_PILOT,
  inFight: false,
  passed: false,
  longAction: null,
  actionsThisRound: 0,
  actionsThisFight: 0,
  lastActed: 0,
  caughtSpent: false,
};

export const POOLS = [
  ["hp", "maxHp"],
  ["sp", "maxSp"],
  ["mp", "maxMp"],
] as const;

/** What a signed number on a sheet adds to or takes from. */
export const ADJUSTABLE_POOLS = ["hp", "sp", "mp", "tp"] as const;
