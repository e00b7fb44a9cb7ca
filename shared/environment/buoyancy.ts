import { squareAt } from "../board/squares.ts";
import { type Game, tell } from "../engine/game.ts";
import type { Loot, Scene } from "../model/scene.ts";

export const FLOATS_UNDER_KG = 1;
const RISE_A_ROUND = 5;
/** Ours. Maps have no ceilings, and a rise without end would make the clock play every round. */
const HIGHEST = 50;

function nextAltitude(scene: Scene, { at, item, altitude = 0 }: Loot): number {
  if (item.weight >= FLOATS_UNDER_KG) return 0;
  // A floating item would give away a zone that nobody has met.
  const known = { ...scene, zones: scene.zones.filter(({ hidden }) => !hidden) };
  return squareAt(known, at).air === "helium" ? Math.min(HIGHEST, altitude + RISE_A_ROUND) : 0;
}

/** The loose items that the round's end will move, by id. */
export function driftingLoot(scene: Scene): [string, Loot][] {
  return Object.entries(scene.loot).filter(([, loot]) => nextAltitude(scene, loot) !== (loot.altitude ?? 0));
}

/** Light, loose items rise in helium, and come down when it has gone. */
export function driftLoot(game: Game, scene: Scene): void {
  const moved = driftingLoot(scene).map(([id, loot]): [string, Loot] => {
    const altitude = nextAltitude(scene, loot);
    const news = altitude === 0 ? "falls back to the ground" : !loot.altitude && "floats up in the helium";
    if (news) tell(game, { kind: "action", text: [`The ${loot.item.name} ${news}.`], where: [loot.at] });
    return [id, { ...loot, altitude }];
  });
  if (moved.length > 0) scene.loot = { ...scene.loot, ...Object.fromEntries(moved) };
}
