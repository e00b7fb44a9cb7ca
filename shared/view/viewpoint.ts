import type { Id } from "../model/basics.ts";
import { lookUp } from "../model/basics.ts";
import type { Seat, Table } from "../model/table.ts";
import { homeScene } from "../model/table.ts";
import type { Audience } from "./knowledge.ts";
import { audienceOf, isShownTo } from "./knowledge.ts";
/** One audience looking at one scene. Everyone with the same viewpoint is sent the same bytes. */
export interface Viewpoint {
  readonly audience: Audience;
  readonly scene: Id;
}

/** What a connection asked to look at. */
export interface Outlook {
  /** A GM may look at any scene, and a player at one where their side has a player. */
  readonly scene?: Id;
  /** A GM looks through this seat's eyes, and can change nothing meanwhile. */
  readonly as?: Id;
  /** A GM joins the spectators, to keep order in their chat. */
  readonly gallery?: boolean;
}

export function viewpointOf(table: Table, own: Seat, outlook: Outlook = {}): Viewpoint {
  const seat = (own.role === "gm" && lookUp(table.seats, outlook.as)) || own;
  const audience = audienceOf(seat);
  const wanted = lookUp(table.scenes, outlook.scene);
  return { audience, scene: (wanted && isShownTo(table, audience, wanted.id) ? wanted : homeScene(table, seat)).id };
}

export function viewpointKey({ audience, scene }: Viewpoint): string {
  return `${scene} ${audience}`;
}

/** In place of a scene's id: whichever scene the group is in. */
export const GROUPS_SCENE = "";
