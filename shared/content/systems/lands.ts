import type { BiomeName } from "../../model/biome-names.ts";
import type { Ability } from "../../model/scores.ts";
import type { Terrain } from "../../model/square.ts";
import type { Deposit } from "./deposits.ts";

/** A hazard of the road. */
export interface Peril {
  readonly name: string;
  /** The percentage of legs on which it strikes. */
  readonly chance: number;
  readonly ability: Ability;
  readonly damage: number;
}

/** Where a biome is found, what its maps are like, and what it is to cross. */
export interface Land {
  readonly needs: "nothing" | "life" | "air" | "strange air" | "no air" | "belt" | "giant";
  /** The coldest and the hottest temperature step. */
  readonly steps: readonly [number, number];
  /** Multiplies the speed of a journey. */
  readonly pace: number;
  /** The shares of a map that are high ground, liquid and rough. */
  readonly mesas: number;
  readonly liquid: number;
  readonly rough: number;
  readonly roughness?: Terrain;
  /** How many trees, boulders or spires stand on a map. */
  readonly trunks: number;
  readonly river?: true;
  readonly shore?: true;
  readonly lava?: true;
  readonly craters?: true;
  /** It has drifts of sand or snow. */
  readonly soft?: true;
  readonly deposits: readonly Deposit[];
  readonly peril: Peril;
  /** The likeliest first. */
  readonly encounters: readonly string[];
}

/** All of it is ours: the book has the idea, and no list. */
export const LANDS: Readonly<Record<BiomeName, Land>> = {
  grassland: {
    needs: "life",
    steps: [-1, 1],
    pace: 1,
    mesas: 0.08,
    liquid: 0.04,
    rough: 0.12,
    trunks: 7,
    river: true,
    deposits: ["fruit", "reeds", "bones", "scree"],
    peril: { name: "A stampede", chance: 10, ability: "agility", damage: 60 },
    encounters: [
      "A herd on the move, with something hunting at its edge",
      "Riders who want to know whose land the party thinks this is",
      "A pedlar whose crawler has thrown a track",
      "A ring of scorched grass, still warm",
    ],
  },
  forest: {
    needs: "life",
    steps: [-1, 1],
    pace: 0.6,
    mesas: 0.08,
    liquid: 0.03,
    rough: 0.28,
    trunks: 38,
    river: true,
    deposits: ["timber", "fruit", "overgrowth"],
    peril: { name: "A falling bough", chance: 15, ability: "perception", damage: 50 },
    encounters: [
      "A pack that has been keeping pace for an hour",
      "Trappers, and one of their snares",
      "A hermit who trades directions for news",
      "An escape pod caught high in the branches",
    ],
  },
  jungle: {
    needs: "life",
    steps: [0, 2],
    pace: 0.4,
    mesas: 0.1,
    liquid: 0.07,
    rough: 0.42,
    trunks: 44,
    river: true,
    deposits: ["timber", "fruit", "overgrowth", "reeds"],
    peril: { name: "Stinging vines", chance: 30, ability: "endure", damage: 40 },
    encounters: [
      "An ambush predator above the path",
      "A swarm drawn to anything with a battery",
      "Surveyors who have been walking in circles",
      "Steps, under the roots, that lead down",
    ],
  },
  swamp: {
    needs: "life",
    steps: [0, 2],
    pace: 0.4,
    mesas: 0,
    liquid: 0.36,
    rough: 0.3,
    trunks: 18,
    deposits: ["reeds", "timber", "overgrowth", "bones"],
    peril: { name: "A sinkhole", chance: 30, ability: "muscle", damage: 40 },
    encounters: [
      "Something long and patient under the water",
      "Smugglers poling a covered barge",
      "Lights that retreat when followed",
      "A war machine sunk to its shoulders, still listening",
    ],
  },
  coast: {
    needs: "life",
    steps: [-1, 2],
    pace: 0.9,
    mesas: 0.12,
    liquid: 0.3,
    rough: 0.1,
    trunks: 6,
    shore: true,
    soft: true,
    deposits: ["shellfish", "timber", "salt", "wreckage"],
    peril: { name: "A freak wave", chance: 15, ability: "balance", damage: 40 },
    encounters: [
      "Armoured scavengers working the tide line",
      "Wreckers tending a false beacon",
      "Fishers with a catch that they cannot name",
      "A sealed cargo pod rolling in the surf",
    ],
  },
  desert: {
    needs: "air",
    steps: [0, 3],
    pace: 0.7,
    mesas: 0.18,
    liquid: 0.015,
    rough: 0.1,
    trunks: 8,
    soft: true,
    deposits: ["salt", "bones", "scree", "wreckage"],
    peril: { name: "A sandslide", chance: 25, ability: "agility", damage: 50 },
    encounters: [
      "A burrower that hunts by footfall",
      "Raiders waiting at the only shade",
      "A caravan with water to sell, dearly",
      "A buried hull that the wind has just uncovered",
    ],
  },
  mountains: {
    needs: "air",
    steps: [-3, 2],
    pace: 0.4,
    mesas: 0.42,
    liquid: 0.02,
    rough: 0.22,
    trunks: 9,
    deposits: ["ore", "scree", "crystal"],
    peril: { name: "A rockfall", chance: 35, ability: "agility", damage: 80 },
    encounters: [
      "A winged hunter defending its ledge",
      "A toll, and the guns to collect it",
      "Prospectors who deny having found anything",
      "A relay mast repeating one name",
    ],
  },
  tundra: {
    needs: "life",
    steps: [-2, -1],
    pace: 0.8,
    mesas: 0.1,
    liquid: 0.09,
    rough: 0.14,
    trunks: 9,
    soft: true,
    deposits: ["bones", "scree", "ice", "timber"],
    peril: { name: "A hidden melt pool", chance: 15, ability: "perception", damage: 30 },
    encounters: [
      "Lean hunters that have not eaten this week",
      "Deserters living out of a stolen transport",
      "Herders moving ahead of the cold",
      "A line of cairns, the last one new",
    ],
  },
  glacier: {
    needs: "nothing",
    steps: [-4, -1],
    pace: 0.5,
    mesas: 0.24,
    liquid: 0.1,
    rough: 0.26,
    trunks: 7,
    roughness: "slippery",
    deposits: ["ice", "scree", "crystal"],
    peril: { name: "A crevasse", chance: 35, ability: "balance", damage: 100 },
    encounters: [
      "Something tunnelling toward the party's warmth",
      "Salvagers who claim all that the ice gives up",
      "A drilling crew, one short",
      "A shape in the ice that was further down yesterday",
    ],
  },
  volcanic: {
    needs: "nothing",
    steps: [1, 4],
    pace: 0.5,
    mesas: 0.22,
    liquid: 0.1,
    rough: 0.24,
    trunks: 8,
    lava: true,
    deposits: ["sulphur", "ore", "scree"],
    peril: { name: "A scalding vent", chance: 40, ability: "agility", damage: 80 },
    encounters: [
      "Heat-feeders crawling out of a cooling flow",
      "Mining drones that take the party for ore",
      "A scientist who will not leave her instruments",
      "A shrine, rebuilt after every eruption",
    ],
  },
  "barren-moon": {
    needs: "no air",
    steps: [-4, 4],
    pace: 0.8,
    mesas: 0.14,
    liquid: 0,
    rough: 0.16,
    trunks: 11,
    craters: true,
    deposits: ["scree", "ore", "ice", "wreckage"],
    peril: { name: "A crater rim giving way", chance: 15, ability: "balance", damage: 50 },
    encounters: [
      "A sentry from a war that ended long ago",
      "Claim jumpers in mismatched suits",
      "A stranded courier with an hour of air",
      "Bare footprints in the dust",
    ],
  },
  "crystal-flats": {
    needs: "strange air",
    steps: [-4, 4],
    pace: 0.7,
    mesas: 0.14,
    liquid: 0.05,
    rough: 0.16,
    trunks: 22,
    roughness: "dangerous",
    deposits: ["crystal", "salt", "scree"],
    peril: { name: "A shattering spire", chance: 25, ability: "agility", damage: 60 },
    encounters: [
      "Glassy grazers that charge at loud sounds",
      "Cutters guarding a rich bloom",
      "A pilgrim listening to the spires",
      "The party's own voices, from tomorrow",
    ],
  },
  asteroid: {
    needs: "belt",
    steps: [-4, 4],
    pace: 0.5,
    mesas: 0.24,
    liquid: 0,
    rough: 0.2,
    trunks: 10,
    craters: true,
    deposits: ["ore", "ice", "scree", "wreckage"],
    peril: { name: "A spray of grit", chance: 25, ability: "agility", damage: 50 },
    encounters: [
      "Pirates lying cold in a hollow",
      "Mining drones with no one left to stop them",
      "A prospector who needs a tow",
      "A hatch in the bare rock",
    ],
  },
  "cloud-deck": {
    needs: "giant",
    steps: [-4, 4],
    pace: 0.8,
    mesas: 0,
    liquid: 0,
    rough: 0.08,
    trunks: 0,
    deposits: ["gas", "drums", "console"],
    peril: { name: "A sudden gust", chance: 25, ability: "balance", damage: 50 },
    encounters: [
      "A drifting grazer as large as a town",
      "Gas rustlers cutting a pipeline",
      "A repair gang on strike",
      "A signal from far below the deck",
    ],
  },
};
