import { keysOf, type Point } from "../model/basics.ts";
import { DEFAULT_CREATURE } from "../model/creature.ts";
import type { Gallery, Seat } from "../model/table.ts";
import type { News } from "../view/perceive.ts";

/** Raised whenever the synced state's layout changes, a creature's fields included, so that open pages ask for a reload. */
export const PROTOCOL_VERSION = 1;

/** A creature syncs field by field, each as JSON, so a wound costs a few bytes and a new field needs no new schema. */
export const CREATURE_FIELDS = keysOf(DEFAULT_CREATURE);

/** In an audience's `fields`, the scene's own fields have this in front of their names. */
export const SCENE_PREFIX = "scene.";

/** A scene's collections that are synced entry by entry. */
export const SYNCED_PARTS = ["chunks", "walls", "lights", "marks", "inSight"] as const;
export type SyncedPart = (typeof SYNCED_PARTS)[number];

/** What changes with nearly every action has a field of its own, in shorthand. */
export const BUSY_FIELDS = ["news", "prompts", "fight", "resolving"] as const;
export type BusyField = (typeof BUSY_FIELDS)[number];

/** Close codes of our own. */
export const CLOSE = {
  /** The seat now knows different things, or the table has moved: connect again. */
  rejoin: 4101,
  /** The seat was removed, or the spectator link renewed. */
  revoked: 4102,
  /** The database has lost the table's last few changes: connect again, and tell the person. */
  setBack: 4103,
} as const;

export type Role = Seat["role"] | "spectator";

export interface Ping {
  readonly at: Point;
  readonly from: string;
  /** A GM wants every camera on it. */
  readonly pulls: boolean;
  /** Where a line that was drawn to it begins. Each screen measures that on the map as it knows it. */
  readonly start?: Point;
}

/** What a key opens. A link has no seat. */
export interface Access {
  readonly tableName: string;
  readonly role: Role;
  readonly seat: string | null;
}

export interface LogPage {
  /** Oldest first. */
  readonly news: readonly News[];
  readonly more: boolean;
}

export interface InviteKey {
  readonly key: string;
  /** Addresses by which other computers may reach this server, best first. */
  readonly origins: readonly string[];
}

/** A step that a GM can go back to. */
export interface PastStep {
  readonly at: number;
  readonly label: string;
  readonly scenes: readonly string[];
}

/** A line of the spectators' chat. */
export interface Remark {
  readonly at: number;
  /** Tells one browser from another, whatever name it gives. Null for a GM. */
  readonly voice: string | null;
  readonly name: string;
  readonly text: string;
}

/** What a gallery says of itself. It is never delayed. */
export interface Crowd extends Gallery {
  readonly viewers: number;
  /** Those made since the last message, or on joining, the latest. */
  readonly remarks: readonly Remark[];
}
