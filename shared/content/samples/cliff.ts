import { CHARACTERS, ENEMIES } from "../creatures.ts";
import { READY_HAZARDS } from "../hazards.ts";
import { NODES } from "../starter.ts";
import type { Sample } from "./sample.ts";

/**
 * Hunters hold a rope bridge between two headlands, 14 m over a lake. Whoever goes over the edge lives, if the water is
 * deep where they land; the shingle is another matter. A stair of ledges in the south is the way back up.
 */
export const CLIFF: Sample = {
  name: "Stormwatch Cliff",
  size: [26, 17],
  sky: "storm",
  biome: "coast",
  ground: [
    [[0, 0, 25, 16], { height: -14, surface: "liquid", depth: 4 }],
    [[0, 11, 25, 12], { depth: 1 }],
    [[0, 13, 25, 16], { surface: "solid", depth: 0, terrain: "difficult" }],
    [[0, 1, 9, 10], { height: 0, surface: "solid", depth: 0 }],
    [[15, 0, 25, 9], { height: 0, surface: "solid", depth: 0 }],
    // The bridge, with rotten planks down one side.
    [[10, 5, 14, 6], { height: 0, surface: "solid", depth: 0 }],
    [[12, 6, 13, 6], { terrain: "fragile", hollow: 14 }],
    [[8, 7, 9, 10], { terrain: "slippery" }],
    [[1, 11, 3, 11], { height: -5, surface: "solid", depth: 0 }],
    [[1, 12, 3, 12], { height: -10, surface: "solid", depth: 0 }],
    [[21, 1, 24, 3], { height: 4 }],
    [[1, 2, 3, 4], { covered: true }],
  ],
  walls: [
    [
      [4, 3],
      [4, 2],
      [1, 2],
      [1, 5],
      [4, 5],
      [4, 4],
    ],
  ],
  nodes: [
    [NODES.overgrowth, [6, 1]],
    [NODES.wreckage, [12, 14]],
  ],
  hazards: [
    { ...READY_HAZARDS.lightning, when: "round", round: 3, damage: 400, shape: { centre: [12, 5], radius: 2 } },
    {
      ...READY_HAZARDS.rockfall,
      name: "Gust",
      warning: "A gust is coming",
      layers: {},
      damage: 0,
      save: "balance",
      push: 2,
      when: "every",
      round: 4,
      times: 0,
      shape: { area: [7, 3, 17, 8] },
    },
  ],
  creatures: [
    [CHARACTERS.tor, [8, 5]],
    [CHARACTERS.kestrel, [7, 7]],
    [CHARACTERS.vex, [6, 4]],
    [CHARACTERS.sable, [5, 6]],
    [ENEMIES.enforcer, [11, 5]],
    [ENEMIES.hunter, [16, 3]],
    [{ ...ENEMIES.hunter, name: "Hunter 2" }, [16, 8]],
    [ENEMIES.seer, [22, 2]],
  ],
};
