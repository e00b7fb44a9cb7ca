import { squaresIn } from "../../shared/board/shapes.ts";
import { clamp, type Point } from "../../shared/model/basics.ts";
import type { Area } from "../../shared/model/surroundings.ts";
import { scene } from "../table/session.ts";
import { type Drag, sketch, type Touch } from "./tool.ts";

function nearestOnMap([x, y]: Point): Point {
  const [width, height] = scene.value.size;
  return [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
}

/** A drag that marks out an area of the map, and shows its size meanwhile. */
export function rectangle(from: Point, onDone: (shape: { area: Area }) => void): Drag {
  const areaTo = ({ square }: Touch): Area => [...nearestOnMap(from), ...nearestOnMap(square)];
  return {
    move(to) {
      const [x1, y1, x2, y2] = areaTo(to);
      sketch.value = {
        squares: squaresIn([x1, y1, x2, y2]),
        label: `${Math.abs(x2 - x1) + 1} × ${Math.abs(y2 - y1) + 1}`,
      };
    },
    end: (at) => onDone({ area: areaTo(at) }),
  };
}
