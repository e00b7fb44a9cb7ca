import { computed, signal } from "@preact/signals";
import { squaresIn } from "../../shared/board/shapes.ts";
import { isOpenSpace, squareAt } from "../../shared/board/squares.ts";
import { AIR_SUMMARY } from "../../shared/environment/air.ts";
import { SOFT_METRES } from "../../shared/environment/falling.ts";
import { GRAVITY } from "../../shared/environment/gravity.ts";
import { climateOf } from "../../shared/environment/temperature.ts";
import { TERRAIN_SUMMARY } from "../../shared/environment/terrain.ts";
import type { Scene } from "../../shared/model/scene.ts";
import type { Gravity, Layers, Square, Terrain } from "../../shared/model/square.ts";
import { TEMPERATURE_STEPS } from "../../shared/model/square.ts";
import { titled } from "../../shared/model/words.ts";
import { scene } from "../table/session.ts";
import { PATTERNS, type Pattern, thermometer } from "./patterns.ts";
import { sceneOnPlane } from "./plane-shown.ts";

/** One value of one layer, as the map, the legend and the GM's palette all show it. */
export interface Overlay {
  readonly label: string;
  readonly summary: string;
  readonly colour: string;
  readonly pattern: Pattern;
  readonly layers: Layers;
  /** Whether it is outlined, for layers where the boundary is what matters. */
  readonly edged: boolean;
}

function terrain(name: Terrain, colour: string, pattern: Pattern): Overlay {
  const label = `${titled(name)} ground`;
  return { label, summary: TERRAIN_SUMMARY[name], colour, pattern, layers: { terrain: name }, edged: false };
}

function gravity(name: Gravity, colour: string, pattern: Pattern): Overlay {
  const label = `${titled(name)} gravity`;
  return { label, summary: GRAVITY[name].summary, colour, pattern, layers: { gravity: name }, edged: true };
}

function surface(name: Square["surface"], label: string, summary: string, colour: string, pattern: Pattern): Overlay {
  return { label, summary, colour, pattern, layers: { surface: name }, edged: false };
}

function air(name: Square["air"], colour: string, pattern: Pattern): Overlay {
  return { label: titled(name), summary: AIR_SUMMARY[name], colour, pattern, layers: { air: name }, edged: true };
}

function temperature(step: number): Overlay {
  const { label, summary } = climateOf(step);
  return {
    label,
    summary,
    colour: step < 0 ? "#bfe6ff" : "#ff8a4d",
    pattern: thermometer(step),
    layers: { temperature: step },
    edged: Math.abs(step) > 1,
  };
}

/** In drawing order. */
export const OVERLAYS: readonly Overlay[] = [
  terrain("difficult", "#c9a36a", PATTERNS.rubble),
  terrain("dangerous", "#ff6b6b", PATTERNS.spikes),
  terrain("slippery", "#9be7ff", PATTERNS.streaks),
  terrain("fragile", "#e6d8b8", PATTERNS.cracks),
  surface("soft", "Soft ground", `Takes ${SOFT_METRES} m off a fall.`, "#e8eefc", PATTERNS.tufts),
  surface("liquid", "Liquid", "Each metre costs 2, and a fall into it is halved.", "#3f8cff", PATTERNS.waves),
  surface("non-newtonian", "Non-Newtonian fluid", "Counts as solid ground.", "#9ad16b", PATTERNS.lumps),
  ...TEMPERATURE_STEPS.filter((step) => step !== 0).map(temperature),
  air("airless", "#c3ccdb", PATTERNS.dashes),
  air("vacuum", "#ff6bd6", PATTERNS.crosses),
  air("hydrogen", "#b9f06b", PATTERNS.bubble),
  air("helium", "#ffe08a", PATTERNS.balloon),
  air("argon", "#7ee8d0", PATTERNS.swirl),
  gravity("zero", "#b48cff", PATTERNS.rings),
  gravity("low", "#5ec8ff", PATTERNS.rising),
  gravity("high", "#ff9d4d", PATTERNS.sinking),
  gravity("extreme", "#ff5d8f", PATTERNS.crushing),
];

export function covers({ layers }: Overlay, square: Square): boolean {
  return Object.entries(layers).every(([layer, value]) => square[layer as keyof Square] === value);
}

const hasLand = computed(() => Boolean(scene.value.biome));

/** Stars say all that there is to say of open space. On a world's bare ground there are none. */
export function isDrawnOn(overlay: Overlay, square: Square): boolean {
  return (hasLand.value || !isOpenSpace(square)) && covers(overlay, square);
}

// Each of these changes far less often than the scene does, and `ground` is rebuilt only when one has.
const size = computed(() => scene.value.size);
const chunks = computed(() => scene.value.chunks);
const weather = computed(() => scene.value.weather);
const zones = computed(() => scene.value.zones);
const zonesOnPlane = computed(() => sceneOnPlane.value.zones);

export interface Ground {
  readonly width: number;
  readonly height: number;
  /** Row by row. */
  readonly squares: readonly Square[];
}

function groundUnderZones(over: Scene["zones"]): Ground {
  const [width, height] = size.value;
  const current = { ...scene.peek(), chunks: chunks.value, zones: over, weather: weather.value };
  return { width, height, squares: squaresIn([0, 0, width - 1, height - 1]).map((at) => squareAt(current, at)) };
}

/** The map as it looks from any plane. */
export const ground = computed(() => groundUnderZones(zones.value));

/** The map as it acts on the plane that is shown. */
export const groundOnPlane = computed(() =>
  zonesOnPlane.value === zones.value ? ground.value : groundUnderZones(zonesOnPlane.value),
);

export const overlaysInUse = computed(() => {
  const kinds = [...new Set(groundOnPlane.value.squares)];
  return OVERLAYS.filter((overlay) => kinds.some((square) => isDrawnOn(overlay, square)));
});

export const THREAT_LABEL = "Enemy reach";

/** The labels of the overlays that this screen has switched off. */
export const switchedOff = signal<readonly string[]>([]);
