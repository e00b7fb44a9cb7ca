import { signal } from "@preact/signals";
import { Container } from "pixi.js";
import { apart } from "../../shared/board/measuring.ts";
import { shifted } from "../../shared/board/shapes.ts";
import { onMap } from "../../shared/board/squares.ts";
import { wayBetween } from "../../shared/board/steps.ts";
import type { Id, Point } from "../../shared/model/basics.ts";
import { clamp, samePoint } from "../../shared/model/basics.ts";
import type { Drawing, Label, Mark, PinnedNote, Template } from "../../shared/model/marks.ts";
import { MARK_LIMITS } from "../../shared/model/marks.ts";
import { replaceChildren } from "../board/drawing.ts";
import { outlineMark, penLayer } from "../board/editing-layers.ts";
import { drawMark } from "../board/mark-layer.ts";
import { notify } from "../table/notice.ts";
import { dialog } from "../table/screen.ts";
import { isGm, scene, send } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { markNear, pickRange, rounded, snapped, templateOver } from "./picking.ts";
import { sweep } from "./sweep.ts";
import type { Drag, Handling, Touch } from "./tool.ts";

export type MarkJob = "pen" | Template["shape"] | "label" | "note" | "erase";

export const markJob = signal<MarkJob>("pen");
export const markColour = signal<string>(COLOURS.accent);
export const marksHidden = signal(false);
/** What the mark dialog is editing. */
export const writing = signal<{ readonly id?: Id; readonly mark: Label | PinnedNote } | null>(null);

const unfinished = signal<Mark | null>(null);
const doomed = signal<readonly Mark[]>([]);

export function saveMark({ side, ...mark }: Mark, id?: Id): Promise<boolean> {
  return send({ type: "put-mark", ...(id && { id }), mark });
}

export function openMark(mark: Label | PinnedNote, id?: Id): void {
  writing.value = { id, mark };
  dialog.value = "mark";
}

export function eraseMarks(marks: readonly Id[]): Promise<boolean> {
  return send({ type: "remove-marks", marks });
}

function begunAt(at: Point): Pick<Drawing, "at" | "hidden" | "side" | "colour"> {
  return { at, hidden: isGm.value && marksHidden.value, side: null, colour: markColour.value };
}

/** What this player has drawn, oldest first. The table keeps no steps for that, so the page does. */
const drawn: Id[] = [];

async function finishMark(mark: Mark): Promise<void> {
  const before = scene.value.marks;
  if (!(await saveMark(mark))) return;
  const made = Object.entries(scene.value.marks).find(([id, { at }]) => !(id in before) && samePoint(at, mark.at));
  if (made) drawn.push(made[0]);
}

function eraseLastDrawn(): void {
  const id = drawn.findLast((each) => each in scene.value.marks);
  if (id) void eraseMarks([id]);
  else notify("Nothing that you have just drawn is left on this map.");
}

function shaping(markTo: (to: Touch) => Mark): Drag {
  return {
    move: (to) => (unfinished.value = markTo(to)),
    end: (at) => finishMark(markTo(at)),
    tidy: () => (unfinished.value = null),
  };
}

/** A long stroke keeps its whole course and loses detail, evenly. */
function thinned(points: readonly Point[]): Point[] {
  const stride = Math.ceil(points.length / (MARK_LIMITS.points - 1));
  return points.filter((_, index) => index % stride === 0 || index === points.length - 1);
}

function freehand(start: Touch): Drag {
  const at = snapped(start.exact, 100);
  const points: Point[] = [[0, 0]];
  return shaping((to) => {
    const point = rounded(wayBetween(at, snapped(to.exact, 100)), 100);
    if (points.length < 2 || apart(point, points.at(-1) ?? point) > pickRange(to) / 4) points.push(point);
    return { ...begunAt(at), kind: "drawing", points: thinned(points) };
  });
}

function cornerOrMiddleNear({ exact, square }: Touch): Point {
  const [corner, middle] = [snapped(exact, 1), snapped(shifted(square, [0.5, 0.5]), 2)];
  return apart(exact, corner) < apart(exact, middle) ? corner : middle;
}

function measuring(start: Touch, shape: Template["shape"]): Drag {
  const at = shape === "square" ? snapped(start.exact, 1) : cornerOrMiddleNear(start);
  return shaping(({ exact, shift }) => {
    const [dx, dy] = wayBetween(at, exact);
    const reach = shape === "square" ? Math.max(Math.abs(dx), Math.abs(dy)) : Math.hypot(dx, dy);
    const turn = shift ? 1 : 5;
    const degrees = Math.round((Math.atan2(dy, dx) * 180) / Math.PI / turn) * turn;
    const metres = clamp(Math.round(reach), 1, MARK_LIMITS.metres);
    return { ...begunAt(at), kind: "template", shape, metres, degrees };
  });
}

/** A new note whose dialog was closed without saving is taken up again by the next. */
function unsavedWords(): Pick<PinnedNote, "title" | "text"> {
  const { id, mark } = writing.value ?? {};
  return !id && mark?.kind === "note" ? { title: mark.title, text: mark.text } : { title: "", text: "" };
}

function write(at: Touch, kind: "label" | "note"): void {
  const [id, found] = markNear(at) ?? [];
  if (found?.kind === "label" || found?.kind === "note") openMark(found, id);
  else if (!onMap(scene.value, at.square)) notify("That is off the map.");
  else if (kind === "label") openMark({ ...begunAt(snapped(at.exact, 4)), kind, text: "", size: 0.5 });
  else openMark({ kind, at: shifted(at.square, [0.5, 0.5]), hidden: true, side: null, ...unsavedWords() });
}

function erasableAt(at: Touch): [Id, Mark] | undefined {
  return markNear(at) ?? templateOver(at);
}

export const marking: Handling = {
  takeBack: eraseLastDrawn,
  hover(at) {
    const found = markJob.value === "erase" ? erasableAt(at)?.[1] : undefined;
    if (found !== doomed.value[0]) doomed.value = found ? [found] : [];
  },
  tap(at) {
    const job = markJob.value;
    const id = job === "erase" && erasableAt(at)?.[0];
    doomed.value = [];
    if (id) void eraseMarks([id]);
    else if (job === "label" || job === "note") write(at, job);
  },
  drag(start) {
    const job = markJob.value;
    if (job === "label" || job === "note") return undefined;
    if (job !== "erase") return job === "pen" ? freehand(start) : measuring(start, job);
    const erasing = sweep(start, erasableAt, (marks) => (doomed.value = marks), eraseMarks);
    return { ...erasing, tidy: () => (doomed.value = []) };
  },
  layers() {
    const display = new Container();
    return [
      { display, draw: () => replaceChildren(display, unfinished.value ? [drawMark(unfinished.value)] : []) },
      penLayer((pen) => {
        for (const mark of doomed.value) outlineMark(pen, mark, COLOURS.danger);
      }),
    ];
  },
};
