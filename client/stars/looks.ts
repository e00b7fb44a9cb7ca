import { clamp } from "../../shared/model/basics.ts";
import type { CelestialBody } from "../../shared/model/cosmos.ts";
import { EARTHS_IN_A_SUN, massOf } from "../../shared/world/physics.ts";
import { BIOME_COLOURS } from "../board/biome-layer.ts";
import { COLOURS } from "../ui/colours.ts";

const GIANT_COLOURS = ["#d9a066", "#c98a8a", "#7fb4d9", "#9cc9b4", "#c2a3d9"];

/** The least radius that a body is drawn at, in pixels. */
export function dotOf({ kind, diameter }: CelestialBody): number {
  if (kind === "star") return 20;
  return kind === "station" || kind === "belt" ? 5 : clamp(diameter ** 0.4 / 4.6, 4, 16);
}

/** Its main colour, then those of its markings. */
export function coloursOf(body: CelestialBody): string[] {
  const { kind, biomes, diameter } = body;
  if (kind === "star") {
    const suns = massOf(body) / EARTHS_IN_A_SUN;
    return [suns < 0.9 ? "#ffab66" : suns < 1.3 ? "#ffe08a" : "#dbe8ff"];
  }
  if (kind === "giant") return [GIANT_COLOURS[Math.round(diameter / 1000) % GIANT_COLOURS.length] ?? COLOURS.ink];
  return biomes.length > 0 ? biomes.map((biome) => BIOME_COLOURS[biome]) : ["#c3ccdb"];
}
