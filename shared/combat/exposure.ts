import { has } from "../creature/conditions.ts";
import { meleeArm } from "../creature/gear.ts";
import { answerOf, ask, cutIn, DONE, type FrameRules, type Progress, WAIT } from "../engine/frames.ts";
import { type Game, tell } from "../engine/game.ts";
import { whyNot } from "../engine/refusal.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { attackWith, type ExposureFrame, NO_HIT, type Offer, type Strike } from "../model/flow.ts";
import { openingPhrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { clashOf } from "./clash.ts";
import { offerOf } from "./defence.ts";
import { costed, spendTp } from "./time-points.ts";

/** The window in which these enemies may strike; undefined when there is nobody to ask. */
export function exposureTo(exposed: Creature, enemies: readonly Creature[], cause: string): ExposureFrame | undefined {
  if (enemies.length === 0) return undefined;
  const ids = enemies.map((enemy) => enemy.id);
  return { kind: "exposure", step: "ask", actor: exposed.id, enemies: ids, cause, outcome: NO_HIT };
}

export function exposedStrike(enemy: Creature, target: Creature["id"]): Strike {
  return { actor: enemy.id, target, item: meleeArm(enemy).item?.id ?? null, exposed: true };
}

/** Whether, and for how much, an enemy who threatens the exposed creature could strike it. */
export function strikeOffer(table: Table, enemy: Creature, reason?: string): Offer {
  const tp = table.settings.exposureStrike === "free" ? 0 : meleeArm(enemy).tp;
  return offerOf(table, enemy, "strike", tp, enemy.lacks.includes("attack") ? `${enemy.name} cannot attack.` : reason);
}

/** Those of these enemies who could pay for a strike. */
export function ableToStrike(table: Table, enemies: readonly Creature[]): Creature[] {
  return enemies.filter((enemy) => !strikeOffer(table, enemy).barred);
}

function offers(table: Table, frame: ExposureFrame, enemy: Creature): Offer[] {
  const outOfReach = whyNot(() => clashOf(table, exposedStrike(enemy, frame.actor)));
  const isAlly = lookUp(table.creatures, frame.actor)?.side === enemy.side;
  return [strikeOffer(table, enemy, isAlly ? "They are now on the same side." : outOfReach), { answer: "pass", tp: 0 }];
}

/** Everyone is asked at once. Their strikes then land one by one, in the order of asking. */
function advance(game: Game, scene: Scene, frame: ExposureFrame): Progress {
  const exposed = lookUp(game.table.creatures, frame.actor);
  if (!exposed || has(exposed, "dead")) return DONE;
  if (frame.step === "ask") {
    for (const creature of frame.enemies) {
      ask(game, scene, { kind: "exposure", creature, about: exposed.id, cause: frame.cause });
    }
    const tally = { kind: "exposure", who: exposed.id, to: frame.enemies } as const;
    tell(game, { kind: "cue", text: [], tally, scene: scene.id, where: [exposed.at] });
    frame.step = "strike";
    return { next: "again" };
  }

  const reply = answerOf(scene);
  if (reply === "open") return WAIT;
  if (reply === "none") return { next: "done", outcome: frame.outcome };
  const enemy = lookUp(game.table.creatures, reply.creature);
  if (!enemy || reply.answer !== "strike") return { next: "again" };

  const text = openingPhrase(exposed, frame.cause, enemy);
  tell(game, { kind: "action", text, ...costed(reply.tp), tally: { kind: "opening", who: enemy.id } });
  spendTp(game, enemy, reply.tp);
  enemy.sneak = null;
  cutIn(scene);
  return { next: "push", frame: attackWith(exposedStrike(enemy, exposed.id)) };
}

export const exposureFrame: FrameRules<ExposureFrame> = { advance, offers };
