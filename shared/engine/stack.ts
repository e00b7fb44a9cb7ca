import { actionFrame } from "../actions/action-frame.ts";
import { followUpFrame } from "../actions/follow-up-frame.ts";
import { moveFrame } from "../actions/movement/move-frame.ts";
import { attackFrame } from "../combat/attack.ts";
import { reviewBonds } from "../combat/bonds.ts";
import { exposureFrame } from "../combat/exposure.ts";
import { interruptFrame } from "../combat/interruption.ts";
import { endRound, roundIsOver } from "../combat/rounds.ts";
import { obeyGravity } from "../environment/falling.ts";
import { reviewSurroundings } from "../environment/surroundings.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { type Answer, DEFAULT_ANSWER, type Frame, type Outcome, type Prompt } from "../model/flow.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn } from "../model/table.ts";
import { cautiousAnswer, type FrameRules, isLeaping, openPrompts, usableOffer } from "./frames.ts";
import type { Game } from "./game.ts";
import { answerUnasked } from "./unasked.ts";

const FRAME_RULES: { readonly [Kind in Frame["kind"]]: FrameRules<Extract<Frame, { kind: Kind }>> } = {
  action: actionFrame,
  "follow-up": followUpFrame,
  interrupt: interruptFrame,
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

/** Ends holds that have slipped and starts falls, whatever caused them. A creature in mid-leap comes down when it ends. */
function reviewCreatures(game: Game, scene: Scene): void {
  const unsettled = creaturesIn(game.table, scene).filter(
    ({ conditions, altitude, fall, longAction }) => conditions.length > 0 || altitude > 0 || fall || longAction,
  );
  for (const creature of unsettled) {
    if (!isLeaping(scene, creature.id)) obeyGravity(game, creature);
  }
  for (const creature of unsettled) reviewBonds(game, creature);
}

function finishTopFrame(scene: Scene, outcome: Outcome): void {
  scene.stack.pop();
  scene.prompts = scene.prompts.filter((prompt) => prompt.depth < scene.stack.length);
  const parent = scene.stack.at(-1);
  if (!parent || !("outcome" in parent)) return;
  // An exposure window reports whether any of its strikes hit the exposed creature.
  if (parent.kind !== "exposure" || outcome.victim === parent.actor) parent.outcome = outcome;
}

/** A view may lack the creatures and the action that keep a round going, so what is foreseen from one ends no round. */
export const WITHIN_THE_ROUND = { endsRounds: false };

/** Plays on until somebody must answer or nothing is left to do, ending the round when that is due. */
export function settle(game: Game, scene: Scene, { endsRounds } = { endsRounds: true }): void {
  game.scene = scene;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    reviewCreatures(game, scene);
    // A hazard or lost air can drop a climber or break a hold, so anything that the map does is followed by a second look.
    const linesBefore = game.notes.length;
    reviewSurroundings(game, scene);
    if (game.notes.length > linesBefore) continue;
    reviewPrompts(game, scene);
    const frame = scene.stack.at(-1);
    if (!frame) {
      if (!endsRounds || !roundIsOver(game.table, scene)) return;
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
export function settleByDefault(game: Game, scene: Scene, how?: typeof WITHIN_THE_ROUND): void {
  while (scene.stack.length > 0) {
    answerUnasked(game, openPrompts(scene), ({ kind }) => DEFAULT_ANSWER[kind], "is not waited for");
    settle(game, scene, how);
  }
}
