import { centreOf } from "../../shared/board/segments.ts";
import { leadingSquare, shifted } from "../../shared/board/shapes.ts";
import type { Point } from "../../shared/model/basics.ts";
import { clamp, samePoint } from "../../shared/model/basics.ts";
import { bringIntoView } from "../board/camera.ts";
import { expectedAt } from "../table/declaring.ts";
import { creatureAt } from "../table/orders.ts";
import { pointed, select, selected } from "../table/screen.ts";
import { creatures, iPlay, scene } from "../table/session.ts";
import type { Touch } from "../tools/tool.ts";
import { activeTool } from "../tools/tools.ts";
import { wayOf } from "../ui/arrows.ts";
import { targetsInTurn, wantsACreature } from "./targets.ts";

const STRIDE = 5;

/** With the focus on the map, Enter presses no button. */
export function focusMap(): void {
  document.querySelector<HTMLElement>("canvas.board")?.focus({ preventScroll: true });
}

function putCursor([x, y]: Point): void {
  const [width, height] = scene.value.size;
  const at: Point = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
  focusMap();
  bringIntoView([at]);
  pointed.value = { at, byTouch: false, byKey: true };
  activeTool.value.hover?.(touchOn(at));
}

function touchOn(square: Point, shift = false): Touch {
  return { square, exact: centreOf(square), byTouch: false, shift };
}

/** The one after the current one, or before it, going round at the ends. */
function cycled<Thing>(things: readonly Thing[], current: number, step: 1 | -1): Thing | undefined {
  return things.at(current < 0 && step < 0 ? -1 : (current + step) % things.length);
}

function cycleTargets(step: 1 | -1): void {
  const others = targetsInTurn();
  const at = pointed.value?.at;
  const next = cycled(
    others,
    others.findIndex((other) => at && samePoint(other.at, at)),
    step,
  );
  if (next) putCursor(next.at);
}

function cycleOwn(step: 1 | -1): void {
  const own = creatures.value.filter(iPlay);
  const next = cycled(
    own,
    own.findIndex(({ id }) => id === selected.value?.id),
    step,
  );
  if (!next) return;
  select(next.id);
  putCursor(next.at);
}

function isOnSelected(at: Point): boolean {
  return activeTool.value.name === "play" && selected.value !== undefined && creatureAt(at)?.id === selected.value.id;
}

function startingSquare(way: Point): Point {
  const creature = selected.value;
  return creature ? leadingSquare(expectedAt(creature), creature.size, way) : [0, 0];
}

/** The keys that stand in for a pointer. Returns whether this was one of them. */
export function steerCursor(key: string, { shiftKey, target }: KeyboardEvent): boolean {
  const way = wayOf(key);
  const at = pointed.value?.at;
  if (way && activeTool.value.nudge?.(way)) return true;
  // Arrows scroll a panel that has the focus.
  if (way && !(target instanceof Element && target.closest(".side-panel"))) {
    const length = shiftKey ? STRIDE : 1;
    putCursor(shifted(at && !isOnSelected(at) ? at : startingSquare(way), [way[0] * length, way[1] * length]));
  } else if (key === "[" || key === "]") cycleTargets(key === "]" ? 1 : -1);
  else if (key === "," || key === ".") cycleOwn(key === "." ? 1 : -1);
  else if (key === "ENTER" && at && target instanceof HTMLCanvasElement) activeTool.value.tap?.(touchOn(at, shiftKey));
  else if (key === "ENTER" && wantsACreature() && target instanceof HTMLCanvasElement) cycleTargets(1);
  else return false;
  return true;
}
