import type { Id } from "../model/basics.ts";
import { memoised } from "../model/basics.ts";
import { PARTY } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import type { Tie, World } from "../model/world.ts";
import { planesSeenBy } from "../world/planes.ts";
import type { Audience } from "./knowledge.ts";
import { eyesOf } from "./knowledge.ts";

const knownWorlds = memoised((_world: World) => new Map<string, World>());

/** Revealed ties with that side's own reckonings, and the planes that it is on. */
export function worldFor(table: Table, scene: Scene, audience: Audience): World {
  const { world } = table;
  if (audience === "gm") return world;
  const side = eyesOf(table, audience) ?? PARTY;
  const planes = planesSeenBy(table, scene, side);
  const key = JSON.stringify([side, ...planes]);
  const ties = (): [Id, Tie][] =>
    Object.entries(world.ties)
      .filter(([, { revealed }]) => revealed)
      .map(([id, tie]) => [id, { ...tie, reckonings: tie.reckonings.filter((each) => each.side === side) }]);
  const known = knownWorlds(world).get(key) ?? {
    ties: Object.fromEntries(ties()),
    planes: world.planes.filter(({ name }) => planes.has(name)),
  };
  knownWorlds(world).set(key, known);
  return known;
}
