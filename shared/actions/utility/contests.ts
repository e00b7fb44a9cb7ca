import { lineOfSquares } from "../../board/shapes.ts";
import { distance, sceneAround } from "../../board/space.ts";
import { squareAt } from "../../board/squares.ts";
import { againstWeapon } from "../../combat/clash.ts";
import { wallop as landWallop, WALLOP_UPKEEP_SP, wallopDamage } from "../../combat/passing-time.ts";
import { rangeOf } from "../../combat/threat.ts";
import { afflict, conditionOf, has, inflict, liftFrom } from "../../creature/conditions.ts";
import { looseItems, mainArm, meleeArm } from "../../creature/gear.ts";
import { checkRoomForItem, stow, takeFrom } from "../../creature/inventory.ts";
import { type Check, opposedBy, settleCheck } from "../../engine/checks.ts";
import { type Game, tell } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { meetSurroundings } from "../../environment/surroundings.ts";
import { proneWarnings } from "../../environment/warnings.ts";
import type { Creature } from "../../model/creature.ts";
import type { Item } from "../../model/item.ts";
import { phrase } from "../../model/log.ts";
import { isRainy } from "../../model/surroundings.ts";
import type { Action, Use } from "../action.ts";
import { knockDownWarnings } from "../movement/fall-warnings.ts";
import { asPieces, otherOf, otherWithin, pieceAmong, targetOf } from "../targets.ts";

// Manoeuvres that are one check and no attack.

interface Contest
  extends Pick<Action, "id" | "name" | "icon" | "summary" | "family" | "tp" | "sp" | "pieces" | "ready" | "warnings"> {
  readonly verb: string;
  /** Refuses a target that it cannot be tried on. */
  target(use: Use): Creature;
  roll(actor: Creature, target: Creature): Check;
  /** What the log says of the target when it works, and when it does not. */
  readonly words: readonly [works: string, fails: string];
  whatever?(game: Game, use: Use): void;
  works(game: Game, use: Use, target: Creature): void;
}

function contest({ verb, target, roll, words, whatever, works, ...rest }: Contest): Action {
  return {
    ...rest,
    group: "Utility",
    provokes: true,
    aimsAt: "enemy",
    check: target,
    roll: (use) => roll(use.actor, target(use)),
    announce: (use) => phrase`${use.actor} ${verb} ${target(use)}.`,
    resolve(game, use) {
      const other = target(use);
      const check = roll(use.actor, other);
      const isSave = check.roller === other;
      const [worked, failed] = [phrase`${other} ${words[0]}.`, phrase`${other} ${words[1]}.`];
      const passed = isSave ? settleCheck(game, check, failed, worked) : settleCheck(game, check, worked, failed);
      whatever?.(game, use);
      if (passed !== isSave) works(game, use, other);
      return undefined;
    },
  };
}

export const tackle = contest({
  id: "tackle",
  name: "Tackle",
  icon: "american-football-player",
  summary: "Go prone. A neighbour passes Balance against your Bodyguard, or goes down with you.",
  tp: 1,
  sp: 25,
  verb: "goes down in a tackle on",
  ready({ actor }) {
    if (has(actor, "climbing")) refuse(`${actor.name} is climbing, and cannot go prone.`);
  },
  warnings: (use) => [...proneWarnings(use.table, use.actor), ...knockDownWarnings(use, targetOf(use))],
  target: (use) => otherWithin(use, 1),
  roll: (actor, target) => ({ roller: target, ability: "balance", dc: opposedBy(actor, "bodyguard") }),
  words: ["is knocked prone", "stays up"],
  whatever(game, { actor }) {
    actor.stance = "prone";
    meetSurroundings(game, actor, true);
  },
  works(_game, _use, target) {
    target.stance = "prone";
  },
});

export const wallop = contest({
  id: "wallop",
  name: "Wallop",
  icon: "punch-blast",
  summary: `An enemy in reach passes Perception against your weapon modifier, or is distracted and takes a tenth of your weapon's damage each round, for ${WALLOP_UPKEEP_SP} SP a round, until you do something else.`,
  tp: 3,
  sp: 50,
  verb: "wallops",
  target: (use) => otherWithin(use, rangeOf(use.table, use.actor, meleeArm(use.actor))),
  roll: (actor, target) => ({ roller: target, ability: "perception", dc: againstWeapon(actor, meleeArm(actor)) }),
  words: ["is overwhelmed, and distracted", "sees it coming"],
  works(game, { actor }, target) {
    const amount = wallopDamage(actor);
    // It takes over from any Wallop under way, whose distraction nothing would otherwise end.
    const earlier = conditionOf(target, "walloped")?.source;
    if (earlier) liftFrom(target, "distracted", earlier);
    afflict(target, { name: "walloped", source: actor.id, amount });
    afflict(target, { name: "distracted", source: actor.id });
    landWallop(game, actor, target, amount);
  },
});

function onBelt(creature: Creature): Item[] {
  return looseItems(creature).filter(({ slot }) => slot === "belt");
}

function prize(use: Use): Item {
  const target = otherWithin(use, 1);
  checkRoomForItem(use.actor);
  return pieceAmong(
    use,
    onBelt(target),
    `${target.name} has nothing like that in view, other than what it holds or wears.`,
  );
}

export const steal = contest({
  id: "steal",
  name: "Steal",
  icon: "robber-hand",
  summary: "A neighbour passes Perception against your weapon modifier, or loses an item from its belt to you.",
  tp: 1,
  sp: 50,
  verb: "tries to steal from",
  pieces: (use) => asPieces(onBelt(targetOf(use))),
  target: (use) => prize(use) && targetOf(use),
  roll: (actor, target) => ({ roller: target, ability: "perception", dc: againstWeapon(actor, mainArm(actor)) }),
  words: ["is robbed", "notices in time"],
  works(game, use, target) {
    tell(game, { kind: "result", text: phrase`${use.actor} has the ${prize(use).name}.` });
    stow(game, use.actor, takeFrom(target, prize(use), 1), "belt");
  },
});

export const feint = contest({
  id: "feint",
  name: "Feint",
  icon: "duality-mask",
  summary:
    "Pass Deception against the weapon modifier of an enemy in range. It cannot Dodge or Block your next attack on it, this round or next.",
  tp: 1,
  sp: 50,
  verb: "feints at",
  target: (use) => otherWithin(use, rangeOf(use.table, use.actor, mainArm(use.actor))),
  roll: (actor, target) => ({ roller: actor, ability: "deception", dc: againstWeapon(target, mainArm(target)) }),
  words: ["is fooled", "is not fooled"],
  works: (_game, { actor }, target) => void inflict(target, { name: "feinted", source: actor.id, rounds: 2 }),
});

const EARSHOT_METRES = 30;
const EARSHOT_IN_RAIN = 24;

function listener(use: Use): Creature {
  const { scene, actor } = use;
  const target = otherOf(use);
  const earshot = isRainy(scene.weather.sky) ? EARSHOT_IN_RAIN : EARSHOT_METRES;
  if (distance(scene, actor, target) > earshot) refuse(`${target.name} is out of earshot, which is ${earshot} m.`);
  if (lineOfSquares(actor.at, target.at).some((at) => squareAt(sceneAround(use.table, actor), at).air === "vacuum"))
    refuse("No sound crosses a vacuum.");
  return has(target, "deafened") || has(target, "unconscious") ? refuse(`${target.name} cannot hear.`) : target;
}

const MIND_GAMES = {
  family: "Mind Games",
  tp: 1,
  sp: 50,
  target: listener,
  roll: (actor: Creature, target: Creature): Check => ({
    roller: target,
    ability: "composure",
    dc: opposedBy(actor, "intimidation"),
  }),
};

export const taunt = contest({
  ...MIND_GAMES,
  id: "taunt",
  name: "Taunt",
  icon: "shouting",
  summary: "An enemy in earshot passes Composure against your Intimidation, or is enraged.",
  verb: "taunts",
  words: ["is enraged", "keeps its temper"],
  works: (_game, _use, target) => afflict(target, { name: "enraged" }),
});

export const discourage = contest({
  ...MIND_GAMES,
  id: "discourage",
  name: "Discourage",
  icon: "terror",
  summary: "An enemy in earshot passes Composure against your Intimidation, or cannot come nearer this round.",
  verb: "threatens",
  words: ["is discouraged", "is not cowed"],
  works: (_game, { actor }, target) => void inflict(target, { name: "discouraged", source: actor.id, rounds: 1 }),
});
