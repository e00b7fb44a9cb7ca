import { plainText } from "../../shared/model/log.ts";
import { script } from "../../shared/script/format.ts";
import { playScript } from "../../shared/script/play.ts";
import { narrate, resultOf } from "../../shared/script/report.ts";

export const GUN = { kind: "ranged", score: "senses", range: 10 };
export const EVERYWHERE = [0, 0, 19, 11];

export const ada = (at, sheet = {}) => ({ id: "ada", at, ...sheet });
export const orc = (at, sheet = {}) => ({ id: "orc", at, ...sheet });
export const bo = (at, sheet = {}) => ({ id: "bo", at, ...sheet });

/** A step. A text is its target and a pair its square; `more` holds any other fields. */
export function act(by, action, aim, more = {}) {
  const aimed = typeof aim === "string" ? { target: aim } : aim ? { to: aim } : {};
  return { by, do: action, ...aimed, ...more };
}

export const answer = (by, choice) => ({ by, answer: choice });
export const endRound = (times = 1) => ({ gm: "end-round", times });

/** Plays a fight script. Each creature's result is under its id; `sheets` has them whole. */
export function fight(creatures, steps, rest = {}) {
  const played = playScript(script.parse({ creatures, steps, ...rest }));
  const result = resultOf(played);
  return {
    ...result.creatures,
    round: result.round,
    actions: result.actions,
    refusals: result.steps.flatMap((step) => (step.ok ? [] : [step.reason])),
    refused: result.steps.flatMap((step, index) => (step.ok ? [] : [index])),
    log: narrate(played),
    lines: played.notes.map(({ text }) => plainText(text)),
    table: played.table,
    sheets: played.table.creatures,
  };
}
