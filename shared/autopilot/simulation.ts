import type { Dice } from "../engine/dice.ts";
import { streamDice } from "../engine/dice.ts";
import type { Game } from "../engine/game.ts";
import { newGame } from "../engine/game.ts";
import { refuse, whyNot } from "../engine/refusal.ts";
import { settle } from "../engine/stack.ts";
import { carryOut } from "../intents/carry-out.ts";
import { startFight } from "../intents/fight.ts";
import type { Id } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { NO_PILOT } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { creaturesIn, everyoneAt, newTable } from "../model/table.ts";
import type { ServerIntent } from "../protocol/commands.ts";
import { NO_MEMORY } from "../view/ground.ts";
import type { Task } from "./autopilot.ts";
import { Autopilot, safeIntent } from "./autopilot.ts";
import { isDown, sidesOf, winnerIn } from "./outcome.ts";
export interface FightResult {
  /** Undefined for a draw. */
  readonly winner: string | undefined;
  readonly rounds: number;
  /** Everyone who was down at some point. */
  readonly dropped: ReadonlySet<Id>;
}

const NOBODY: ReadonlySet<Id> = new Set();

/** Each run has its own stream, so a result depends on the seed and the run's number alone. */
export function diceOfRun(seed: number, run: number): Dice {
  const key = new Uint8Array(32);
  new DataView(key.buffer).setFloat64(0, seed);
  let ids = 0;
  return { roll: streamDice(key, run).roll, newId: () => `simulated-${++ids}` };
}

/** One scene with only these creatures in it, all on autopilot and in plain sight. A fight in progress goes on from where it is. */
export function arenaOf(table: Table, scene: Scene, fighters: readonly Id[]): Table {
  const cast = creaturesIn(table, scene).filter(({ id }) => fighters.includes(id));
  if (sidesOf(cast).length < 2) refuse("A forecast needs creatures on at least two sides.");
  const ready = (creature: Creature): Creature => ({
    ...creature,
    hidden: false,
    sneak: null,
    inFight: true,
    // With everyone in plain sight, nobody passes for want of an enemy.
    passed: creature.passed && !creature.pilot.idle,
    pilot: { ...NO_PILOT, mode: "acts", style: creature.pilot.style },
  });
  return {
    ...newTable(table.name, { ...scene, ...NO_MEMORY, fog: "off", marks: {}, stack: [], prompts: [], queue: [] }),
    world: table.world,
    settings: { ...table.settings, fairShare: false },
    creatures: Object.fromEntries(cast.map((creature) => [creature.id, ready(creature)])),
  };
}

/** Whoever has waited longest acts first, so this draws how long each has waited. */
function drawTurnOrder({ table, dice }: Game): void {
  const waiting = [...everyoneAt(table)];
  while (waiting.length > 0) {
    const [drawn] = waiting.splice(dice.roll(waiting.length, "") - 1, 1);
    if (drawn) drawn.lastActed = -waiting.length - 1;
  }
}

/**
 * Plays a fight to its end, by the live table's own rules on one draft. A refusal comes before any change, so the draft survives it.
 * `rival` may play some of the turns instead of the autopilot.
 */
export function playOut(
  arena: Table,
  dice: Dice,
  rival?: (table: Table, task: Task) => ServerIntent | undefined,
): FightResult {
  const game = newGame(arena, { dice, away: NOBODY });
  const { table, scene } = game;
  const creatures = everyoneAt(table);
  if (!scene.fight) startFight(game, { creatures: creatures.map(({ id }) => id) });
  const firstRound = scene.fight?.round ?? 1;
  drawTurnOrder(game);
  settle(game, scene);

  const autopilot = new Autopilot();
  const dropped = new Set<Id>();
  let lastRound = firstRound;
  for (;;) {
    for (const creature of creatures) if (isDown(creature)) dropped.add(creature.id);
    const task = autopilot.nextTask(table, scene, NOBODY);
    if (!task || task.kind === "end") break;
    lastRound = scene.fight?.round ?? lastRound;
    const intent = rival?.(table, task) ?? autopilot.intentFor(table, task);
    if (whyNot(() => carryOut(game, { seat: null, intent }))) carryOut(game, { seat: null, intent: safeIntent(task) });
    settle(game, scene);
    game.notes.length = 0;
  }
  return { winner: winnerIn(table, scene), rounds: lastRound - firstRound + 1, dropped };
}
