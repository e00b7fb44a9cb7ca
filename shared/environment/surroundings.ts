import { isLeaping } from "../engine/frames.ts";
import { type Game, tell } from "../engine/game.ts";
import { memoised } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Square } from "../model/square.ts";
import { creaturesIn, sceneOf } from "../model/table.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import { playersSides } from "../view/knowledge.ts";
import { witnessOf } from "../view/witness.ts";
import { actsOn } from "../world/planes.ts";
import { reviewAir } from "./air.ts";
import { isInside } from "./hazard-effects.ts";
import { noticeEntering } from "./hazards.ts";
import { ventOpenRooms } from "./pressure.ts";
import { reviewTemperature } from "./temperature.ts";

const isHarsh = ({ air, temperature, depth }: Square): boolean =>
  air !== "breathable" || temperature !== 0 || depth > 0;
const hasHarshGround = memoised((chunks: Scene["chunks"]) =>
  Object.values(chunks).some(({ palette }) => palette.some(isHarsh)),
);

/** On most maps, most of the time, there is nothing to look at. */
function mayBeAffected(scene: Scene, { breath, climate, heliumSince, conditions, plane }: Creature): boolean {
  if (scene.zones.length + scene.hazards.length + conditions.length > 0 || hasHarshGround(scene.chunks)) return true;
  return plane !== MATERIAL_PLANE || breath !== null || climate !== null || heliumSince !== null;
}

/** What being where it now is does to a creature. `byChoice` is for one that came here seeing what it came into. */
export function meetSurroundings(game: Game, creature: Creature, byChoice: boolean): void {
  const scene = sceneOf(game.table, creature);
  if (!mayBeAffected(scene, creature)) return;
  const unforeseen = scene.zones.filter(
    (zone) => zone.hidden && zone.on && actsOn(game.table, zone, creature.plane) && isInside(zone.shape, creature),
  );
  const isWitnessed = (side: string): boolean => witnessOf(game.table, `side:${side}`).sees(creature);
  if (unforeseen.length > 0 && playersSides(game.table).some(isWitnessed)) {
    scene.zones = scene.zones.map((zone) => (unforeseen.includes(zone) ? { ...zone, hidden: false } : zone));
    for (const { name } of unforeseen) tell(game, { kind: "action", text: phrase`${creature} comes upon: ${name}.` });
  }
  noticeEntering(game, scene, creature);
  reviewAir(game, creature, byChoice && unforeseen.length === 0);
  reviewTemperature(game, creature);
}

/** The walls, paint and zones under which each scene's air was last found to be still. They are replaced when they change. */
const stillAir = new WeakMap<Scene["walls"], readonly [Scene["chunks"], Scene["zones"]]>();

/** Lets the map act, after anything at all has changed it or moved someone on it. */
export function reviewSurroundings(game: Game, scene: Scene): void {
  const [chunks, zones] = stillAir.get(scene.walls) ?? [];
  if (chunks !== scene.chunks || zones !== scene.zones) {
    ventOpenRooms(game, scene);
    stillAir.set(scene.walls, [scene.chunks, scene.zones]);
  }
  for (const creature of creaturesIn(game.table, scene))
    if (mayBeAffected(scene, creature) && !isLeaping(scene, creature.id)) meetSurroundings(game, creature, false);
}
