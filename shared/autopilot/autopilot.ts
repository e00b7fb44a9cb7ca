import { squaresApart } from "../board/shapes.ts";
import { mayTakeAction, shareOf } from "../combat/fair-share.ts";
import { isAble } from "../creature/conditions.ts";
import { openPrompts } from "../engine/frames.ts";
import type { Id, Point } from "../model/basics.ts";
import { samePoint } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Order, Prompt } from "../model/flow.ts";
import { DEFAULT_ANSWER } from "../model/flow.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import type { PilotIntent, ServerIntent } from "../protocol/commands.ts";
import { knownToPilot } from "./knowledge.ts";
import { fightersIn, isConscious, isDecided, isDown, opponentsOnItsPlane } from "./outcome.ts";
import { inTurnOrder, isPiloted } from "./piloting.ts";
import { chooseAnswer } from "./reactions.ts";
import type { Idea } from "./situation.ts";
import { best } from "./situation.ts";
import { nextIdea } from "./tactics.ts";
/** Among autopilots alone, a fight is called off after so many rounds with no HP lost, or so many in all. */
export const STALEMATE_ROUNDS = 10;
export const MOST_ROUNDS = 100;

/** What the autopilot is ready to do, before it has thought how. */
export type Task =
  | { readonly kind: "answer"; readonly creature: Creature; readonly prompt: Prompt }
  | { readonly kind: "act"; readonly creature: Creature }
  | { readonly kind: "end" };

/** What is always accepted, for when something better was not. */
export function safeIntent(task: Task): ServerIntent {
  if (task.kind === "end") return { type: "fight-decided" };
  const intent: PilotIntent =
    task.kind === "act"
      ? { type: "pass", actors: [task.creature.id] }
      : { type: "answer", prompts: [task.prompt.id], answer: DEFAULT_ANSWER[task.prompt.kind] };
  return { type: "autopilot", intent };
}

/** Those who follow one trail: a side's members on one plane. */
function bandOf({ side, plane }: Creature): string {
  return JSON.stringify([side, plane]);
}

/** The autopilot of one fight. It remembers only where each side last saw an enemy, and when blood was last drawn. */
export class Autopilot {
  readonly #lastSeen = new Map<string, Point>();
  #lull = { hp: Infinity, since: 0 };
  #aloneSince: number | undefined;

  /** Lets a creature's side note where the nearest enemy in its sight stands. */
  look(known: Table, looker: Creature): void {
    const band = bandOf(looker);
    const enemies = opponentsOnItsPlane(known, looker);
    const nearest = best(
      enemies.filter((enemy) => !isDown(enemy)),
      (enemy) => -squaresApart(enemy.at, looker.at),
    );
    const trail = this.#lastSeen.get(band);
    if (nearest) this.#lastSeen.set(band, nearest.at);
    // The one that it was after has fallen there.
    else if (trail && enemies.some((enemy) => samePoint(enemy.at, trail))) this.#lastSeen.delete(band);
  }

  #isStalemate(fighters: readonly Creature[], round: number, isAlone: boolean): boolean {
    const hp = fighters.reduce((sum, creature) => sum + creature.hp, 0);
    const startsAgain = hp < this.#lull.hp || !isAlone || round < this.#lull.since;
    this.#lull = { hp, since: startsAgain ? round : this.#lull.since };
    this.#aloneSince = isAlone ? (this.#aloneSince ?? round) : undefined;
    return round - this.#lull.since >= STALEMATE_ROUNDS || round - (this.#aloneSince ?? round) >= MOST_ROUNDS;
  }

  /** Whose turn it is. This is the referee's part, so it reads the true table; it never decides what anyone does. */
  nextTask(table: Table, scene: Scene, away: ReadonlySet<Id>): Task | undefined {
    const fighters = fightersIn(table, scene);
    const piloted = fighters.filter((creature) => isPiloted(table, creature, away));
    if (!scene.fight || piloted.length === 0) return undefined;
    for (const prompt of openPrompts(scene)) {
      const creature = piloted.find(({ id }) => id === prompt.creature);
      if (creature) return { kind: "answer", creature, prompt };
    }
    if (scene.stack.length > 0) return undefined;
    const isAlone = fighters.every((creature) => piloted.includes(creature) || !isConscious(creature));
    if (isDecided(table, scene) || this.#isStalemate(fighters, scene.fight.round, isAlone)) return { kind: "end" };
    // With everyone stunned nothing would end the round, and with no person in the fight nobody else will.
    if (isAlone && !fighters.some(isAble)) return { kind: "end" };

    const share = shareOf(table, scene, away);
    const ready = inTurnOrder(piloted).filter(({ id }) => !scene.queue.some(({ actor }) => actor === id));
    // One order may wait for a held action, which starts the timer for whoever holds it.
    const creature =
      ready.find((each) => mayTakeAction(share, each)) ?? (scene.queue.length === 0 ? ready[0] : undefined);
    return creature && { kind: "act", creature };
  }

  /** What a creature would do, on what its side knows. Undefined means passing. */
  ideaFor(known: Table, creature: Creature, refused?: readonly Order[]): Idea | undefined {
    this.look(known, creature);
    return nextIdea(known, creature, this.#lastSeen.get(bandOf(creature)), refused);
  }

  /** `refused` has the orders that this very table has already turned down. */
  intentFor(table: Table, task: Task, refused?: readonly Order[]): ServerIntent {
    if (task.kind === "end") return safeIntent(task);
    const { creature } = task;
    const known = knownToPilot(table, creature);
    if (task.kind === "answer") {
      const answer = chooseAnswer(known, creature, task.prompt);
      return { type: "autopilot", intent: { type: "answer", prompts: [task.prompt.id], answer } };
    }
    const idea = this.ideaFor(known, creature, refused);
    return idea
      ? { type: "autopilot", intent: { type: "declare", actor: creature.id, order: idea.order } }
      : safeIntent(task);
  }
}
