import type { ById, Id, Point } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import { newScene, type Picture, type Scene, type Wall } from "../model/scene.ts";
import { counted, listed, titled } from "../model/words.ts";
import type { MapPlan } from "./uvtt.ts";

/** What the GM is told of an import. */
export interface MapReport {
  readonly scene: Id;
  readonly name: string;
  readonly size: Point;
  readonly counts: Readonly<Record<"wall" | "door" | "window" | "light", number>>;
  readonly pixels: Point | null;
  readonly fog: Scene["fog"];
  readonly lighting: Scene["lighting"];
  readonly warnings: readonly string[];
}

/** "old_crypt.dd2vtt" becomes "Old crypt". */
export function sceneNameFor(fileName: string): string {
  const words = fileName.replace(/\.\w+$/, "").replaceAll(/[\s_-]+/g, " ");
  return titled(words.trim()).slice(0, LIMITS.name).trim() || "Imported map";
}

export function sceneFromPlan(plan: MapPlan, name: string, picture: Picture | null, newId: () => Id): Scene {
  const filed = <Thing>(things: readonly Thing[]): ById<Thing> =>
    Object.fromEntries(things.map((thing) => [newId(), thing]));
  return {
    ...newScene(newId(), name, plan.size),
    walls: filed(plan.walls),
    lights: filed(plan.lights),
    picture,
    fog: plan.walls.length > 0 ? "sight" : "off",
    lighting: plan.lighting,
  };
}

export function countsOf({ walls, lights }: MapPlan): MapReport["counts"] {
  const count = (kind: Wall["kind"]): number => walls.filter((wall) => wall.kind === kind).length;
  return { wall: count("wall"), door: count("door"), window: count("window"), light: lights.length };
}

export function describeCounts({ wall, door, window, light }: MapReport["counts"]): string {
  return listed([
    counted(wall, "wall segment"),
    counted(door, "door"),
    counted(window, "window"),
    counted(light, "light"),
  ]);
}

export function reportOn(scene: Scene, plan: MapPlan, pixels: Point | null): MapReport {
  const { id, name, size, fog, lighting } = scene;
  return { scene: id, name, size, counts: countsOf(plan), pixels, fog, lighting, warnings: plan.warnings };
}
