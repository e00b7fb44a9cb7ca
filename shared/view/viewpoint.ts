import type { Id } from "../model/basics.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Seat, Table } from "../model/table.ts";
import { homeScene, mayPlay } from "../model/table.ts";
import type { Audience } from "./knowledge.ts";
import { audienceOf } from "./knowledge.ts";
/** One audience looking at one scene. Everyone with the same viewpoint is sent the same bytes. */
export interface Viewpoint {
  readonly audience: Audience;
  readonly scene: Id;
}

/** What a connection asked to look at. */
export interface Outlook {
  /** A GM may look at any scene, and a player at one that holds a creature of theirs. */
  readonly scene?: Id;
  /** A GM looks through this seat's eyes, and can change nothing meanwhile. */
  readonly as?: Id;
}

export function viewpointOf(table: Table, own: Seat, outlook: Outlook = {}): Viewpoint {
  const seat = (own.role === "gm" && lookUp(table.seats, outlook.as)) || own;
  const isThere = (creature: Creature): boolean => creature.scene === outlook.scene && mayPlay(table, seat, creature);
  const wanted = lookUp(table.scenes, outlook.scene);
  const mayLook = wanted && (seat.role === "gm" || Object.values(table.creatures).some(isThere));
  return { audience: audienceOf(seat), scene: (mayLook ? wanted : homeScene(table, seat)).id };
}

export function viewpointKey({ audience, scene }: Viewpoint): string {
  return `${scene} ${audience}`;
}

/** In place of a scene's id: whichever scene the group is in. */
export const GROUPS_SCENE = "";
