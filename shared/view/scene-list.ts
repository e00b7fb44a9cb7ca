import { type Id, lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { everyoneAt, keepsToItsTimeline, playerOf, type Table } from "../model/table.ts";
import { type Call, callsIn } from "./calls.ts";
import { type Audience, audienceOf, goesWithGroup, isShownTo } from "./knowledge.ts";

export interface CastMember extends Pick<Creature, "id" | "name" | "side"> {
  /** Who plays it; null for the GM. */
  readonly seat: Id | null;
  readonly keepsToItsTimeline?: true;
}

export interface SceneListing extends Pick<Scene, "id" | "name" | "size" | "timeline"> {
  /** The group is there. Rivals are not told, since the group may have come unseen. */
  readonly active: boolean;
  readonly isSystem: boolean;
  /** For GMs, who in it is or could be a player's. For a side, whom its players play there. */
  readonly cast: readonly CastMember[];
  /** Empty for the scene in view, which has its own prompts and round. */
  readonly calls: readonly Call[];
}

function castFor(table: Table, audience: Audience): Creature[] {
  if (audience === "gm") return everyoneAt(table).filter((creature) => creature.playable || playerOf(table, creature));
  return Object.values(table.seats)
    .filter((seat) => audienceOf(seat) === audience)
    .flatMap((seat) => seat.creatures.flatMap((id) => lookUp(table.creatures, id) ?? []))
    .filter((creature) => playerOf(table, creature));
}

function asCastMember(table: Table, creature: Creature): CastMember {
  const { id, name, side } = creature;
  const seat = playerOf(table, creature)?.id ?? null;
  return { id, name, side, seat, ...(keepsToItsTimeline(table, creature) && { keepsToItsTimeline: true }) };
}

/** The scenes that an audience could look at, while it looks at one. */
export function sceneListFor(table: Table, audience: Audience, inView: Id, away: ReadonlySet<Id>): SceneListing[] {
  const cast = castFor(table, audience);
  const knowsOfGroup = audience === "gm" || goesWithGroup(audience);
  return Object.values(table.scenes)
    .filter(({ id }) => isShownTo(table, audience, id))
    .map((scene) => ({
      id: scene.id,
      name: scene.name,
      size: scene.size,
      timeline: scene.timeline,
      active: knowsOfGroup && scene.id === table.activeScene,
      isSystem: scene.system !== null,
      cast: cast.filter((creature) => creature.scene === scene.id).map((creature) => asCastMember(table, creature)),
      calls: scene.id === inView ? [] : callsIn(table, scene, audience, away),
    }));
}
