import { DONE, type FrameRules, type Progress } from "../engine/frames.ts";
import { type Game, tell } from "../engine/game.ts";
import { attempt } from "../engine/refusal.ts";
import { lookUp } from "../model/basics.ts";
import type { FollowUpFrame } from "../model/flow.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { beginAction } from "./action-frame.ts";
import { actionNamed } from "./catalogue.ts";
import { planDeclaration } from "./plan.ts";

/** One that has become impossible costs nothing. Only the side that planned it reads the reason. */
function advance(game: Game, scene: Scene, frame: FollowUpFrame): Progress {
  const actor = lookUp(game.table.creatures, frame.actor);
  if (!actor || frame.begun) return DONE;
  frame.begun = true;
  const plan = attempt(() => planDeclaration(game.table, frame, frame.occasion));
  if (plan.ok) {
    beginAction(game, scene, frame, plan.value, frame.occasion);
    return { next: "again" };
  }
  const bare = phrase`${actor} cannot follow with ${actionNamed(frame.order.action).name}.`;
  // A hack's reason may rest on what the hacker sees and on its victim's sheet, and no one side knows both.
  const isOwnPlan = !frame.byGm && frame.occasion !== "hacked";
  tell(game, { kind: "result", text: isOwnPlan ? [...bare, ` ${plan.reason}`] : bare, toOthers: bare });
  return DONE;
}

export const followUpFrame: FrameRules<FollowUpFrame> = { advance };
