import { ANSWER_NAMES } from "../model/answer-names.ts";
import { lookUp } from "../model/basics.ts";
import type { Answer, Prompt } from "../model/flow.ts";
import { unaskedPhrase } from "../model/log.ts";
import { type Game, tell } from "./game.ts";

/** Answers for those who did not, and says in the log why. */
export function answerUnasked(
  game: Game,
  prompts: readonly Prompt[],
  choose: (prompt: Prompt) => Answer,
  because: string,
): void {
  for (const prompt of prompts) {
    prompt.answer = choose(prompt);
    const creature = lookUp(game.table.creatures, prompt.creature);
    if (!creature) continue;
    tell(game, {
      kind: "result",
      text: unaskedPhrase(creature, because, ANSWER_NAMES[prompt.answer]),
    });
  }
}
