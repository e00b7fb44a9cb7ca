import { signal } from "@preact/signals";
import { floodFrom } from "../../shared/board/flood.ts";
import { footprint, lineOfSquares, shifted, squareKey } from "../../shared/board/shapes.ts";
import { onMap } from "../../shared/board/squares.ts";
import type { Point } from "../../shared/model/basics.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Layers } from "../../shared/model/square.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { scene } from "../table/session.ts";
import { rectangle } from "./rectangle.ts";
import { sendMarked } from "./strokes.ts";
import { type Drag, sketch, type Tool } from "./tool.ts";

export const paintLayers = signal<Layers>({ terrain: "difficult" });
export const paintShape = signal<"brush" | "rectangle" | "fill">("brush");
export const brushSize = signal(1);

function sendPaint(shape: Fields<"paint">["shape"]): void {
  void sendMarked({ type: "paint", shape, layers: paintLayers.value });
}

function dab(at: Point): Point[] {
  const offset = -Math.floor(brushSize.value / 2);
  return footprint(shifted(at, [offset, offset]), brushSize.value).filter((square) => onMap(scene.value, square));
}

/** A stroke is sent when it ends, so it is one intent and one undo however fast the hand moves. */
function sendStroke(squares: readonly Point[]): void {
  for (let start = 0; start < squares.length; start += LIMITS.brushSquares) {
    sendPaint({ squares: squares.slice(start, start + LIMITS.brushSquares) });
  }
}

function brush(from: Point): Drag {
  const stroke = new Map<number, Point>();
  let last = from;
  return {
    move({ square }) {
      for (const at of lineOfSquares(last, square).flatMap(dab)) stroke.set(squareKey(at), at);
      last = square;
      sketch.value = { squares: [...stroke.values()] };
    },
    end: () => sendStroke([...stroke.values()]),
  };
}

function covered(at: Point): Point[] {
  if (!onMap(scene.value, at)) return [];
  if (paintShape.value === "fill") return floodFrom(scene.value, at, paintLayers.value);
  return paintShape.value === "brush" ? dab(at) : [at];
}

export const paintTool: Tool = {
  name: "paint",
  label: "Paint",
  icon: "brush",
  key: "T",
  gmOnly: true,
  hover({ square }) {
    const squares = sketch.value?.squares ?? [];
    const isSameFill = paintShape.value === "fill" && squares.some((at) => squareKey(at) === squareKey(square));
    if (!isSameFill) sketch.value = { squares: covered(square) };
  },
  tap({ square }) {
    if (paintShape.value === "fill" && onMap(scene.value, square)) sendPaint({ fillFrom: square });
    else sendStroke(covered(square));
  },
  drag({ square }) {
    if (paintShape.value === "fill") return undefined;
    return paintShape.value === "brush" ? brush(square) : rectangle(square, sendPaint);
  },
};
