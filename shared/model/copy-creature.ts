import type { Creature } from "./creature.ts";
import { DEFAULT_CREATURE } from "./creature.ts";

// Every intent copies and compares every creature. Both are written out field by field because V8 gives each spread copy
// a hidden class of its own, which slows every rule that then reads one. A test keeps the comparison complete.

export function copyCreature(a: Creature): Creature {
  // biome-ignore format: a list of fields
  return {
    id: a.id, name: a.name, side: a.side, icon: a.icon, portrait: a.portrait, playable: a.playable, hidden: a.hidden,
    locked: a.locked, scene: a.scene, at: a.at, size: a.size, altitude: a.altitude, plane: a.plane, stance: a.stance,
    fall: a.fall, sneak: a.sneak, lamp: a.lamp, follows: a.follows, level: a.level, pointBuy: a.pointBuy,
    scores: a.scores, skills: a.skills, traits: a.traits, cybernetics: a.cybernetics, lacks: a.lacks, speed: a.speed,
    dr: a.dr, dt: a.dt, items: a.items, materials: a.materials, powers: a.powers, notes: a.notes, hp: a.hp,
    maxHp: a.maxHp, sp: a.sp, maxSp: a.maxSp, mp: a.mp, maxMp: a.maxMp, tp: a.tp, wounds: a.wounds,
    conditions: a.conditions, breath: a.breath, heliumSince: a.heliumSince, climate: a.climate, veiled: a.veiled,
    answers: a.answers, pilot: a.pilot, inFight: a.inFight, passed: a.passed, longAction: a.longAction,
    actionsThisRound: a.actionsThisRound, actionsThisFight: a.actionsThisFight, lastActed: a.lastActed,
    caughtSpent: a.caughtSpent,
  };
}

export const BLANK_CREATURE: Readonly<Creature> = copyCreature({ id: "", ...DEFAULT_CREATURE });

/** Whether no field has been assigned anything else. */
export function isUntouched(a: Creature, b: Creature): boolean {
  // biome-ignore format: a list of fields
  return (
    a.id === b.id && a.name === b.name && a.side === b.side && a.icon === b.icon && a.portrait === b.portrait &&
    a.playable === b.playable && a.hidden === b.hidden && a.locked === b.locked && a.scene === b.scene &&
    a.at === b.at && a.size === b.size && a.altitude === b.altitude && a.plane === b.plane && a.stance === b.stance &&
    a.fall === b.fall && a.sneak === b.sneak && a.lamp === b.lamp && a.follows === b.follows && a.level === b.level &&
    a.pointBuy === b.pointBuy && a.scores === b.scores && a.skills === b.skills && a.traits === b.traits &&
    a.cybernetics === b.cybernetics && a.lacks === b.lacks && a.speed === b.speed && a.dr === b.dr && a.dt === b.dt &&
    a.items === b.items && a.materials === b.materials && a.powers === b.powers && a.notes === b.notes &&
    a.hp === b.hp && a.maxHp === b.maxHp && a.sp === b.sp && a.maxSp === b.maxSp && a.mp === b.mp &&
    a.maxMp === b.maxMp && a.tp === b.tp && a.wounds === b.wounds && a.conditions === b.conditions &&
    a.breath === b.breath && a.heliumSince === b.heliumSince && a.climate === b.climate && a.veiled === b.veiled &&
    a.answers === b.answers && a.pilot === b.pilot && a.inFight === b.inFight && a.passed === b.passed &&
    a.longAction === b.longAction && a.actionsThisRound === b.actionsThisRound &&
    a.actionsThisFight === b.actionsThisFight && a.lastActed === b.lastActed && a.caughtSpent === b.caughtSpent
  );
}
