import { footprint } from "../../shared/board/shapes.ts";
import { onMap } from "../../shared/board/squares.ts";
import { airTroubleAt } from "../../shared/environment/warnings.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { scene, view } from "../table/session.ts";
import type { Sketch } from "./tool.ts";

/** Where a GM is about to put a creature down. Vacuum brings death's door at once, so bad air is said beforehand. */
export function placingSketch(creature: Creature, at: Point, label: string): Sketch {
  const squares = footprint(at, creature.size);
  const trouble = squares.every((each) => onMap(scene.value, each)) && airTroubleAt(view.value, creature, at);
  return trouble ? { squares, label: `${label}: ${trouble}`, destructive: true } : { squares, label };
}
