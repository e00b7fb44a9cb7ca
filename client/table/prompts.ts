import { computed } from "@preact/signals";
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
  await send({ type: "answer", prompts: ids, answer });
  for (const id of ids) inFlight.delete(id);
}
