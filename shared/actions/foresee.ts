import { endWallop } from "../combat/bonds.ts";
import { suffersFrom } from "../creature/conditions.ts";
import { creatureNamed, type Game, newGame } from "../engine/game.ts";
import { settle, settleByDefault, WITHIN_THE_ROUND } from "../engine/stack.ts";
import { foreseeStart, treadOn } from "../environment/footing.ts";
import { fallForRound } from "../environment/landing.ts";
import { samePoint } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Order } from "../model/flow.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn, sceneOf, type Table } from "../model/table.ts";
import type { Plan, Use } from "./action.ts";
import { beginAction } from "./action-frame.ts";

/** Just short of a critical. */
const GOOD_ROLL = 95;

function gameForeseen(table: Table, actor: Creature): Game {
  let ids = 0;
  const dice = {
    roll: (sides: number, by: string) => (by === actor.id && sides === 100 ? GOOD_ROLL : 1),
    newId: () => `foreseen-${++ids}`,
  };
  return newGame(table, { dice, away: new Set() });
}

/** The table as an action on that creature finds it: starting one ends the actor's own Wallop. */
export function afterTurningTo(table: Table, actor: Creature, target: Creature | undefined): Table {
  if (!target || !suffersFrom(target, "walloped", actor)) return table;
  const game = gameForeseen(table, actor);
  endWallop(game, creatureNamed(game.table, target.id));
  return game.table;
}

/** Plays on a draft, in which nobody reacts. */
function playedWith({ table, actor }: Use, play: (game: Game, scene: Scene) => void): Game {
  const game = gameForeseen(table, actor);
  const scene = sceneOf(game.table, actor);
  for (const creature of creaturesIn(game.table, scene)) {
    creature.answers = { defence: "absorb", exposure: "pass", interrupt: "pass" };
    // Another side's true HP is not known, and a guess must not decide that it drops.
    if (creature.veiled) creature.hp = Infinity;
  }
  scene.prompts = [];
  play(game, scene);
  for (const creature of creaturesIn(game.table, scene)) {
    if (creature.veiled) creature.hp = table.creatures[creature.id]?.hp ?? 0;
  }
  return game;
}

function playedOut(use: Use, plan: Plan): Game {
  const { actor, order, byPlayer } = use;
  return playedWith(use, (game, scene) => {
    beginAction(game, scene, { actor: actor.id, order, byGm: !byPlayer }, plan);
    settleByDefault(game, scene, WITHIN_THE_ROUND);
  });
}

/** A fragile floor gives way as an action starts. This is the same use, from where that leaves everyone. */
export function afterCollapse(use: Use): Use {
  if (foreseeStart(use.table, use.actor).table === use.table) return use;
  const { table } = playedWith(use, (game, scene) => {
    treadOn(game, creatureNamed(game.table, use.actor.id), true);
    settle(game, scene, WITHIN_THE_ROUND);
  });
  const actor = creatureNamed(table, use.actor.id);
  return { ...use, table, scene: sceneOf(table, actor), actor };
}

/** After how many steps a walk would be stopped, and the table then. Undefined if it is not, or its walker is flung off it. */
export function foreseeStop(use: Use, plan: Plan): { readonly table: Table; readonly steps: number } | undefined {
  const { table, notes } = playedOut(use, plan);
  // The line that tells of a stop is the only result that is placed along the whole path.
  if (!notes.some(({ kind, where }) => kind === "result" && where === plan.path)) return undefined;
  const walks = notes.flatMap(({ cue }) => (cue?.kind === "walk" && cue.who === use.actor.id ? [cue.path] : []));
  const steps = walks.reduce((sum, path) => sum + path.length - 1, 0);
  const end = plan.path[steps];
  return end && samePoint(end, creatureNamed(table, use.actor.id).at) ? { table, steps } : undefined;
}

/** The table as it would be if an order went well and nobody reacted: what its dual-wield extra is chosen against. */
export function foresee(use: Use, plan: Plan): Table {
  return playedOut(use, plan).table;
}

/** The actor after the same, once any fall that it began is over. */
export function foreseeLanding(use: Use, plan: Plan): Creature {
  const game = playedOut(use, plan);
  const faller = creatureNamed(game.table, use.actor.id);
  while (faller.fall) fallForRound(game, faller);
  return faller;
}

/** An item that the main action is yet to bring has no id, so the extra that is chosen against `foreseen` names it. */
export function withKnownItem(extra: Order, actor: Creature, foreseen: Creature): Order {
  const isNew = !actor.items.some(({ id }) => id === extra.item);
  const item = isNew && foreseen.items.find(({ id }) => id === extra.item);
  return item ? { ...extra, item: item.name } : extra;
}
