import { computed, effect, signal } from "@preact/signals";
import { apart } from "../../shared/board/measuring.ts";
import { onMap } from "../../shared/board/squares.ts";
import type { Id, Point } from "../../shared/model/basics.ts";
import { samePoint } from "../../shared/model/basics.ts";
import type { Wall } from "../../shared/model/scene.ts";
import { isDoor } from "../../shared/model/scene.ts";
import { onBoard } from "../board/drawing.ts";
import { penLayer } from "../board/editing-layers.ts";
import { tool } from "../table/screen.ts";
import { scene, send } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { wallEndNear, wallNear } from "./picking.ts";
import { sweep } from "./sweep.ts";
import { type Drag, type Handling, letGo, sketch, type Touch } from "./tool.ts";

export const WALL_JOBS = {
  draw: [
    "Draw",
    "Drag, or click from corner to corner; a second click on its end, or Esc, ends the run. Along a wall, it cuts its own gap.",
  ],
  change: ["Change to this kind", "Click a segment, or drag across several."],
  erase: ["Erase walls", "Click a segment, or drag across several."],
  swing: ["Open or close a door", "Click a door."],
  lock: ["Lock or unlock a door", "Click a door. Creatures cannot move a locked one."],
  reveal: ["Reveal a secret door", "Click one. It becomes an ordinary door."],
  repressurise: ["Repressurise a room", "Click inside a sealed room, once it is closed off from vacuum."],
} as const;
export const wallJob = signal<keyof typeof WALL_JOBS>("draw");
export const wallKind = signal<Wall["kind"]>("wall");
/** How many steps a square's side has to snap to. */
export const wallSteps = signal(1);

/** A run of walls being clicked out: where it began, and where its next segment starts. */
const chain = signal<{ readonly first: Point; readonly last: Point } | null>(null);
const chainsSetting = computed(() => [tool.value, wallJob.value, scene.value.id].join());
effect(() => {
  if (chainsSetting.value) chain.value = null;
});

function endAt(at: Touch): Point {
  return wallEndNear(at, at.shift ? Math.max(4, wallSteps.value) : wallSteps.value);
}

function showSegment(from: Point, to: Point): void {
  const label = samePoint(from, to) ? "" : `${+apart(from, to).toFixed(2)} m`;
  sketch.value = { lines: [[from, to]], label };
}

function addSegment(from: Point, to: Point): void {
  if (!samePoint(from, to)) void send({ type: "add-wall", from, to, kind: wallKind.value });
}

/** A run ends where it closes on itself, or with a second click on its end. Doors and windows come singly. */
function extendChain(to: Point): void {
  const run = chain.value;
  if (run) addSegment(run.last, to);
  const comesSingly = wallKind.value !== "wall" && wallKind.value !== "low";
  const ends = run && (comesSingly || samePoint(to, run.last) || samePoint(to, run.first));
  chain.value = ends ? null : { first: run?.first ?? to, last: to };
}

function drawing(from: Point): Drag {
  return {
    move: (to) => showSegment(from, endAt(to)),
    end(at) {
      chain.value = null;
      addSegment(from, endAt(at));
    },
  };
}

function targetAt(at: Touch): [Id, Wall] | undefined {
  if (wallJob.value === "reveal") return wallNear(at, ({ kind }) => kind === "secret-door");
  return wallJob.value === "swing" || wallJob.value === "lock" ? wallNear(at, isDoor) : wallNear(at);
}

function showTargets(walls: readonly Wall[]): void {
  sketch.value = { lines: walls.map(({ from, to }) => [from, to]), destructive: wallJob.value === "erase" };
}

function workOn(walls: readonly Id[]): Promise<boolean> {
  if (wallJob.value === "erase") return send({ type: "remove-walls", walls });
  return send({ type: "change-walls", walls, kind: wallJob.value === "reveal" ? "door" : wallKind.value });
}

function workAt(at: Touch): void {
  const [door, wall] = targetAt(at) ?? [];
  if (!door || !wall) return;
  if (wallJob.value === "swing") void send({ type: "set-door", door, open: !wall.open });
  else if (wallJob.value === "lock") void send({ type: "set-door", door, locked: !wall.locked });
  else void workOn([door]);
}

export const walling: Handling = {
  hover(at) {
    if (wallJob.value === "draw") {
      const end = endAt(at);
      showSegment(chain.value?.last ?? end, end);
    } else if (wallJob.value === "repressurise") sketch.value = { squares: [at.square] };
    else {
      const found = targetAt(at);
      showTargets(found ? [found[1]] : []);
    }
  },
  tap(at) {
    if (wallJob.value === "draw") extendChain(endAt(at));
    else if (wallJob.value !== "repressurise") workAt(at);
    else if (onMap(scene.value, at.square)) void send({ type: "repressurise", at: at.square });
  },
  drag(start) {
    if (wallJob.value === "draw") return drawing(endAt(start));
    return wallJob.value === "erase" || wallJob.value === "change"
      ? sweep(start, targetAt, showTargets, workOn)
      : undefined;
  },
  backOut() {
    sketch.value = null;
    return letGo(chain);
  },
  layers: () => [
    penLayer((pen) => {
      if (chain.value) pen.circle(...onBoard(chain.value.last), 13).stroke({ color: COLOURS.accent, width: 4 });
    }),
  ],
};
