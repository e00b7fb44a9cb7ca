import { actionFrame } from "../actions/action-frame.ts";
import { moveFrame } from "../actions/movement/move-frame.ts";
import { attackFrame } from "../combat/attack.ts";
import { exposureFrame } from "../combat/exposure.ts";
import { endRound, roundIsOver } from "../combat/rounds.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { type Answer, DEFAULT_ANSWER, type Frame, type Outcome, type Prompt } from "../model/flow.ts";
import type { Scene } from "../model/scene.ts";
import { cautiousAnswer, type FrameRules, openPrompts, usableOffer } from "./frames.ts";
import type { Game } from "./game.ts";

const FRAME_RULES: { readonly [Kind in Frame["kind"]]: FrameRules<Extract<Frame, { kind: Kind }>> } = {
  action: actionFrame,
  move: moveFrame,
  exposure: exposureFrame,
  attack: attackFrame,
};

/** Far above any real chain. Reaching it is a bug, and failing the intent is better than hanging the server. */
const MAX_STEPS = 100_000;

function rulesFor(frame: Frame): FrameRules<Frame> {
  return FRAME_RULES[frame.kind];
}

/** The answer that needs no asking: the only one possible, or the creature's standing one. */
function unaskedAnswer(prompt: Prompt, creature: Creature | undefined): Answer | null {
  const choices = prompt.offers.filter((offer) => !offer.barred);
  if (!creature || choices.length < 2) return DEFAULT_ANSWER[prompt.kind];
  const standing = creature.answers[prompt.kind];
  if (standing === "ask") return null;
  return usableOffer(prompt, standing) ? standing : cautiousAnswer(prompt);
}

/** Brings every prompt up to date with the table, which an earlier blow or a GM's edit may have changed. */
function reviewPrompts({ table }: Game, scene: Scene): void {
  for (const prompt of scene.prompts) {
    const frame = scene.stack[prompt.depth];
    const creature = lookUp(table.creatures, prompt.creature);
    prompt.offers = (frame && creature && rulesFor(frame).offers?.(table, frame, creature)) ?? [];
    prompt.answer ??= unaskedAnswer(prompt, creature);
  }
}

function finishTopFrame(scene: Scene, outcome: Outcome): void {
  scene.stack.pop();
  scene.prompts = scene.prompts.filter((prompt) => prompt.depth < scene.stack.length);
  const parent = scene.stack.at(-1);
  if (!parent || !("outcome" in parent)) return;
  // An exposure window reports whether any of its strikes hit.
  if (parent.kind !== "exposure" || outcome.hit) parent.outcome = outcome;
}

/** Plays on until somebody must answer or nothing is left to do, ending the round when that is due. */
export function settle(game: Game, scene: Scene): void {
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    reviewPrompts(game, scene);
    const frame = scene.stack.at(-1);
    if (!frame) {
      if (!roundIsOver(game.table, scene)) return;
      endRound(game, scene);
      continue;
    }
    const progress = rulesFor(frame).advance(game, scene, frame);
    if (progress.next === "wait") return;
    if (progress.next === "push") scene.stack.push(progress.frame);
    if (progress.next === "done") finishTopFrame(scene, progress.outcome);
  }
  throw new Error("The action did not settle");
}

/** Finishes the action in progress as though every prompt had run out. */
export function settleByDefault(game: Game, scene: Scene): void {
  while (scene.stack.length > 0) {
    for (const prompt of openPrompts(scene)) prompt.answer = DEFAULT_ANSWER[prompt.kind];
    settle(game, scene);
  }
}
