import { exposureTo } from "../combat/exposure.ts";
import { countAction } from "../combat/rounds.ts";
import { threatsTo } from "../combat/threat.ts";
import { costed, spendTp } from "../combat/time-points.ts";
import { DONE, type FrameRules, type Progress } from "../engine/frames.ts";
import { creatureNamed, type Game, tell } from "../engine/game.ts";
import { whyNot } from "../engine/refusal.ts";
import { lookUp } from "../model/basics.ts";
import { type ActionFrame, type Declaration, NO_HIT } from "../model/flow.ts";
import { phrase, type Sum } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Plan } from "./action.ts";
import { actionNamed } from "./catalogue.ts";
import { checkPossible, useOf } from "./plan.ts";

function gravitySurcharge({ actor }: Declaration, { tp, multiplier }: Plan): { sums?: Sum[] } {
  if (multiplier === 1 || tp === 0) return {};
  const terms = [
    ["listed", tp / multiplier],
    ["gravity", `×${multiplier}`],
  ] as const;
  return { sums: [{ of: actor, label: "TP", terms, total: tp }] };
}

/** Costs are paid as an action starts, win or lose. */
export function beginAction(game: Game, scene: Scene, declaration: Declaration, plan: Plan): void {
  const actor = creatureNamed(game.table, declaration.actor);
  const action = actionNamed(declaration.order.action);
  const text = action.announce(useOf(game.table, actor, declaration.order), plan);
  tell(game, { kind: "action", text, ...costed(plan.tp, plan.sp), ...gravitySurcharge(declaration, plan) });
  game.undoable = true;
  actor.passed = false;
  actor.sp -= plan.sp;
  spendTp(game, actor, plan.tp);
  if (!action.uncounted) countAction(scene, actor);
  const step = plan.provokes ? "provoke" : "resolve";
  scene.stack.push({ kind: "action", step, ...declaration, path: plan.path, offered: [], outcome: NO_HIT });
}

function advance(game: Game, _scene: Scene, frame: ActionFrame): Progress {
  const actor = lookUp(game.table.creatures, frame.actor);
  if (!actor || frame.step === "finish") return DONE;
  const action = actionNamed(frame.order.action);

  if (frame.step === "provoke") {
    const enemies = threatsTo(game.table, actor);
    frame.step = "resolve";
    frame.offered = enemies.map((enemy) => enemy.id);
    const exposure = exposureTo(actor, enemies, action.name);
    return exposure ? { next: "push", frame: exposure } : { next: "again" };
  }

  const use = useOf(game.table, actor, frame.order);
  const obstacle = whyNot(() => {
    checkPossible(action, use);
    action.check?.(use);
  });
  if (obstacle) {
    // The reason is left out: it could name something that only the GM knows of.
    tell(game, { kind: "result", text: phrase`${actor} cannot finish the ${action.name}, and loses it.` });
    return DONE;
  }
  frame.step = "finish";
  const child = action.resolve(game, use, frame);
  return child ? { next: "push", frame: child } : { next: "again" };
}

export const actionFrame: FrameRules<ActionFrame> = { advance };
