import { groundUnder, occupantAt } from "../../board/space.ts";
import { firstStride, stepFrom, walkerOf, wayBetween } from "../../board/steps.ts";
import { exposureTo } from "../../combat/exposure.ts";
import { leftBehind } from "../../combat/threat.ts";
import { incapacity } from "../../creature/conditions.ts";
import { DONE, type FrameRules, type Progress } from "../../engine/frames.ts";
import { type Game, show, tell } from "../../engine/game.ts";
import { lookUp, samePoint } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import type { ActionFrame, MoveFrame } from "../../model/flow.ts";
import { phrase } from "../../model/log.ts";
import type { Scene } from "../../model/scene.ts";

export function startMove(mover: Creature, { path, offered, order }: ActionFrame, provokes: boolean): MoveFrame {
  if (mover.stance === "crouching") mover.stance = "standing";
  return { kind: "move", actor: mover.id, path, reached: 0, provokes, action: order.action, offered };
}

/** A move that ends inside someone, because it was cut short or they were unseen, backs off to the last free square. */
export function backOffToFreeSquare({ table }: Game, mover: Creature, frame: MoveFrame): void {
  while (frame.reached > 0 && occupantAt(table, mover, mover.at, mover.altitude)) {
    frame.reached -= 1;
    mover.at = frame.path[frame.reached] ?? mover.at;
  }
}

export function isOnPath(mover: Creature, { path, reached }: MoveFrame): boolean {
  const expected = path[reached];
  return expected !== undefined && samePoint(mover.at, expected);
}

/** Walks square by square until the path ends, something is in the way, or a step would provoke someone new. */
function walk(game: Game, scene: Scene, mover: Creature, frame: MoveFrame): Creature[] {
  const walker = walkerOf(game.table, mover);
  for (const next of frame.path.slice(frame.reached + 1)) {
    if (incapacity(mover)) break;
    const stride = stepFrom(walker, firstStride(game.table, mover), wayBetween(mover.at, next));
    if (!stride) break;
    const leaving = frame.provokes ? leftBehind(game.table, mover, mover.at, next) : [];
    const provoked = leaving.filter((enemy) => !frame.offered.includes(enemy.id));
    if (provoked.length > 0) return provoked;
    mover.at = next;
    mover.altitude = stride.level - groundUnder(scene, next, mover.size).height;
    frame.reached += 1;
  }
  return [];
}

function advance(game: Game, scene: Scene, frame: MoveFrame): Progress {
  const mover = lookUp(game.table.creatures, frame.actor);
  // A GM who has put the mover somewhere else has ended its move.
  if (!mover || !isOnPath(mover, frame)) return DONE;

  const from = frame.reached;
  const provoked = walk(game, scene, mover, frame);
  const exposure = exposureTo(mover, provoked, "leaving reach");
  if (!exposure) backOffToFreeSquare(game, mover, frame);
  if (frame.reached > from)
    show(game, { kind: "walk", who: mover.id, path: frame.path.slice(from, frame.reached + 1) });

  if (exposure) {
    frame.offered = [...frame.offered, ...exposure.enemies];
    return { next: "push", frame: exposure };
  }
  if (frame.reached < frame.path.length - 1) {
    tell(game, { kind: "result", text: phrase`${mover} is stopped after ${frame.reached} m.` });
  }
  return DONE;
}

export const moveFrame: FrameRules<MoveFrame> = { advance };
