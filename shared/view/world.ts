import type { Id } from "../model/basics.ts";
import { memoised, sameData } from "../model/basics.ts";
import { PARTY } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import type { Tie, World } from "../model/world.ts";
import { tiesIn } from "../world/contacts.ts";
import { planesSeenBy } from "../world/planes.ts";
import type { Audience } from "./knowledge.ts";
import { eyesOf } from "./knowledge.ts";

const knownWorlds = memoised((_world: World): { standpoint: unknown; known: World }[] => []);

/** The ties of this scene's timeline. A side gets those revealed, with its own reckonings, and the planes that it is on. */
export function worldFor(table: Table, scene: Scene, audience: Audience): World {
  const { world } = table;
  const side = eyesOf(table, audience) ?? PARTY;
  const planes = audience === "gm" ? undefined : planesSeenBy(table, scene, side);
  const standpoint = [scene.timeline, planes && [side, ...planes]];
  const old = knownWorlds(world).find((each) => sameData(each.standpoint, standpoint));
  if (old) return old.known;
  const known = knownOf({ ...world, ties: tiesIn(world, scene.timeline) }, side, planes);
  knownWorlds(world).push({ standpoint, known });
  return known;
}

/** With no `planes`, all of it. */
function knownOf(world: World, side: string, planes: ReadonlySet<string> | undefined): World {
  if (!planes) return world;
  const ties = Object.entries(world.ties)
    .filter(([, { revealed }]) => revealed)
    .map(([id, tie]): [Id, Tie] => [id, { ...tie, reckonings: tie.reckonings.filter((each) => each.side === side) }]);
  return { ties: Object.fromEntries(ties), planes: world.planes.filter(({ name }) => planes.has(name)) };
}
