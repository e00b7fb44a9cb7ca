import { LANDS } from "../../content/systems/lands.ts";
import { SITE_ENCOUNTERS, WEATHER_ENCOUNTERS } from "../../content/systems/words.ts";
import type { Id, Point } from "../../model/basics.ts";
import { lookUp } from "../../model/basics.ts";
import type { BiomeName } from "../../model/biome-names.ts";
import type { CelestialBody, Site } from "../../model/cosmos.ts";
import { SITES } from "../../model/cosmos.ts";
import type { NodeDesign } from "../../model/library.ts";
import { findNamed } from "../../model/library.ts";
import type { Scene } from "../../model/scene.ts";
import { newScene } from "../../model/scene.ts";
import type { Weather } from "../../model/surroundings.ts";
import { NO_WEATHER } from "../../model/surroundings.ts";
import type { Encounter } from "../../model/world.ts";
import { nodesFor } from "../body-parts.ts";
import type { Chance } from "../chance.ts";
import { OPEN_SPACE, openSpace, station } from "./in-orbit.ts";
import { groundOf, isHostile, settlement, wilderness } from "./outdoors.ts";
import type { Locale } from "./plot.ts";
import { Plot, SITE_SIZE } from "./plot.ts";

/** Where a party can land. The first is the usual. */
export function sitesOn({ kind }: CelestialBody): readonly Site[] {
  if (kind === "star") return ["space", "station"];
  if (kind === "station") return ["station", "space"];
  if (kind === "giant") return ["settlement", "station", "space"];
  return kind === "belt" ? ["space", "wilderness", "settlement", "station"] : SITES;
}

export function localeOf(body: CelestialBody, site: Site, designs: readonly NodeDesign[], biome?: BiomeName): Locale {
  const { gravity, atmosphere: air, temperature, weather: sky } = body;
  const isAlongside = site === "station" && body.kind !== "station";
  const names = isAlongside ? nodesFor({ ...body, kind: "station" }) : body.nodes;
  const nodes = names.flatMap((name) => findNamed(designs, name) ?? []);
  return {
    biome: biome ?? body.biomes[0] ?? "barren-moon",
    gravity: isAlongside ? "normal" : gravity,
    air,
    temperature,
    sky,
    nodes,
  };
}

/** Our own tables. Earlier entries are likelier, and bad weather adds one. */
export function encountersFor(site: Site, biome: BiomeName, sky: Weather["sky"]): Encounter[] {
  const texts = site === "wilderness" ? LANDS[biome].encounters : SITE_ENCOUNTERS[site];
  const ofWeather = site === "wilderness" ? lookUp<string>(WEATHER_ENCOUNTERS, sky) : undefined;
  return [
    { weight: site === "wilderness" ? 8 : 12, text: "Nothing troubles the party" },
    ...texts.map((text, index) => ({ weight: texts.length - index, text })),
    ...(ofWeather ? [{ weight: 3, text: ofWeather }] : []),
  ];
}

export interface SitePlan {
  readonly id: Id;
  readonly name: string;
  readonly site: Site;
  readonly locale: Locale;
  /** The party comes on foot, and so has no lander. */
  readonly onFoot?: boolean;
  /** The time there, for the weather. */
  readonly now: number;
}

export function generateSite(
  chance: Chance,
  { id, name, site, locale, onFoot, now }: SitePlan,
): { scene: Scene; start: Point } {
  const isOutdoors = site === "wilderness" || site === "settlement";
  const plot = new Plot(chance, isOutdoors ? groundOf(locale) : OPEN_SPACE);
  const start =
    site === "wilderness"
      ? wilderness(plot, locale, !onFoot && isHostile(locale))
      : { settlement, station, space: openSpace }[site](plot, locale);
  const scene: Scene = {
    ...newScene(id, name, SITE_SIZE),
    ...plot.finish(),
    ...(isOutdoors && { biome: locale.biome, weather: { ...NO_WEATHER, sky: locale.sky, since: now } }),
    ...(site === "station" && { fog: "sight" }),
    safe: site === "settlement",
    encounters: encountersFor(site, locale.biome, locale.sky),
  };
  return { scene, start };
}
