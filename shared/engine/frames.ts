import type { Id } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import {
  type Answer,
  DEFAULT_ANSWER,
  type Frame,
  type MoveFrame,
  NO_HIT,
  type Offer,
  type Outcome,
  type Prompt,
} from "../model/flow.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import type { Game } from "./game.ts";

/** What a frame wants after one step. */
export type Progress =
  | { readonly next: "again" | "wait" }
  | { readonly next: "push"; readonly frame: Frame }
  | { readonly next: "done"; readonly outcome: Outcome };

export const WAIT: Progress = { next: "wait" };
export const DONE: Progress = { next: "done", outcome: NO_HIT };

export interface FrameRules<F extends Frame> {
  /** Takes one step. Anything may have changed since the last, so it rechecks what it relies on. */
  advance(game: Game, scene: Scene, frame: F): Progress;
  /** What a creature that this frame has asked can answer, as things stand now. */
  offers?(table: Table, frame: F, asked: Creature): Offer[];
}

export interface Reply {
  readonly creature: Id;
  readonly answer: Answer;
  readonly tp: number;
}

/** Opens a prompt for the top frame. Its offers are filled in before the frame's next step. */
export function ask(game: Game, scene: Scene, question: Omit<Prompt, "id" | "depth" | "offers" | "answer">): void {
  scene.prompts.push({ id: game.dice.newId(), ...question, depth: scene.stack.length - 1, offers: [], answer: null });
}

/** The top frame is about to let an enemy act in the middle of the action beneath it. */
export function cutIn(scene: Scene): void {
  const action = scene.stack.at(-2);
  if (action?.kind === "action") action.cutInto = true;
}

/** A leap can pause in mid-air for an exposure. Nothing that it passes over touches the leaper then. */
export function isLeaping({ stack }: Scene, creature: Id): boolean {
  const isInTheAir = (frame: MoveFrame): boolean => frame.leaps && frame.reached < frame.path.length - 1;
  return stack.some((frame) => frame.kind === "move" && frame.actor === creature && isInTheAir(frame));
}

export function usableOffer(prompt: Prompt, answer: Answer | null): Offer | undefined {
  return prompt.offers.find((offer) => offer.answer === answer && !offer.barred);
}

/** Takes the top frame's next answer, in the order of asking. One that has become impossible counts as the default. */
export function answerOf(scene: Scene): Reply | "open" | "none" {
  const prompt = scene.prompts.find(({ depth }) => depth === scene.stack.length - 1);
  if (!prompt) return "none";
  if (prompt.answer === null) return "open";
  scene.prompts = scene.prompts.filter((other) => other !== prompt);
  const offer = usableOffer(prompt, prompt.answer);
  return { creature: prompt.creature, answer: offer?.answer ?? DEFAULT_ANSWER[prompt.kind], tp: offer?.tp ?? 0 };
}

export function openPrompts(scene: Scene): Prompt[] {
  return scene.prompts.filter((prompt) => prompt.answer === null);
}

/** What a creature answers when its player is away, or when its standing defence is not on offer. */
export function cautiousAnswer(prompt: Prompt): Answer {
  return usableOffer(prompt, "block") ? "block" : DEFAULT_ANSWER[prompt.kind];
}
