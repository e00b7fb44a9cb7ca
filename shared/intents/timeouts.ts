import { deciderOf, GM } from "../combat/fair-share.ts";
import { waitOf } from "../combat/waiting.ts";
import { cautiousAnswer, openPrompts } from "../engine/frames.ts";
import { type Game, tell } from "../engine/game.ts";
import { ANSWER_NAMES } from "../model/answer-names.ts";
import { type Id, lookUp } from "../model/basics.ts";
import { type Answer, DEFAULT_ANSWER, type Prompt } from "../model/flow.ts";
import { phrase } from "../model/log.ts";
import type { Fields } from "../protocol/commands.ts";

function answerUnasked(game: Game, ids: readonly Id[], choose: (prompt: Prompt) => Answer, because: string): void {
  for (const prompt of openPrompts(game.scene)) {
    const creature = lookUp(game.table.creatures, prompt.creature);
    if (!creature || !ids.includes(prompt.id)) continue;
    prompt.answer = choose(prompt);
    tell(game, {
      kind: "result",
      text: phrase`${creature} ${because}, so the answer is: ${ANSWER_NAMES[prompt.answer]}.`,
    });
  }
}

export function promptsExpired(game: Game, { prompts }: Fields<"prompts-expired">): void {
  answerUnasked(game, prompts, (prompt) => DEFAULT_ANSWER[prompt.kind], "ran out of time");
}

/** Standing answers never reach a prompt, so what is left for an absent player is to Block if they can pay. */
export function answerForAbsent(game: Game, { prompts }: Fields<"answer-for-absent">): void {
  answerUnasked(game, prompts, cautiousAnswer, "has nobody online");
}

export function waitExpired(game: Game): void {
  const { table } = game;
  const waitedFor = waitOf(table, game.scene, game.away)?.creatures ?? [];
  const players = waitedFor.filter((creature) => deciderOf(table, creature) !== GM);
  for (const creature of waitedFor) creature.passed = true;
  for (const creature of players) tell(game, { kind: "result", text: phrase`${creature} was waited for, and passes.` });
  if (players.length < waitedFor.length) {
    tell(game, { kind: "result", text: ["The GM's creatures were waited for, and pass."], where: "everywhere" });
  }
}
