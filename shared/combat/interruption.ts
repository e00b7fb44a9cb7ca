import { type Arm, heldArms, UNARMED } from "../creature/gear.ts";
import { answerOf, ask, cutIn, DONE, type FrameRules, type Progress, WAIT } from "../engine/frames.ts";
import type { Game } from "../engine/game.ts";
import { whyNot } from "../engine/refusal.ts";
import { type Id, lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { ActionFrame, InterruptFrame, Offer } from "../model/flow.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn, sceneOf, type Table } from "../model/table.ts";
import { visionByEye } from "../sight/vision.ts";
import { isShownTo } from "../view/knowledge.ts";
import { witnessOf } from "../view/witness.ts";
import { type Clash, clashOf } from "./clash.ts";
import { offerOf } from "./defence.ts";
import { enemiesOf } from "./threat.ts";

export const INTERRUPT = { tp: 1, sp: 50 } as const;

/** The power that this creature is in the middle of starting, if it still stands. */
export function powerInProgress(scene: Scene, user: Id): ActionFrame | undefined {
  const starting = (frame: Scene["stack"][number]): frame is ActionFrame =>
    frame.kind === "action" && frame.actor === user && frame.order.action === "use-power" && frame.step === "resolve";
  const frame = scene.stack.findLast(starting);
  return frame?.spoiled ? undefined : frame;
}

export function interruptingClash(table: Table, enemy: Creature, target: Id, { item }: Arm): Clash {
  return clashOf(table, { actor: enemy.id, target, item: item?.id ?? null, exposed: false });
}

/** The weapon in hand, or the bare hand, that reaches the power's user. */
export function interruptingArm(table: Table, enemy: Creature, target: Id): Arm | undefined {
  const reaches = (arm: Arm): boolean => !whyNot(() => interruptingClash(table, enemy, target, arm));
  return [...heldArms(enemy), UNARMED].find(reaches);
}

/** A player's view holds too little to tell what the GM's creatures see, so there they are taken to see it. */
function isSeenBy(table: Table, { side, hidden }: Creature, user: Creature): boolean {
  const scene = sceneOf(table, user);
  if (isShownTo(table, `side:${side}`, scene.id)) return witnessOf(table, `side:${side}`).sees(user);
  if (scene.fog === "off" || scene.fogged) return true;
  // Players see who is asked, so what a hidden ally sees must make no difference to one in the open.
  const lookers = creaturesIn(table, scene).filter((each) => each.side === side && (hidden || !each.hidden));
  return visionByEye(table, scene, lookers).covers(user);
}

/** A player who was asked about what they cannot see would learn that something is there, and could shoot it. */
function enemiesToAsk(table: Table, user: Creature): Creature[] {
  return enemiesOf(table, user).filter(
    (enemy) => interruptingArm(table, enemy, user.id) && isSeenBy(table, enemy, user),
  );
}

/** Those who could Interrupt a power that this creature started now. Another side's SP are not known. */
export function interruptersOf(table: Table, user: Creature): Creature[] {
  return enemiesToAsk(table, user).filter(
    (enemy) => (enemy.veiled || enemy.sp >= INTERRUPT.sp) && !offerOf(table, enemy, "interrupt", INTERRUPT.tp).barred,
  );
}

function offers(table: Table, frame: InterruptFrame, enemy: Creature): Offer[] {
  const reason =
    (powerInProgress(sceneOf(table, enemy), frame.actor) ? undefined : "It has already failed.") ??
    (interruptingArm(table, enemy, frame.actor) ? undefined : "Out of range.") ??
    (enemy.sp < INTERRUPT.sp ? `Needs ${INTERRUPT.sp} SP.` : undefined);
  return [offerOf(table, enemy, "interrupt", INTERRUPT.tp, reason), { answer: "pass", tp: 0 }];
}

/** Enemies in range are asked together. Each who says yes takes the Interrupt action, there and then. */
function advance(game: Game, scene: Scene, frame: InterruptFrame): Progress {
  const user = lookUp(game.table.creatures, frame.actor);
  if (!user) return DONE;
  if (frame.step === "ask") {
    for (const enemy of enemiesToAsk(game.table, user)) {
      ask(game, scene, { kind: "interrupt", creature: enemy.id, about: user.id, cause: frame.power });
    }
    frame.step = "act";
    return { next: "again" };
  }
  const reply = answerOf(scene);
  if (reply === "open") return WAIT;
  if (reply === "none") return DONE;
  const enemy = lookUp(game.table.creatures, reply.creature);
  if (!enemy || reply.answer !== "interrupt") return { next: "again" };
  const item = interruptingArm(game.table, enemy, user.id)?.item?.id ?? "unarmed";
  const order = { action: "interrupt", target: user.id, item };
  cutIn(scene);
  return {
    next: "push",
    frame: { kind: "follow-up", occasion: "reaction", begun: false, actor: enemy.id, order, byGm: true },
  };
}

export const interruptFrame: FrameRules<InterruptFrame> = { advance, offers };
