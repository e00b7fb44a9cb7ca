import { apart } from "../board/measuring.ts";
import { climateOf } from "../environment/temperature.ts";
import type { CelestialBody } from "../model/cosmos.ts";
import { bodyIn } from "../model/cosmos.ts";
import { HOUR, MINUTE } from "../model/surroundings.ts";
import { titled } from "../model/words.ts";
import { EARTHS_IN_A_SUN, KM_IN_A_GM, massOf, pullOf, rounded } from "./physics.ts";

export function figure(value: number): string {
  return rounded(value).toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function distanceText(gigametres: number): string {
  return gigametres < 1 ? `${figure(gigametres * KM_IN_A_GM)} km` : `${figure(gigametres)} Gm`;
}

const TONNES_IN_AN_EARTH = 5.97e21;

export function massText(body: CelestialBody): string {
  const earths = massOf(body);
  if (body.kind === "star") return `${figure(earths / EARTHS_IN_A_SUN)} suns`;
  return earths < 1e-6 ? `${figure((earths * TONNES_IN_AN_EARTH) / 1e6)} million tonnes` : `${figure(earths)} Earths`;
}

/** The two largest units: "2 h 5 min". */
export function spanText(seconds: number): string {
  const parts = [
    [Math.floor(seconds / (24 * HOUR)), "d"],
    [Math.floor(seconds / HOUR) % 24, "h"],
    [Math.floor(seconds / MINUTE) % 60, "min"],
    [seconds % MINUTE, "s"],
  ] as const;
  const first = parts.findIndex(([count]) => count > 0);
  if (first < 0) return "0 s";
  return parts
    .slice(first, first + 2)
    .flatMap(([count, unit]) => (count > 0 ? `${count} ${unit}` : []))
    .join(" ");
}

export function kindText(bodies: readonly CelestialBody[], body: CelestialBody): string {
  const primary = bodyIn(bodies, body.orbits);
  const noun = body.kind === "giant" ? "gas giant" : body.kind;
  if (!primary) return body.kind === "star" ? "Star" : `Rogue ${noun}`;
  return `${titled(noun)}, ${distanceText(apart(primary.at, body.at))} from ${primary.name}`;
}

/** A body's facts, as the page and the command line list them. */
export function factsOf(body: CelestialBody): [label: string, text: string][] {
  const facts: [string, string][] = [
    ["Size", `${figure(body.diameter)} km across`],
    ["Mass", massText(body)],
    ["Density", `${figure(body.density)} g/cm³`],
    [
      "Gravity",
      `${titled(body.gravity)} (${body.kind === "station" ? "artificial" : `${rounded(pullOf(body), 2)} g`})`,
    ],
    ["Air", titled(body.atmosphere)],
    ["Climate", climateOf(body.temperature).label],
    ["Biomes", body.biomes.map(titled).join(", ")],
    ["Weather", body.weather === "none" ? "" : titled(body.weather)],
    ["Resources", body.nodes.join(", ")],
  ];
  return facts.filter(([, text]) => text !== "");
}
