import { isHackForInformation } from "../actions/miscellaneous/hack.ts";
import { checkGmCanAnswer } from "../actions/support/inbox.ts";
import { takeFromAutopilot } from "../autopilot/piloting.ts";
import { setPassed } from "../combat/rounds.ts";
import { isAble } from "../creature/conditions.ts";
import { openPrompts } from "../engine/frames.ts";
import { creatureNamed, type Game, tell } from "../engine/game.ts";
import { declare, withdraw } from "../engine/queue.ts";
import { refuse } from "../engine/refusal.ts";
import type { Id } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { BY_THE_GM, passPhrase, phrase } from "../model/log.ts";
import { isGmSeat, mayPlay, playerOf, type Seat, sceneOf, type Table } from "../model/table.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import type { Fields } from "../protocol/commands.ts";
import { knownCreature } from "../view/ground.ts";
import { audienceOf } from "../view/knowledge.ts";
import { witnessOf } from "../view/witness.ts";

export const PAUSED = "The table is paused.";
const PROMPT_CLOSED = "That prompt has already closed.";

export function playedBy(table: Table, seat: Seat, id: Id): Creature {
  const creature = knownCreature(table, seat, id);
  return mayPlay(table, seat, creature) ? creature : refuse(`You do not play ${creature.name}.`);
}

/** Whoever plays a creature has taken it from the autopilot. */
function takeOver(game: Game, creature: Creature): void {
  if (creature.pilot.mode !== "acts" || !creature.inFight) return;
  takeFromAutopilot(creature);
  tell(game, { kind: "gm", text: phrase`${creature} is taken off autopilot.`, only: [], stands: true });
}

export function declareOrder(game: Game, { actor, order, suggested }: Fields<"declare">, seat: Seat): void {
  const creature = playedBy(game.table, seat, actor);
  if (game.table.paused) refuse(PAUSED);
  // A Hack is previewed before its command is chosen. One that is declared without any asks for information.
  if ([order, order.extra].some(isHackForInformation)) checkGmCanAnswer(game.table);
  declare(game, sceneOf(game.table, creature), { actor, order, byGm: seat.role === "gm" });
  if (!suggested) takeOver(game, creature);
  // Undo halts the cover for an absent player too, which is no longer the GM's concern once they are back.
  if (seat.role === "player" && creature.pilot.halted) creature.pilot = { ...creature.pilot, halted: false };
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
    setPassed(creature, true);
  }
  game.undoable = true;
  // Whoever may be unseen gets a line of its own, so that a shared line does not count it.
  const isCovert = (creature: Creature): boolean =>
    creature.hidden ||
    creature.sneak !== null ||
    creature.plane !== MATERIAL_PLANE ||
    sceneOf(table, creature).fog !== "off";
  for (const group of [
    passing.filter((creature) => !isCovert(creature)),
    ...passing.filter(isCovert).map((creature) => [creature]),
  ]) {
    const isForPlayer = isGmSeat(table, seat.id) && group.some((creature) => playerOf(table, creature));
    if (group.length > 0) tell(game, { kind: "action", text: passPhrase(group), ...(isForPlayer && BY_THE_GM) });
  }
}

/** Answers name their prompts, so a late one can never land on the next question. */
export function answer(game: Game, { prompts, answer }: Fields<"answer">, seat: Seat): void {
  const { table } = game;
  const open = Object.values(table.scenes).flatMap(openPrompts);
  const { sees } = witnessOf(table, audienceOf(seat));
  const named = open.filter((prompt) => prompts.includes(prompt.id) && sees(creatureNamed(table, prompt.creature)));
  if (named.length === 0) refuse(PROMPT_CLOSED);
  for (const prompt of named) {
    const asked = playedBy(table, seat, prompt.creature);
    const offer = prompt.offers.find((each) => each.answer === answer);
    if (!offer) refuse(`"${answer}" does not answer that prompt.`);
    if (offer.barred) refuse(offer.barred);
    prompt.answer = answer;
    // Which answer it is stays unsaid, since rivals may still have prompts of their own to weigh.
    if (isGmSeat(table, seat.id) && playerOf(table, asked))
      tell(game, { kind: "result", text: phrase`The GM answers for ${asked}.` });
  }
}

export function setAnswers({ table }: Game, { actor, answers }: Fields<"set-answers">, seat: Seat): void {
  const creature = playedBy(table, seat, actor);
  creature.answers = { ...creature.answers, ...answers };
}
