import { computed, signal } from "@preact/signals";
import { usableOffer } from "../../shared/engine/frames.ts";
import type { Answer, Prompt } from "../../shared/model/flow.ts";
import { type Call, isCalledTo } from "../../shared/view/calls.ts";
import type { SceneListing } from "../../shared/view/scene-list.ts";
import { notify } from "./notice.ts";
import { mySeat, scene, send, view } from "./session.ts";

export const ANSWER_KEYS: Readonly<Record<Answer, string>> = {
  strike: "S",
  pass: "P",
  dodge: "D",
  block: "B",
  absorb: "A",
  interrupt: "I",
  "human-shield": "H",
};

function isMine(prompt: Prompt): boolean {
  return mySeat.value !== undefined && isCalledTo(view.value, mySeat.value, prompt);
}

export const myPrompts = computed(() => scene.value.prompts.filter(isMine));
export const otherPrompts = computed(() => scene.value.prompts.filter((prompt) => !isMine(prompt)));

/** The other scenes that need this seat to react, or to act. */
export function scenesCalling(need: Call["to"]): SceneListing[] {
  return view.value.sceneList.filter(({ calls }) =>
    calls.some(({ seat, to }) => seat === mySeat.value?.id && to === need),
  );
}

interface GivenAnswer {
  readonly prompt: Prompt;
  readonly answer: Answer;
  /** The prompts that are settled before it. */
  readonly ahead: readonly string[];
}

const given = signal<readonly GivenAnswer[]>([]);

/** This screen's answers that do nothing yet, since those who are asked together act in a fixed order. */
export const heldAnswers = computed(() =>
  given.value.filter(({ ahead }) => otherPrompts.value.some(({ id }) => ahead.includes(id))),
);

function askedAhead(prompt: Prompt): string[] {
  const alike = scene.value.prompts.filter(({ kind, about }) => kind === prompt.kind && about === prompt.about);
  const ids = alike.map(({ id }) => id);
  return ids.slice(0, ids.indexOf(prompt.id));
}

const inFlight = new Set<string>();

/** Gives the answer to each of these prompts that offers it. */
export async function answerAll(prompts: readonly Prompt[], answer: Answer): Promise<void> {
  const ids = prompts.filter((prompt) => usableOffer(prompt, answer) && !inFlight.has(prompt.id)).map(({ id }) => id);
  if (ids.length === 0) {
    const barred = prompts[0]?.offers.find((offer) => offer.answer === answer)?.barred;
    if (barred && !prompts.some((prompt) => usableOffer(prompt, answer))) notify(barred);
    return;
  }
  for (const id of ids) inFlight.add(id);
  const answered = prompts.filter(({ id }) => ids.includes(id) && (answer === "strike" || answer === "interrupt"));
  const held = answered.map((prompt) => ({ prompt, answer, ahead: askedAhead(prompt) }));
  if (await send({ type: "answer", prompts: ids, answer })) given.value = [...heldAnswers.value, ...held];
  for (const id of ids) inFlight.delete(id);
}
