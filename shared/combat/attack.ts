import { squareOf } from "../board/space.ts";
import { captiveOf, incapacity, liftFrom, suffersFrom } from "../creature/conditions.ts";
import { answerOf, ask, DONE, type FrameRules, type Progress, type Reply, WAIT } from "../engine/frames.ts";
import { type Game, tell } from "../engine/game.ts";
import { attempt } from "../engine/refusal.ts";
import { gravityForbids } from "../environment/gravity.ts";
import type { Creature } from "../model/creature.ts";
import { type AttackFrame, NO_HIT, type Offer, type Outcome } from "../model/flow.ts";
import { DODGING, phrase, type Sum, sumOf } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { playerOf, type Table } from "../model/table.ts";
import { isUnseenBy, witnessOf } from "../view/witness.ts";
import { landBlow, spendShot } from "./blows.ts";
import { attackTerms, type Clash, clashOf, isRanged, isSpent, lands } from "./clash.ts";
import { defenceOffers, dodgeTerms } from "./defence.ts";
import { exposureTo } from "./exposure.ts";
import { provokedByDodge } from "./threat.ts";
import { costed, spendTp } from "./time-points.ts";

/** The attack as it stands now, or undefined if an edit or an earlier blow has made it impossible. */
function liveClash(table: Table, frame: AttackFrame): Clash | undefined {
  const clash = attempt(() => clashOf(table, frame));
  if (!clash.ok) return undefined;
  const { attacker } = clash.value;
  const isStopped = incapacity(attacker) || gravityForbids(squareOf(table, attacker).gravity, "attack", attacker);
  return isStopped ? undefined : clash.value;
}

function tellRoll(game: Game, clash: Clash, verb: string, sum: Sum): void {
  const { attacker, target } = clash;
  tell(game, {
    kind: "result",
    text: phrase`${attacker} ${verb} ${target}.`,
    unseen: phrase`Something unseen ${verb} ${target}.`,
    sums: [sum],
    cue: { kind: isRanged(clash) ? "shot" : "strike", who: attacker.id, at: target.id },
  });
}

function dodges(game: Game, { table, target }: Clash, attackTotal: number, tp: number): boolean {
  const dodge = sumOf(target, "Dodge", [["d100", game.dice.roll(100, target.id)], ...dodgeTerms(table, target)]);
  const dodged = dodge.total >= attackTotal;
  tell(game, {
    kind: "result",
    text: dodged ? phrase`${target} dodges.` : phrase`${target} fails to dodge.`,
    ...costed(tp),
    sums: [dodge],
    ...(dodged && { cue: { kind: "word", who: target.id, text: "Dodged" } }),
  });
  return dodged;
}

function rollAttack(game: Game, clash: Clash, defence: Reply): Outcome {
  const { attacker, target, arm } = clash;
  const face = game.dice.roll(100, attacker.id);
  const attack = sumOf(attacker, "Attack", [["d100", face], ...attackTerms(clash)]);
  const onTarget = lands(clash, face);
  const critical = face >= game.table.settings.criticalFrom;

  if (isSpent(target)) target.caughtSpent = true;
  target.sneak = null;
  if (suffersFrom(target, "feinted", attacker)) liftFrom(target, "feinted", attacker.id);
  spendShot(game, clash);
  const dodging = defence.answer === "dodge";
  const blocked = defence.answer === "block";
  const hits = critical ? "lands a critical on" : "hits";
  tellRoll(game, clash, onTarget ? (dodging ? "is on target against" : hits) : "misses", attack);
  if (blocked)
    tell(game, {
      kind: "result",
      text: phrase`${target} blocks${onTarget ? "" : " needlessly"}.`,
      ...costed(defence.tp),
    });
  spendTp(game, target, defence.tp);

  if (!onTarget) {
    const cue = { kind: "word", who: target.id, text: "Miss" } as const;
    const text = dodging ? phrase`${target} dodges needlessly.` : [];
    tell(game, { kind: dodging ? "result" : "cue", text, ...(dodging && costed(defence.tp)), cue });
    return NO_HIT;
  }
  if (dodging && dodges(game, clash, attack.total, defence.tp)) return NO_HIT;

  const damageFace = arm.die > 1 ? game.dice.roll(arm.die, attacker.id) : 1;
  return landBlow(game, clash, { face: damageFace, critical, blocked });
}

/** Whoever was asked to defend has lost a prompt, and is told why even if they cannot see the attacker. */
function tellOfLapse(game: Game, { actor, target: targetId, step }: AttackFrame): void {
  const [attacker, target] = [game.table.creatures[actor], game.table.creatures[targetId]];
  if (attacker) tell(game, { kind: "result", text: phrase`${attacker}'s attack is no longer possible.` });
  if (!target || step !== "roll") return;
  const defenders = `side:${target.side}` as const;
  if (attacker && witnessOf(game.table, defenders).sees(attacker)) return;
  tell(game, { kind: "result", text: phrase`The attack on ${target} comes to nothing.`, toldTo: [defenders] });
}

/** A player who was not asked to defend would otherwise think that the table had skipped them. */
function tellIfDefenceless(game: Game, clash: Clash): void {
  const { table, attacker, target } = clash;
  const defenders = `side:${target.side}` as const;
  // The reason may say what the attack is, and from how near.
  if (!playerOf(table, target) || incapacity(target) || isUnseenBy(table, defenders, attacker)) return;
  const defences = defenceOffers(clash).filter(({ answer }) => answer !== "absorb");
  const reason = defences.find(({ answer }) => answer === "block")?.barred;
  if (!reason || defences.some(({ barred }) => !barred)) return;
  const line = { kind: "result", text: phrase`${target} can neither dodge nor block. ${reason}` } as const;
  // A line for one seat travels apart from the rest, and would lose its place in the log.
  tell(game, { ...line, toldTo: [defenders] });
  tell(game, { ...line, only: [] });
}

function advance(game: Game, scene: Scene, frame: AttackFrame): Progress {
  if (frame.step === "finish") return { next: "done", outcome: frame.result };
  const clash = liveClash(game.table, frame);
  if (!clash) {
    tellOfLapse(game, frame);
    return DONE;
  }
  const { attacker, target, arm } = clash;
  if (frame.step === "ask") {
    const { manoeuvre } = frame;
    ask(game, scene, {
      kind: "defence",
      creature: target.id,
      about: attacker.id,
      cause: arm.name,
      ...(manoeuvre && { manoeuvre }),
    });
    frame.step = "roll";
    return { next: "again" };
  }

  const defence = answerOf(scene);
  if (defence === "open") return WAIT;
  if (defence === "none") return DONE;
  const captive = defence.answer === "human-shield" ? captiveOf(game.table, target) : undefined;
  if (captive) {
    tell(game, { kind: "result", text: phrase`${target} hauls ${captive} into the way.`, ...costed(defence.tp) });
    spendTp(game, target, defence.tp);
    frame.shield = captive.id;
    frame.step = "ask";
    return { next: "again" };
  }
  if (defence.answer === "absorb") tellIfDefenceless(game, clash);
  const provoked = (): Creature[] =>
    defence.answer === "dodge" ? provokedByDodge(game.table, target, attacker.id) : [];
  const atHand = provoked();
  frame.result = rollAttack(game, clash, defence);
  frame.step = "finish";

  // A Dodge provokes once the attack has resolved. A knockback can take it out of someone's reach, but adds nobody.
  const others = provoked().filter((enemy) => atHand.includes(enemy));
  const exposure = exposureTo(target, others, DODGING);
  return exposure ? { next: "push", frame: exposure } : { next: "again" };
}

function offers(table: Table, frame: AttackFrame): Offer[] {
  const clash = liveClash(table, frame);
  return clash ? defenceOffers(clash) : [];
}

export const attackFrame: FrameRules<AttackFrame> = { advance, offers };
