import { signal } from "@preact/signals";
import { onMap } from "../../shared/board/squares.ts";
import { clamp, type Id, type Point, samePoint } from "../../shared/model/basics.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Wall } from "../../shared/model/scene.ts";
import { scene, send } from "../table/session.ts";
import { sketch, type Tool, type Touch } from "./tool.ts";

/** How near, in squares, the pointer must be to pick a wall. */
const PICK_RANGE = 0.35;

/** Walls snap to grid corners, or with Shift to quarter squares. */
function cornerNear({ exact, shift }: Touch): Point {
  const steps = shift ? 4 : 1;
  const snap = (axis: 0 | 1): number => clamp(Math.round(exact[axis] * steps) / steps, 0, scene.value.size[axis]);
  return [snap(0), snap(1)];
}

export const WALL_JOBS = {
  wall: ["Draw walls", "Drag from corner to corner. Hold Shift for quarter squares."],
  door: ["Draw doors", "Drag across a gap in a wall."],
  swing: ["Open or close a door", "Click a door."],
  lock: ["Lock or unlock a door", "Click a door. Creatures cannot move a locked one."],
  repressurise: ["Repressurise a room", "Click inside a sealed room, once it is closed off from vacuum."],
} as const;
export const wallJob = signal<keyof typeof WALL_JOBS>("wall");

export const wallTool: Tool = {
  name: "wall",
  label: "Walls and doors",
  icon: "brick-wall",
  key: "W",
  gmOnly: true,
  hover(at) {
    const door = wallNear(at, "door")?.[1];
    if (wallJob.value === "wall" || wallJob.value === "door")
      sketch.value = { lines: [[cornerNear(at), cornerNear(at)]] };
    else
      sketch.value =
        wallJob.value === "repressurise" ? { squares: [at.square] } : { lines: door ? [[door.from, door.to]] : [] };
  },
  tap(at) {
    const [door, wall] = wallNear(at, "door") ?? [];
    if (wallJob.value === "repressurise" && onMap(scene.value, at.square))
      void send({ type: "repressurise", at: at.square });
    if (door && wall && wallJob.value === "swing") void send({ type: "set-door", door, open: !wall.open });
    if (door && wall && wallJob.value === "lock") void send({ type: "set-door", door, locked: !wall.locked });
  },
  drag(start) {
    const [from, kind] = [cornerNear(start), wallJob.value];
    if (kind !== "wall" && kind !== "door") return undefined;
    return {
      move(to) {
        sketch.value = { lines: [[from, cornerNear(to)]] };
      },
      end(at) {
        if (!samePoint(from, cornerNear(at))) void send({ type: "add-wall", from, to: cornerNear(at), kind });
      },
    };
  },
};

function gapTo([x, y]: Point, { from, to }: Wall): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = clamp(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.hypot(from[0] + along * dx - x, from[1] + along * dy - y);
}

function wallNear({ exact }: Touch, kind?: Wall["kind"]): [Id, Wall] | undefined {
  const near = Object.entries(scene.value.walls).filter(
    ([, wall]) => (kind ?? wall.kind) === wall.kind && gapTo(exact, wall) <= PICK_RANGE,
  );
  return near.sort(([, a], [, b]) => gapTo(exact, a) - gapTo(exact, b))[0];
}

function markForRemoval(walls: Iterable<Wall>): void {
  sketch.value = { lines: [...walls].map(({ from, to }) => [from, to]), destructive: true };
}

export const eraseTool: Tool = {
  name: "erase",
  label: "Erase walls",
  icon: "eraser",
  key: "E",
  gmOnly: true,
  hint: "Click a wall, or drag across several.",
  hover(at) {
    const found = wallNear(at);
    markForRemoval(found ? [found[1]] : []);
  },
  tap(at) {
    const found = wallNear(at);
    if (found) void send({ type: "remove-walls", walls: [found[0]] });
  },
  drag() {
    const swept = new Map<Id, Wall>();
    return {
      move(to) {
        const found = wallNear(to);
        if (found && swept.size < LIMITS.creatures) swept.set(...found);
        markForRemoval(swept.values());
      },
      end() {
        if (swept.size > 0) void send({ type: "remove-walls", walls: [...swept.keys()] });
      },
    };
  },
};
