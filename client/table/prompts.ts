import { computed } from "@preact/signals";
import { usableOffer } from "../../shared/engine/frames.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Answer, Prompt } from "../../shared/model/flow.ts";
import { playerOf } from "../../shared/model/table.ts";
import { isGm, mySeat, scene, send, view } from "./session.ts";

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
  const creature = lookUp(view.value.creatures, prompt.creature);
  if (!creature || !mySeat.value) return false;
  if (creature.pilot.mode === "acts" && !creature.pilot.halted) return false;
  const player = playerOf(view.value, creature);
  return isGm.value ? player === undefined : player?.id === mySeat.value.id;
}

/** The prompts that wait for this screen. A GM can answer the others too, but is not called to them. */
export const myPrompts = computed(() => scene.value.prompts.filter(isMine));
export const otherPrompts = computed(() => scene.value.prompts.filter((prompt) => !isMine(prompt)));

const inFlight = new Set<string>();

/** Gives the answer to each of these prompts that offers it. */
export async function answerAll(prompts: readonly Prompt[], answer: Answer): Promise<void> {
  const ids = prompts.filter((prompt) => usableOffer(prompt, answer) && !inFlight.has(prompt.id)).map(({ id }) => id);
  if (ids.length === 0) return;
  for (const id of ids) inFlight.add(id);
  await send({ type: "answer", prompts: ids, answer });
  for (const id of ids) inFlight.delete(id);
}
