import { has } from "../creature/conditions.ts";
import { type Game, tell } from "../engine/game.ts";
import { sameData } from "../model/basics.ts";
import type { BiomeName } from "../model/biome-names.ts";
import type { Item } from "../model/item.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Layers } from "../model/square.ts";
import { HOUR, type Weather } from "../model/surroundings.ts";
import { creaturesIn } from "../model/table.ts";
import { isOutdoors } from "./outdoors.ts";

export const WEAR_AN_HOUR = 5;

interface Biome {
  readonly ground: Layers;
  readonly sky: Weather["sky"];
  /** Gear made of this wears away there. */
  readonly harms?: Item["stuff"];
}

function biome(ground: Layers, sky: Biome["sky"], harms?: Biome["harms"]): Biome {
  return { ground: { terrain: "smooth", surface: "solid", air: "breathable", temperature: 0, ...ground }, sky, harms };
}

/** Presets of our own: the book has the idea, and no list. */
export const BIOMES = {
  grassland: biome({}, "sun"),
  forest: biome({ terrain: "difficult" }, "overcast"),
  swamp: biome({ terrain: "difficult", temperature: 1 }, "rain", "electronics"),
  coast: biome({}, "overcast", "metal"),
  desert: biome({ surface: "soft", temperature: 2 }, "sun", "electronics"),
  tundra: biome({ temperature: -1 }, "snow"),
  glacier: biome({ terrain: "slippery", temperature: -3 }, "overcast", "electronics"),
  volcanic: biome({ terrain: "difficult", temperature: 3 }, "overcast", "cloth"),
  "barren-moon": biome({ air: "airless", temperature: -2 }, "none"),
  jungle: biome({ terrain: "difficult", temperature: 1 }, "rain", "cloth"),
  mountains: biome({ temperature: -1 }, "overcast"),
  "crystal-flats": biome({}, "sun"),
  asteroid: biome({ air: "airless", temperature: -2 }, "none"),
  "cloud-deck": biome({ temperature: -1 }, "overcast"),
} as const satisfies Record<BiomeName, Biome>;

export function harmedIn(scene: Scene): Biome["harms"] {
  return scene.biome ? BIOMES[scene.biome as BiomeName]?.harms : undefined;
}

/** What so long in the open takes from gear. The clock may strike once more or less than the span suggests. */
export function likelyWear(
  name: BiomeName,
  seconds: number,
): { stuff: NonNullable<Item["stuff"]>; hp: number } | undefined {
  const [stuff, hp] = [BIOMES[name].harms, WEAR_AN_HOUR * Math.round(seconds / HOUR)];
  return stuff && hp > 0 ? { stuff, hp } : undefined;
}

/** On each hour of the clock, the biome wears away at gear that is out in it. A pack keeps it dry. */
export function wearGear(game: Game, scene: Scene): void {
  const stuff = harmedIn(scene);
  if (!stuff || scene.clock % HOUR !== 0) return;
  const wears = (item: Item): boolean => item.stuff === stuff && item.slot !== "pack" && item.hp > 0;
  for (const creature of creaturesIn(game.table, scene)) {
    if (!creature.items.some(wears) || !isOutdoors(game.table, creature, game.resting)) continue;
    const breaking = creature.items.filter((item) => wears(item) && item.hp <= WEAR_AN_HOUR);
    creature.items = creature.items.map((item) =>
      wears(item) ? { ...item, hp: Math.max(0, item.hp - WEAR_AN_HOUR) } : item,
    );
    if (has(creature, "dead")) continue;
    const text = phrase`${creature}'s ${stuff} gear loses ${WEAR_AN_HOUR} HP an hour to the ${scene.biome ?? ""}.`;
    // Once is enough for a whole night.
    if (!game.notes.some((note) => sameData(note.text, text))) tell(game, { kind: "harm", text });
    for (const { name } of breaking)
      tell(game, {
        kind: "harm",
        text: phrase`${creature}'s ${name} breaks.`,
        veiled: phrase`Some of ${creature}'s gear breaks.`,
      });
  }
}
