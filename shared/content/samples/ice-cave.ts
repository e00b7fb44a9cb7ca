import { CHARACTERS, ENEMIES } from "../creatures.ts";
import { READY_HAZARDS } from "../hazards.ts";
import { NODES } from "../starter.ts";
import type { Sample } from "./sample.ts";

/**
 * The roof is coming down behind the party, a stretch every two rounds. The way out is across a slick floor, then over
 * thin ice or round it past the ooze, and through a pocket of killing cold.
 */
export const ICE_CAVE: Sample = {
  name: "The Groaning Cave",
  size: [27, 15],
  ground: [
    [[0, 0, 26, 14], { covered: true, temperature: -1, height: 9 }],
    [[1, 5, 8, 10], { height: 0 }],
    [[6, 3, 12, 12], { height: 0 }],
    [[12, 1, 20, 13], { height: 0 }],
    [[20, 5, 26, 9], { height: 0 }],
    [[7, 5, 11, 10], { terrain: "slippery" }],
    [[14, 4, 18, 9], { terrain: "fragile", depth: 3 }],
    [[13, 1, 16, 2], { terrain: "dangerous" }],
    [[1, 9, 3, 10], { surface: "soft" }],
  ],
  walls: [],
  nodes: [[NODES.console, [19, 1]]],
  zones: [
    { name: "Killing cold", shape: { area: [22, 5, 23, 9] }, layers: { temperature: -4 }, on: true, hidden: true },
  ],
  hazards: [
    {
      ...READY_HAZARDS.rockfall,
      name: "Roof fall",
      warning: "The roof cracks",
      when: "round",
      round: 2,
      shape: { area: [1, 5, 5, 10] },
    },
    { ...READY_HAZARDS.rockfall, name: "Second roof fall", when: "round", round: 4, shape: { area: [6, 3, 11, 12] } },
    { ...READY_HAZARDS.floor, name: "Crevasse", shape: { area: [15, 11, 16, 11] } },
  ],
  creatures: [
    [CHARACTERS.bram, [5, 7]],
    [CHARACTERS.vex, [4, 6]],
    [CHARACTERS.oda, [3, 8]],
    [CHARACTERS.sable, [4, 9]],
    [ENEMIES.lurker, [12, 6]],
    [ENEMIES.ooze, [18, 11]],
    [ENEMIES.drone, [20, 3]],
    [{ ...ENEMIES.lurker, name: "Lurker 2", hidden: true }, [25, 7]],
  ],
};
