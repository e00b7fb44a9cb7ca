import { isAble } from "../creature/conditions.ts";
import { openPrompts } from "../engine/frames.ts";
import { creatureNamed, type Game, tell } from "../engine/game.ts";
import { declare, withdraw } from "../engine/queue.ts";
import { refuse } from "../engine/refusal.ts";
import { type Id, lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { rollCall } from "../model/log.ts";
import { mayPlay, type Seat, sceneOf, type Table } from "../model/table.ts";
import type { Fields } from "../protocol/commands.ts";
import { withoutHidden } from "../view/knowledge.ts";

const PAUSED = "The table is paused.";
const PROMPT_CLOSED = "That prompt has already closed.";

export function playedBy(table: Table, seat: Seat, id: Id): Creature {
  const creature = creatureNamed(seat.role === "gm" ? table : withoutHidden(table), id);
  return mayPlay(table, seat, creature) ? creature : refuse(`You do not play ${creature.name}.`);
}

export function declareOrder(game: Game, { actor, order }: Fields<"declare">, seat: Seat): void {
  const creature = playedBy(game.table, seat, actor);
  if (game.table.paused) refuse(PAUSED);
  declare(game, sceneOf(game.table, creature), { actor, order, byGm: seat.role === "gm" });
}

export function cancel({ table }: Game, { actor }: Fields<"cancel">, seat: Seat): void {
  withdraw(sceneOf(table, playedBy(table, seat, actor)), actor);
}

export function pass(game: Game, { actors }: Fields<"pass">, seat: Seat): void {
  const { table } = game;
  if (table.paused) refuse(PAUSED);
  const creatures = [...new Set(actors)].map((actor) => playedBy(table, seat, actor));
  const passing = creatures.filter((creature) => !creature.passed);
  for (const creature of creatures) {
    const scene = sceneOf(table, creature);
    if (!scene.fight) refuse("There is no fight to pass in.");
    if (!isAble(creature)) refuse(`${creature.name} cannot act, so there is nothing to pass.`);
    withdraw(scene, creature.id);
    creature.passed = true;
  }
  game.undoable = true;
  // The hidden get a line of their own, which players never see.
  for (const hidden of [false, true]) {
    const group = passing.filter((creature) => creature.hidden === hidden);
    if (group.length > 0)
      tell(game, { kind: "action", text: [...rollCall(group), group.length > 1 ? " pass." : " passes."] });
  }
}

/** Answers name their prompts, so a late one can never land on the next question. */
export function answer({ table }: Game, { prompts, answer }: Fields<"answer">, seat: Seat): void {
  const open = Object.values(table.scenes).flatMap(openPrompts);
  const named = open.filter((prompt) => {
    const hidden = lookUp(table.creatures, prompt.creature)?.hidden;
    return prompts.includes(prompt.id) && (seat.role === "gm" || !hidden);
  });
  if (named.length === 0) refuse(PROMPT_CLOSED);
  for (const prompt of named) {
    playedBy(table, seat, prompt.creature);
    const offer = prompt.offers.find((each) => each.answer === answer);
    if (!offer) refuse(`"${answer}" does not answer that prompt.`);
    if (offer.barred) refuse(offer.barred);
    prompt.answer = answer;
  }
}

export function setAnswers({ table }: Game, { actor, answers }: Fields<"set-answers">, seat: Seat): void {
  const creature = playedBy(table, seat, actor);
  creature.answers = { ...creature.answers, ...answers };
}
