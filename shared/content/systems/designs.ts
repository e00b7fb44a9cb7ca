import type { CelestialBody, Galaxy } from "../../model/cosmos.ts";
import type { Deposit } from "./deposits.ts";

type Given = "name" | "kind" | "diameter" | "density" | "atmosphere" | "biomes" | "weather" | "hook";

export interface BodyDesign extends Pick<CelestialBody, Given>, Partial<Pick<CelestialBody, "rogue" | "gravity">> {
  /** The body that it orbits, if that is not the star. */
  readonly of?: string;
  /** Around the star, a multiple of the mild distance. Around another body, a share of its range. */
  readonly ring: number;
  readonly bearing: number;
  readonly nodes: readonly Deposit[];
}

interface SystemDesign {
  readonly name: string;
  readonly blurb: string;
  readonly galaxy: Galaxy;
  readonly bodies: readonly BodyDesign[];
}

const ORCHARD: Galaxy = { name: "The Orchard", mass: 900, at: [-45, 10] };
const SHROUD: Galaxy = { name: "The Shroud", mass: 1400, at: [35, -30] };
const EMBER: Galaxy = { name: "Ember Cloud", mass: 60, at: [-70, 60] };

/** Five systems of our own: the book promises a list, and our copy has none. */
// biome-ignore format: a body reads best on one line
export const READY_SYSTEMS = {
  hearth: {
    name: "Hearth",
    blurb: "A gentle first system: farms, a market and one thing that is wrong.",
    galaxy: ORCHARD,
    bodies: [
      { name: "Hearth", kind: "star", ring: 0, bearing: 0, diameter: 1390000, density: 1.41, atmosphere: "vacuum", biomes: [], weather: "none", nodes: ["collector"], hook: "The almanac has foretold every flare for three centuries. It ends next month." },
      { name: "Kiln", kind: "planet", ring: 0.55, bearing: 200, diameter: 7800, density: 5.4, atmosphere: "airless", biomes: ["volcanic", "barren-moon"], weather: "none", nodes: ["sulphur", "ore", "scree"], hook: "The foundries work on, though the last order was cancelled forty years ago. Nobody has asked what they are making." },
      { name: "Barley", kind: "planet", ring: 1, bearing: 320, diameter: 12400, density: 5.5, atmosphere: "breathable", biomes: ["grassland", "forest", "coast"], weather: "sun", nodes: ["fruit", "timber", "reeds", "shellfish"], hook: "Every harvest machine in the south has turned to face the same hill." },
      { name: "Tollgate", kind: "station", of: "Barley", ring: 0.5, bearing: 30, diameter: 4, density: 0.3, atmosphere: "breathable", biomes: [], weather: "none", nodes: ["console", "wreckage", "drums"], hook: "The harbour master will forget the party's docking fees if they find her missing deputy quietly." },
      { name: "Thimble", kind: "moon", of: "Barley", ring: 0.9, bearing: 200, diameter: 4600, density: 4.4, atmosphere: "breathable", biomes: ["forest", "grassland"], weather: "rain", nodes: ["timber", "fruit", "reeds"], hook: "The trees here grow a kilometre tall, and the children who climb them come down speaking a new language." },
      { name: "The Chaff", kind: "belt", ring: 1.6, bearing: 90, diameter: 700, density: 2.6, atmosphere: "vacuum", biomes: ["asteroid"], weather: "none", nodes: ["ore", "ice", "wreckage"], hook: "One rock is on a course for Barley. It was not, last week." },
      { name: "Old Tom", kind: "giant", ring: 2.5, bearing: 215, diameter: 110000, density: 2.2, atmosphere: "hydrogen", biomes: ["cloud-deck"], weather: "storm", nodes: ["gas", "drums"], hook: "A rigger fell into the clouds a year ago. She has just radioed to be picked up." },
    ],
  },
  ledger: {
    name: "Ledger",
    blurb: "A mining rush, where everything is owned and everyone is in debt.",
    galaxy: ORCHARD,
    bodies: [
      { name: "Ledger", kind: "star", ring: 0, bearing: 0, diameter: 1500000, density: 1.35, atmosphere: "vacuum", biomes: [], weather: "none", nodes: ["collector"], hook: "The Company has mortgaged the star, and the bank's engineers have come to measure it." },
      { name: "Surety", kind: "planet", ring: 0.7, bearing: 40, diameter: 17500, density: 6.6, atmosphere: "argon", biomes: ["crystal-flats", "volcanic"], weather: "overcast", nodes: ["crystal", "sulphur", "ore"], hook: "Debtors work off a year for each week here. The clocks in the mine run slow." },
      { name: "Dividend", kind: "planet", ring: 1, bearing: 170, diameter: 10800, density: 5.6, atmosphere: "breathable", biomes: ["desert", "mountains", "coast"], weather: "sun", nodes: ["salt", "ore", "shellfish"], hook: "The directors' private world has one well, and the gardeners have taken it." },
      { name: "The Arrears", kind: "belt", ring: 1.45, bearing: 280, diameter: 700, density: 2.6, atmosphere: "vacuum", biomes: ["asteroid"], weather: "none", nodes: ["ore", "ice", "wreckage"], hook: "A dying prospector has sold the same claim to five crews, the party among them. The claim is real." },
      { name: "Principal", kind: "giant", ring: 2.2, bearing: 60, diameter: 128000, density: 2.2, atmosphere: "hydrogen", biomes: ["cloud-deck"], weather: "overcast", nodes: ["gas", "drums"], hook: "The strikers hold the refinery, and have rigged it to fall." },
      { name: "Counting House", kind: "station", of: "Principal", ring: 0.5, bearing: 150, diameter: 4, density: 0.3, atmosphere: "breathable", biomes: [], weather: "none", nodes: ["console", "wreckage", "drums"], hook: "Every debt in the system is kept in one vault, and its night clerk wants a word." },
      { name: "Interest", kind: "moon", of: "Principal", ring: 0.9, bearing: 330, diameter: 5200, density: 1.9, atmosphere: "airless", biomes: ["glacier", "barren-moon"], weather: "none", nodes: ["ice", "ore", "scree"], hook: "This moon gains a metre of girth a year, and not from the outside." },
    ],
  },
  vigil: {
    name: "Vigil",
    blurb: "The cold graveyard of a war, whose machines were never told.",
    galaxy: SHROUD,
    bodies: [
      { name: "Vigil", kind: "star", ring: 0, bearing: 0, diameter: 1300000, density: 1.35, atmosphere: "vacuum", biomes: [], weather: "none", nodes: ["collector"], hook: "A ring of mirrors around the star is slowly turning to aim at something." },
      { name: "The Fallen Fleet", kind: "belt", ring: 0.75, bearing: 120, diameter: 700, density: 2.6, atmosphere: "vacuum", biomes: ["asteroid"], weather: "none", nodes: ["ore", "ice", "wreckage"], hook: "Ten thousand wrecks, and one still changes its watch every four hours." },
      { name: "Armistice", kind: "planet", ring: 1.3, bearing: 250, diameter: 11900, density: 5.3, atmosphere: "breathable", biomes: ["tundra", "forest", "mountains"], weather: "snow", nodes: ["timber", "bones", "ore"], hook: "Both armies' grandchildren share one town. The treaty that lets them expires in nine days." },
      { name: "Last Post", kind: "station", of: "Armistice", ring: 0.7, bearing: 20, diameter: 4, density: 0.3, atmosphere: "breathable", biomes: [], weather: "none", nodes: ["console", "wreckage", "drums"], hook: "The hospital has one patient left, and both sides pay to keep him asleep.", gravity: "low" },
      { name: "Redoubt", kind: "planet", ring: 2.1, bearing: 10, diameter: 21000, density: 6.2, atmosphere: "hydrogen", biomes: ["glacier", "crystal-flats"], weather: "overcast", nodes: ["ice", "crystal", "salt"], hook: "The fortress will surrender to anyone of sufficient rank. It checks." },
      { name: "Deserter", kind: "planet", ring: 3, bearing: 140, diameter: 8200, density: 4.4, atmosphere: "airless", biomes: ["glacier", "barren-moon"], weather: "none", nodes: ["ice", "wreckage", "ore"], hook: "This world has engines. It left its own star with everyone aboard, and it is slowing down.", rogue: true },
    ],
  },
  carnival: {
    name: "Carnival",
    blurb: "Hot, crowded and lawless, with a party on every moon.",
    galaxy: SHROUD,
    bodies: [
      { name: "Carnival", kind: "star", ring: 0, bearing: 0, diameter: 1580000, density: 1.4, atmosphere: "vacuum", biomes: [], weather: "none", nodes: ["collector"], hook: "The yearly race through the corona needs one more crew. The last one withdrew by exploding." },
      { name: "Firebreather", kind: "planet", ring: 0.42, bearing: 300, diameter: 9600, density: 5.8, atmosphere: "airless", biomes: ["volcanic"], weather: "none", nodes: ["sulphur", "ore"], hook: "Duels are legal only here, and someone has issued a challenge in the party's name." },
      { name: "Masque", kind: "planet", ring: 0.82, bearing: 70, diameter: 8000, density: 4.6, atmosphere: "breathable", biomes: ["jungle", "swamp", "coast"], weather: "storm", nodes: ["timber", "fruit", "reeds", "shellfish"], hook: "Everything in the jungle mimics something else. Lately it has been doing the tourists." },
      { name: "Big Top", kind: "giant", ring: 1.25, bearing: 190, diameter: 135000, density: 2.2, atmosphere: "hydrogen", biomes: ["cloud-deck"], weather: "storm", nodes: ["gas", "drums"], hook: "The floating palace is losing a metre of height a day, and its queen has outlawed saying so." },
      { name: "The Wheel", kind: "station", of: "Big Top", ring: 0.45, bearing: 270, diameter: 4, density: 0.3, atmosphere: "breathable", biomes: [], weather: "none", nodes: ["console", "wreckage", "drums"], hook: "The house takes bets in memories, and one of the party has already played here." },
      { name: "Juggler", kind: "moon", of: "Big Top", ring: 0.7, bearing: 30, diameter: 8000, density: 2.05, atmosphere: "helium", biomes: ["crystal-flats", "mountains"], weather: "sun", nodes: ["crystal", "ore", "salt"], hook: "The spires replay any song once sung near them. One is repeating a confession." },
      { name: "Tumbler", kind: "moon", of: "Big Top", ring: 0.95, bearing: 150, diameter: 3400, density: 1.8, atmosphere: "airless", biomes: ["barren-moon"], weather: "none", nodes: ["scree", "wreckage"], hook: "Thieves leave their takings in its craters, on trust. Someone has emptied them all." },
    ],
  },
  threshold: {
    name: "Threshold",
    blurb: "The edge of the charts, where the planes wear thin.",
    galaxy: EMBER,
    bodies: [
      { name: "Threshold", kind: "star", ring: 0, bearing: 0, diameter: 1420000, density: 1.45, atmosphere: "vacuum", biomes: [], weather: "none", nodes: ["collector"], hook: "Its light arrives four minutes before it leaves." },
      { name: "Echo", kind: "planet", ring: 1, bearing: 30, diameter: 12700, density: 5.5, atmosphere: "breathable", biomes: ["swamp", "forest", "mountains"], weather: "overcast", nodes: ["reeds", "timber", "crystal"], hook: "The party's camp is already here, a month old and abandoned in a hurry." },
      { name: "Answer", kind: "moon", of: "Echo", ring: 0.85, bearing: 120, diameter: 3300, density: 3.3, atmosphere: "airless", biomes: ["barren-moon"], weather: "none", nodes: ["scree", "ore"], hook: "Its craters spell a word, and each new impact adds to the sentence." },
      { name: "Anvil", kind: "planet", ring: 1.7, bearing: 160, diameter: 27000, density: 7.4, atmosphere: "argon", biomes: ["crystal-flats", "glacier"], weather: "snow", nodes: ["crystal", "ice"], hook: "Something was put here because nothing could lift it off again. It has been exercising." },
      { name: "The Unmade", kind: "belt", ring: 2.4, bearing: 275, diameter: 700, density: 2.6, atmosphere: "vacuum", biomes: ["asteroid"], weather: "none", nodes: ["ore", "ice", "wreckage"], hook: "These rocks are drawing together into a planet, with its ruins already on it." },
      { name: "Guest", kind: "planet", ring: 3.2, bearing: 70, diameter: 10400, density: 4.9, atmosphere: "helium", biomes: ["glacier", "crystal-flats"], weather: "overcast", nodes: ["ice", "crystal"], hook: "It has passed through six systems, and left each with one more moon than it came with.", rogue: true },
      { name: "Doorstep", kind: "station", of: "Guest", ring: 0.7, bearing: 200, diameter: 4, density: 0.3, atmosphere: "breathable", biomes: [], weather: "none", nodes: ["console", "wreckage", "drums"], hook: "The crew study the Ethereal plane. Half of them are on it, and each half thinks that the other has died." },
    ],
  },
} as const satisfies Record<string, SystemDesign>;
export type ReadySystem = keyof typeof READY_SYSTEMS;
