import type { Layers } from "../../model/square.ts";
import { CHARACTERS, ENEMIES } from "../creatures.ts";
import { READY_HAZARDS } from "../hazards.ts";
import { NODES } from "../starter.ts";
import type { Sample } from "./sample.ts";

const DECK: Layers = { air: "breathable", gravity: "normal", sealed: true };
const DEBRIS: Layers = { terrain: "difficult" };

/**
 * The party has docked on the left, with hounds already on them. The straight way to the Warden crosses a weightless
 * shaft; the garden is slow and has a marksman in it; the hold hides a lurker; and the reactor room halves every range.
 * The concourse loses its gravity in round 4, and the airlock south of the dock works.
 */
export const STATION: Sample = {
  name: "Halcyon Station",
  size: [28, 19],
  ground: [
    [[0, 0, 27, 18], { air: "vacuum", gravity: "zero" }],
    // Dock, concourse and hold.
    [[1, 6, 19, 12], DECK],
    [[8, 13, 19, 17], DECK],
    // Airlock.
    [[3, 13, 5, 15], DECK],
    // Garden.
    [[8, 1, 19, 5], { ...DECK, gravity: "low" }],
    // Reactor room.
    [[20, 4, 26, 14], { ...DECK, gravity: "high" }],
    // Shaft.
    [[13, 8, 16, 10], { gravity: "zero" }],
    // The marksman's gantry, and an open cargo lift in the hold.
    [[16, 1, 19, 3], { height: 3 }],
    [[12, 16, 14, 17], { height: -8 }],
    [[9, 1, 12, 2], DEBRIS],
    [[13, 4, 14, 5], DEBRIS],
    [[1, 11, 2, 12], DEBRIS],
    [[10, 11, 11, 12], DEBRIS],
    [[12, 14, 14, 15], DEBRIS],
    [[17, 16, 19, 17], DEBRIS],
    [[24, 4, 26, 5], DEBRIS],
  ],
  // biome-ignore format: a run of walls reads best on one line
  walls: [
    // Hull.
    [[1, 6], [8, 6], [8, 1], [20, 1], [20, 4], [27, 4], [27, 15], [20, 15], [20, 18], [8, 18], [8, 13], [5, 13]],
    [[4, 13], [1, 13], [1, 6]],
    // Airlock.
    [[3, 13], [3, 16], [4, 16]],
    [[6, 13], [6, 16], [5, 16]],
    // Bulkheads, with doors in the gaps between them.
    [[8, 8], [8, 6], [10, 6]],
    [[12, 6], [16, 6]],
    [[18, 6], [20, 6]],
    [[8, 11], [8, 13], [9, 13]],
    [[11, 13], [17, 13]],
    [[19, 13], [20, 13]],
    [[20, 4], [20, 8]],
    [[20, 11], [20, 15]],
    // Cover.
    [[22, 6], [22, 8]],
    [[22, 11], [22, 13]],
    [[16, 15], [16, 18]],
    [[3, 6], [3, 7]],
  ],
  doors: [
    [[4, 13], [5, 13], "closed"],
    [[4, 16], [5, 16], "closed"],
    [[8, 8], [8, 11], "open"],
    [[10, 6], [12, 6], "open"],
    [[16, 6], [18, 6], "open"],
    [[20, 8], [20, 11], "open"],
    [[9, 13], [11, 13], "closed"],
    [[17, 13], [19, 13], "closed"],
  ],
  hazards: [{ ...READY_HAZARDS.failure, when: "round", round: 4, shape: { area: [8, 6, 19, 12] } }],
  nodes: [
    [NODES.wreckage, [1, 12]],
    [NODES.overgrowth, [10, 1]],
    [NODES.console, [26, 13]],
  ],
  creatures: [
    [CHARACTERS.vex, [5, 8]],
    [CHARACTERS.bram, [7, 9]],
    [CHARACTERS.kestrel, [7, 10]],
    [CHARACTERS.oda, [4, 10]],
    [ENEMIES.hound, [9, 8]],
    [{ ...ENEMIES.hound, name: "Hound 2" }, [10, 10]],
    [ENEMIES.boarder, [12, 7]],
    [ENEMIES.gunner, [18, 11]],
    [ENEMIES.marksman, [17, 3]],
    [ENEMIES.warden, [23, 9]],
    [{ ...ENEMIES.lurker, hidden: true }, [10, 16]],
  ],
};
