import type { Answer } from "./flow.ts";

export const ANSWER_NAMES: Readonly<Record<Answer, string>> = {
  strike: "Strike",
  pass: "Let it go",
  dodge: "Dodge",
  block: "Block",
  absorb: "Absorb",
  interrupt: "Interrupt",
  "human-shield": "Human Shield",
};
