import { squareOf } from "../board/space.ts";
import { turnAttention } from "../combat/bonds.ts";
import { exposureTo } from "../combat/exposure.ts";
import { mayInterruptOnTheCount } from "../combat/fair-share.ts";
import { countAction, setPassed } from "../combat/rounds.ts";
import { threatsTo } from "../combat/threat.ts";
import { costed, spendTp } from "../combat/time-points.ts";
import { has, incapacity } from "../creature/conditions.ts";
import { DONE, type FrameRules, type Progress } from "../engine/frames.ts";
import { creatureNamed, type Game, tell } from "../engine/game.ts";
import { attempt, whyNot } from "../engine/refusal.ts";
import { treadOn } from "../environment/footing.ts";
import { gravityForbids } from "../environment/gravity.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { type ActionFrame, type Declaration, type Frame, NO_HIT, type Occasion } from "../model/flow.ts";
import { BY_THE_GM, goingOnPhrase, type Phrase, phrase, type Sum } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { playerOf } from "../model/table.ts";
import { breakCover, onTheQuiet } from "../sight/sneaking.ts";
import { type Action, nameInUse, nounInUse, type Plan, type Use } from "./action.ts";
import { actionNamed } from "./catalogue.ts";
import { canBeDone, checkPossible, useOf } from "./plan.ts";

function gravitySurcharge(actor: Creature, { tp, multiplier }: Plan): { sums?: Sum[] } {
  if (multiplier === 1 || tp === 0) return {};
  const terms = [
    ["listed", tp / multiplier],
    ["gravity", `×${multiplier}`],
  ] as const;
  return { sums: [{ of: actor.id, label: "TP", terms, total: tp }] };
}

const OCCASION_WORDS = { extra: "As an extra, ", hacked: "Under the hack, ", reaction: "" } as const;

/**
 * An order is accepted on what its player knows, and the true table may not allow it. It then starts and is lost.
 * A refusal now would give the secret away for free, and would fall on whichever intent let a waiting order start.
 */
function announcement(action: Action, use: Use, plan: Plan): Phrase {
  const text = attempt(() => action.announce(use, plan));
  return text.ok ? text.value : phrase`${use.actor} starts the ${nounInUse(action, use.order)}.`;
}

/** Costs are paid as an action starts, win or lose. */
export function beginAction(
  game: Game,
  scene: Scene,
  { actor: id, order, byGm }: Declaration,
  plan: Plan,
  occasion?: Occasion,
): void {
  const actor = creatureNamed(game.table, id);
  const action = actionNamed(order.action);
  const text = announcement(action, useOf(game.table, actor, order), plan);
  const tp = plan.isLong ? Math.min(actor.tp, plan.tp) : plan.tp;
  const lead = occasion && OCCASION_WORDS[occasion];
  const toGo = plan.isLong ? [` It takes ${plan.tp} TP in all.`] : [];
  tell(game, {
    kind: "action",
    text: [...(lead ? [lead] : []), ...text, ...toGo],
    ...costed(tp, plan.sp, plan.mp),
    ...gravitySurcharge(actor, plan),
    ...(byGm && !occasion && playerOf(game.table, actor) && BY_THE_GM),
    ...(action.quiet ? onTheQuiet(game.table, actor) : breakCover(actor)),
    // Its main action may have brought it into the sight of someone whom this one fells.
    ...(occasion === "extra" && !action.quiet && { showsItself: id }),
    ...(plan.path.length > 0 && { where: plan.path, glimpsed: phrase`${actor} moves.` }),
  });
  // An Interrupt cannot wait its turn, so it is free of the count when it would use an action held for someone else.
  const isCountedReaction = occasion === "reaction" && mayInterruptOnTheCount(game.table, scene, game.away, actor);
  turnAttention(game, actor);
  if (!occasion) {
    game.undoable = true;
    setPassed(actor, false);
  }
  actor.sp -= plan.sp;
  actor.mp -= plan.mp;
  spendTp(game, actor, tp);
  if (!action.uncounted && (!occasion || isCountedReaction)) countAction(game.table, scene, actor);
  const way = { path: plan.path, ...(plan.guessFrom !== undefined && { guessFrom: plan.guessFrom }) };
  if (plan.isLong) actor.longAction = { order, byGm, ...way, tp: plan.tp, paid: tp };
  const scraped = treadOn(game, actor, false);
  const step = plan.provokes ? "provoke" : "interrupt";
  scene.stack.push({
    kind: "action",
    step,
    actor: id,
    order,
    byGm,
    ...way,
    offered: [],
    outcome: NO_HIT,
    spoiled: false,
    scraped,
    isLong: plan.isLong,
  });
}

type Step = (game: Game, action: Action, use: Use, frame: ActionFrame) => Frame | undefined;

const provoke: Step = (_game, action, { table, actor, order }, frame) => {
  const enemies = threatsTo(table, actor);
  frame.step = "interrupt";
  frame.offered = enemies.map((enemy) => enemy.id);
  return exposureTo(actor, enemies, `their ${nameInUse(action, order)}`);
};

const offerInterrupt: Step = (_game, action, use, frame) => {
  if (frame.isLong && use.actor.longAction && !canBeDone(action, use)) {
    // It is lost now, rather than after rounds of paying for it.
    use.actor.longAction = null;
    frame.step = "resolve";
    return undefined;
  }
  // Each enemy has one chance at it, and the ground hurts once, however many rounds it takes.
  if (frame.isLong)
    use.actor.longAction &&= { ...use.actor.longAction, offered: frame.offered, scraped: frame.scraped };
  // A long action has now begun. The rest of it happens in the round in which it is paid off.
  frame.step = frame.isLong ? "finish" : "resolve";
  const isOpen = frame.step === "resolve" && use.scene.fight && !whyNot(() => checkPossible(action, use));
  const power = isOpen && action.interruptibleAs?.(use);
  return power ? { kind: "interrupt", step: "ask", actor: use.actor.id, power } : undefined;
};

const resolve: Step = (game, action, use, frame) => {
  const name = nounInUse(action, use.order);
  if (frame.spoiled || !canBeDone(action, use)) {
    // Any other reason could name something that only the GM knows of.
    const { gravity } = squareOf(game.table, use.actor);
    const why = gravityForbids(gravity, action.id, use.actor) ? ` in ${gravity} gravity` : "";
    tell(game, { kind: "result", text: phrase`${use.actor} cannot finish the ${name}${why}, and loses it.` });
    frame.step = "extra";
    return undefined;
  }
  if (frame.cutInto) tell(game, { kind: "action", text: goingOnPhrase(use.actor, name) });
  frame.step = "follow-through";
  const child = action.resolve(game, use, frame);
  frame.outcome = NO_HIT;
  return child;
};

const followThrough: Step = (game, action, use, frame) => {
  frame.step = "extra";
  const victim = lookUp(game.table.creatures, frame.outcome.victim);
  if (victim && !has(victim, "dead") && !incapacity(use.actor)) action.onHit?.(game, use, victim, frame.outcome);
  return undefined;
};

const takeExtra: Step = (_game, _action, { order }, frame) => {
  frame.step = "finish";
  const { actor, byGm } = frame;
  return order.extra && { kind: "follow-up", occasion: "extra", begun: false, actor, order: order.extra, byGm };
};

const STEPS = { provoke, interrupt: offerInterrupt, resolve, "follow-through": followThrough, extra: takeExtra };

function advance(game: Game, _scene: Scene, frame: ActionFrame): Progress {
  const actor = lookUp(game.table.creatures, frame.actor);
  if (!actor || frame.step === "finish") return DONE;
  const child = STEPS[frame.step](game, actionNamed(frame.order.action), useOf(game.table, actor, frame.order), frame);
  return child ? { next: "push", frame: child } : { next: "again" };
}

export const actionFrame: FrameRules<ActionFrame> = { advance };
