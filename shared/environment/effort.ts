import { boundsOf } from "../board/areas.ts";
import type { Scene } from "../model/scene.ts";
import type { Hazard } from "../model/surroundings.ts";
import { creaturesIn, type Table } from "../model/table.ts";
import { hasSealedGround } from "./pressure.ts";

// Every table of a process waits while one intent is decided. The rules have no clock, so they estimate their work
// instead, in units of about one square looked at.

export const MOST_EFFORT = 1_000_000;
const [A_ROUND, A_CREATURE, A_REPAINT] = [20, 4, 200];

function squaresAround({ shape }: Hazard): number {
  if ("squares" in shape) return shape.squares.length;
  const [x1, y1, x2, y2] = boundsOf(shape);
  return (Math.abs(x2 - x1) + 1) * (Math.abs(y2 - y1) + 1);
}

function effortOfFiring(scene: Scene, hazard: Hazard): number {
  const { layers, flood, collapse, breach, spread, fire } = hazard;
  const squares = squaresAround(hazard) * (spread > 0 || fire ? 8 : 2);
  if (Object.keys(layers).length === 0 && flood === 0 && !collapse && !breach) return squares;
  // After any change to the ground, the whole map is searched for leaks.
  const venting = hasSealedGround(scene) ? 3 * scene.size[0] * scene.size[1] : 0;
  return squares + A_REPAINT + venting + (breach ? 6 * Object.keys(scene.walls).length : 0);
}

/** The work of playing a round in which these hazards fire. */
export function effortOfRound(table: Table, scene: Scene, firing: readonly Hazard[]): number {
  const eachCreature = A_CREATURE + (scene.zones.length + scene.hazards.length) / 2 + firing.length;
  const hazards = firing.reduce((sum, hazard) => sum + effortOfFiring(scene, hazard), 0);
  return A_ROUND + creaturesIn(table, scene).length * eachCreature + hazards + Object.keys(scene.loot).length;
}
