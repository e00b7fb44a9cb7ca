import { isUnderSky, squareAt } from "../../shared/board/squares.ts";
import { lookUp, type Point } from "../../shared/model/basics.ts";
import type { Hazard } from "../../shared/model/surroundings.ts";
import { scene, view } from "../table/session.ts";

/** Lightning is named with its quarry, so that bystanders know to stay calm. */
export function nameWithQuarry({ name, quarry }: Hazard): string {
  return quarry === null ? name : `${name}, for ${lookUp(view.value.creatures, quarry)?.name ?? "one creature"}`;
}

export function isShelteredFrom({ quarry }: Hazard, at: Point): boolean {
  return quarry !== null && !isUnderSky(squareAt(scene.value, at));
}
