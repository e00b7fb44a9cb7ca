import { computed } from "@preact/signals";
import { Container, Graphics } from "pixi.js";
import { pointAlong } from "../../shared/board/segments.ts";
import { shifted } from "../../shared/board/shapes.ts";
import { farCorner, pointOf, squaresUnder } from "../../shared/board/templates.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { Drawing, Label, Mark, PinnedNote, Template } from "../../shared/model/marks.ts";
import { scene } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { CELL } from "./camera.ts";
import { caption, drawingsIn, fillSquares, onBoard, outlineSquares, traceRun } from "./drawing.ts";
import type { Layer } from "./layer.ts";

const marks = computed(() => scene.value.marks);

const HIDDEN_ALPHA = 0.6;
/** Words lie over the shapes that might cover them. */
const LEVELS = { template: 0, drawing: 1, label: 2, note: 3 } as const;

function captionAt(at: Point, text: string, size: number, colour?: string): Container {
  const words = caption(text, size, colour);
  words.position.set(...onBoard(at));
  return words;
}

function drawLabel({ at, text, size, colour }: Label): Container[] {
  return [captionAt(at, text, size * CELL, colour)];
}

export function pathOf({ at, points }: Drawing): Point[] {
  return points.map((point) => shifted(at, point));
}

function drawDrawing(drawing: Drawing): Container[] {
  const pen = new Graphics();
  for (const [color, width] of [[COLOURS.background, 9] as const, [drawing.colour, 5] as const]) {
    traceRun(pen, pathOf(drawing));
    pen.stroke({ color, width, cap: "round", join: "round" });
  }
  return [pen];
}

export function traceTemplate(pen: Graphics, template: Template): void {
  const { at, shape, metres, degrees } = template;
  const [x, y] = onBoard(at);
  if (shape === "circle") pen.circle(x, y, metres * CELL);
  else if (shape === "cone") {
    const [start, end] = [((degrees - 45) * Math.PI) / 180, ((degrees + 45) * Math.PI) / 180];
    pen
      .moveTo(x, y)
      .arc(x, y, metres * CELL, start, end)
      .closePath();
  } else if (shape === "line") {
    const side = (aside: number): Point[] => [pointOf(template, 0, aside), pointOf(template, metres, aside)];
    pen.poly([...side(-0.5), ...side(0.5).reverse()].flatMap(onBoard));
  } else {
    const [farX, farY] = onBoard(farCorner(template));
    pen.poly([x, y, farX, y, farX, farY, x, farY]);
  }
}

function drawTemplate(template: Template): Container[] {
  const { at, shape, metres, colour } = template;
  const pen = new Graphics();
  const squares = squaresUnder(scene.peek(), template);
  fillSquares(pen, squares, { color: colour, alpha: 0.3 });
  outlineSquares(pen, squares, colour, 0.6);
  for (const [color, width] of [[COLOURS.background, 6] as const, [colour, 3] as const]) {
    traceTemplate(pen, template);
    pen.stroke({ color, width, join: "round" });
  }
  pen
    .circle(...onBoard(at), 7)
    .fill(colour)
    .stroke({ color: COLOURS.background, width: 2 });
  const places = {
    circle: shifted(at, [0, -metres]),
    cone: pointOf(template, metres),
    line: pointOf(template, metres),
    square: pointAlong({ from: at, to: farCorner(template) }, 0.5),
  };
  return [pen, captionAt(places[shape], `${metres} m ${shape === "circle" ? "radius" : shape}`, 24)];
}

/** A slip of paper with a folded corner, which is hollow while it is hidden. */
function drawNote({ at, title, hidden }: PinnedNote): Container[] {
  const [paper, ink] = hidden ? [COLOURS.plate, COLOURS.accent] : [COLOURS.accent, COLOURS.plate];
  const pen = new Graphics();
  pen.poly([-15, -17, 15, -17, 15, 7, 5, 17, -15, 17]).fill(paper).stroke({ color: ink, width: 3, join: "round" });
  pen.rect(-8, -9, 16, 3).rect(-8, -2, 16, 3).rect(-8, 5, 9, 3).fill(ink);
  pen.position.set(...onBoard(at));
  return [pen, captionAt(shifted(at, [0, 0.48]), title, 16)];
}

function partsOf(mark: Mark): Container[] {
  if (mark.kind === "label") return drawLabel(mark);
  if (mark.kind === "drawing") return drawDrawing(mark);
  return mark.kind === "template" ? drawTemplate(mark) : drawNote(mark);
}

export function drawMark(mark: Mark): Container {
  const alpha = mark.hidden && mark.kind !== "note" ? HIDDEN_ALPHA : 1;
  return new Container({ children: partsOf(mark), alpha, zIndex: LEVELS[mark.kind] });
}

export function markLayer(): Layer {
  const display = new Container({ sortableChildren: true });
  const keepOnly = drawingsIn<Mark>(display);
  return {
    display,
    draw: () => keepOnly(new Map(Object.values(marks.value).map((mark) => [mark, () => [drawMark(mark)]]))),
  };
}
