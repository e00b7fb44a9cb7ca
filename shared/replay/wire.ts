import type { Id } from "../model/basics.ts";
import type { Change } from "../model/events.ts";
import type { News } from "../view/perceive.ts";
import type { View } from "../view/project.ts";

// What the replay routes answer. Moments are named by time, since gaps in a count of records would count secret ones.

/** The most steps that one request for a reel brings after its first. */
export const MOST_STEPS_AHEAD = 50;

/** A moment of a fight, and so also the fight that it is in. */
export interface Bookmark {
  readonly scene: Id;
  readonly at: number;
}

/** A fight, as far as one audience knows of it. */
export interface FightListing {
  readonly scene: Id;
  /** The scene's. */
  readonly name: string;
  readonly began: number;
  /** When it ended or the audience left it; null while it runs. */
  readonly ended: number | null;
  readonly published: boolean;
}

export interface Milestone {
  /** An index into the timeline's steps. */
  readonly step: number;
  readonly kind: "round" | "knock-out";
  readonly label: string;
}

/** From that step on, a creature had this share of 100 of its HP. Null while it was out of sight. */
export type HealthPoint = readonly [step: number, share: number | null];

export interface Fighter {
  readonly id: Id;
  readonly name: string;
  readonly side: string;
  /** Its health is the rough share that can be told by looking. */
  readonly veiled: boolean;
  readonly health: readonly HealthPoint[];
  /** How it was when last seen. */
  readonly state: string;
  /** Dead, at death's door or unconscious, when last seen. */
  readonly isDown: boolean;
  readonly dealt: number;
  readonly taken: number;
  readonly exposuresGiven: number;
  readonly exposuresUsed: number;
}

export interface Timeline {
  readonly fight: FightListing;
  /** The time of each moment at which something changed for the audience. */
  readonly steps: readonly number[];
  readonly milestones: readonly Milestone[];
  /** How many were fought. The latest does not count until somebody has acted in it. */
  readonly rounds: number;
  readonly fighters: readonly Fighter[];
}

export interface Step extends News {
  /** What turns the view before it into this step's. */
  readonly changes: readonly Change[];
}

/** One moment, with the lines that led up to it and the steps that follow. */
export interface Reel {
  readonly view: View;
  readonly news: readonly News[];
  readonly ahead: readonly Step[];
}
