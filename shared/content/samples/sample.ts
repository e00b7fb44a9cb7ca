import { squaresIn } from "../../board/shapes.ts";
import { paint } from "../../board/squares.ts";
import { newCreature } from "../../creature/stats.ts";
import type { Id, Point } from "../../model/basics.ts";
import type { BiomeName } from "../../model/biome-names.ts";
import type { Sheet } from "../../model/creature.ts";
import type { NodeDesign } from "../../model/library.ts";
import { newScene, type Wall } from "../../model/scene.ts";
import type { Layers } from "../../model/square.ts";
import {
  type Area,
  type HazardPlan,
  NO_WEATHER,
  ROUND_SECONDS,
  type Weather,
  type Zone,
} from "../../model/surroundings.ts";
import { newTable, putCreature, type Table } from "../../model/table.ts";

/** A designed fight. */
export interface Sample {
  readonly name: string;
  readonly size: Point;
  /** Painted in order. */
  readonly ground: readonly (readonly [Area, Layers])[];
  /** Each is a run of corners, joined by walls. */
  readonly walls: readonly (readonly Point[])[];
  readonly doors?: readonly (readonly [from: Point, to: Point, state: "open" | "closed"])[];
  readonly zones?: readonly Omit<Zone, "id">[];
  readonly hazards?: readonly HazardPlan[];
  readonly sky?: Weather["sky"];
  readonly biome?: BiomeName;
  readonly nodes?: readonly (readonly [NodeDesign, Point])[];
  readonly creatures: readonly (readonly [Sheet, Point])[];
}

function segmentsOf(corners: readonly Point[]): Wall[] {
  return corners.slice(1).map((to, index) => ({ from: corners[index] ?? to, to, kind: "wall", open: false }));
}

/** A table with the sample's fight already in round 1. Whoever is hidden waits outside it, for the GM to reveal. */
export function tableFromSample(sample: Sample, newId: () => Id): Table {
  const scene = newScene(newId(), sample.name, sample.size);
  for (const [area, layers] of sample.ground) paint(scene, squaresIn(area), layers);
  const doors = (sample.doors ?? []).map(
    ([from, to, state]): Wall => ({ from, to, kind: "door", open: state === "open" }),
  );
  scene.walls = Object.fromEntries([...sample.walls.flatMap(segmentsOf), ...doors].map((wall) => [newId(), wall]));
  scene.zones = (sample.zones ?? []).map((zone) => ({ ...zone, id: newId() }));
  scene.hazards = (sample.hazards ?? []).map((plan) => {
    const dueAt = plan.when === "every" ? plan.round * ROUND_SECONDS : null;
    return { ...plan, id: newId(), dueAt, fired: 0, inside: [], quarry: null };
  });
  scene.weather = { ...NO_WEATHER, sky: sample.sky ?? "none" };
  scene.biome = sample.biome ?? null;
  scene.nodes = Object.fromEntries(
    (sample.nodes ?? []).map(([node, at]) => [newId(), { ...node, at, emptied: false }]),
  );
  scene.fight = { round: 1, actions: 0, totalActions: 0 };

  const table = newTable(sample.name, scene);
  table.settings = { ...table.settings, saveDc: "contested", dualWield: "light" };
  for (const [sheet, at] of sample.creatures) {
    const creature = newCreature(newId(), scene.id, at, { ...sheet, inFight: !sheet.hidden });
    putCreature(table, creature);
  }
  return table;
}

export function emptyTable(name: string, newId: () => Id): Table {
  return newTable(name, newScene(newId(), "Map", [30, 20]));
}
