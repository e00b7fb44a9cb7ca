import { computed, effect, signal } from "@preact/signals";
import { boundsOf } from "../../shared/board/areas.ts";
import { centreOf } from "../../shared/board/segments.ts";
import type { Point } from "../../shared/model/basics.ts";
import { clamp, lookUp } from "../../shared/model/basics.ts";
import { PARTY } from "../../shared/model/creature.ts";
import { isMention, isPass } from "../../shared/model/log.ts";
import { camera, clearArea, isBoardUp, prefersStillness } from "../board/camera.ts";
import { latestExchange } from "../table/exchange.ts";
import { playIn } from "../table/log.ts";
import { creatures, scene, view } from "../table/session.ts";

const GLIDE_MS = 450;
/** Squares kept clear around those in the action, and the limits of the camera's zoom in pixels to a square. */
const MARGIN = 3;
const [FURTHEST, NEAREST] = [22, 72];

export const isFollowing = signal(true);

/** Where those in the current exchange stand, as text, so that the camera moves only when that has changed. */
const stage = computed(() => {
  const { creatures: known, round } = view.value;
  // Who has taken which seat is no part of the action.
  const records = playIn(scene.value.id).filter(
    (record) => !record.every(({ kind, stands }) => kind === "gm" && stands),
  );
  const lines = latestExchange(records);
  const named = lines.filter((line) => !isPass(line)).flatMap(({ text }) => text.filter(isMention).map(([id]) => id));
  const asked = scene.value.prompts.flatMap(({ creature, about }) => [creature, about]);
  const inAction = [...named, ...asked];
  const cast = (inAction.length > 0 ? inAction : round.waitingFor).flatMap((id) => lookUp(known, id) ?? []);
  // There is nothing to see in a pass, so unless it leaves someone to wait for, the camera stays where it is.
  const shown = cast.length > 0 || lines.some(isPass) ? cast : creatures.value.filter(({ side }) => side === PARTY);
  return JSON.stringify(shown.map(({ at }) => at));
});

let frame = 0;

function glideTo(squares: readonly Point[]): void {
  const [left, top, right, bottom] = boundsOf({ squares });
  const area = clearArea();
  const square = clamp(
    Math.min(area.width / (right - left + 2 * MARGIN), area.height / (bottom - top + 2 * MARGIN)),
    FURTHEST,
    NEAREST,
  );
  const [x, y] = centreOf([(left + right) / 2, (top + bottom) / 2]);
  const from = camera.peek();
  const to = { x: area.x + area.width / 2 - x * square, y: area.y + area.height / 2 - y * square, square };
  const start = performance.now() - (prefersStillness() ? GLIDE_MS : 0);
  function step(): void {
    const progress = Math.min(1, (performance.now() - start) / GLIDE_MS);
    const eased = 1 - (1 - progress) ** 3;
    const between = (key: keyof typeof to): number => from[key] + (to[key] - from[key]) * eased;
    camera.value = { x: between("x"), y: between("y"), square: between("square") };
    if (progress < 1) frame = requestAnimationFrame(step);
  }
  frame = requestAnimationFrame(step);
}

/** Keeps the camera on the action, until the watcher takes it by panning or zooming. */
export function followAction(): () => void {
  function takeOver(event: Event): void {
    if (event.target instanceof HTMLCanvasElement) isFollowing.value = false;
  }
  const stop = effect(() => {
    cancelAnimationFrame(frame);
    const squares: Point[] = isFollowing.value && isBoardUp.value ? JSON.parse(stage.value) : [];
    if (squares.length > 0) glideTo(squares);
  });
  for (const type of ["pointerdown", "wheel"]) addEventListener(type, takeOver);
  return () => {
    stop();
    cancelAnimationFrame(frame);
    for (const type of ["pointerdown", "wheel"]) removeEventListener(type, takeOver);
  };
}
