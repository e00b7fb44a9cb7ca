import { deciderOf, GM } from "../combat/fair-share.ts";
import { setPassed } from "../combat/rounds.ts";
import { waitOf } from "../combat/waiting.ts";
import { cautiousAnswer, openPrompts } from "../engine/frames.ts";
import { type Game, tell } from "../engine/game.ts";
import { answerUnasked } from "../engine/unasked.ts";
import type { Id } from "../model/basics.ts";
import { DEFAULT_ANSWER, type Prompt } from "../model/flow.ts";
import { phrase } from "../model/log.ts";
import type { Fields } from "../protocol/commands.ts";

function promptsNamed({ scene }: Game, ids: readonly Id[]): Prompt[] {
  return openPrompts(scene).filter(({ id }) => ids.includes(id));
}

export function promptsExpired(game: Game, { prompts }: Fields<"prompts-expired">): void {
  answerUnasked(game, promptsNamed(game, prompts), (prompt) => DEFAULT_ANSWER[prompt.kind], "ran out of time");
}

/** Standing answers never reach a prompt, so what is left for an absent player is to Block if they can pay. */
export function answerForAbsent(game: Game, { prompts }: Fields<"answer-for-absent">): void {
  answerUnasked(game, promptsNamed(game, prompts), cautiousAnswer, "is offline");
}

export function waitExpired(game: Game): void {
  const { table } = game;
  const waitedFor = waitOf(table, game.scene, game.away)?.creatures ?? [];
  const players = waitedFor.filter((creature) => deciderOf(table, creature) !== GM);
  for (const creature of waitedFor) setPassed(creature, true);
  for (const creature of players)
    tell(game, { kind: "action", text: phrase`${creature} has run out of time, and passes.` });
  if (players.length < waitedFor.length) {
    tell(game, { kind: "action", text: ["The GM's creatures have run out of time, and pass."], where: "everywhere" });
  }
}
