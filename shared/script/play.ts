import { applyAll } from "../engine/apply.ts";
import { decide } from "../engine/decide.ts";
import type { Dice } from "../engine/dice.ts";
import { openPrompts } from "../engine/frames.ts";
import { attempt, refuse } from "../engine/refusal.ts";
import { type ById, type Id, lookUp } from "../model/basics.ts";
import { notesIn } from "../model/events.ts";
import { type Answer, DEFAULT_ANSWER, type Prompt, type SingleOrder } from "../model/flow.ts";
import { sameName } from "../model/library.ts";
import type { Note } from "../model/log.ts";
import { activeScene, type Table } from "../model/table.ts";
import type { GmIntent, PlayerIntent, Reply } from "../protocol/intents.ts";
import type { Deed, Script, Step } from "./format.ts";
import { SCRIPT_SEAT, setUp } from "./set-up.ts";

/** A script at one moment. Each step makes a new one, so a refused step is dropped whole, dice and all. */
interface Run {
  readonly table: Table;
  readonly rolls: ById<readonly number[]>;
  readonly idsUsed: number;
  readonly notes: readonly Note[];
}

export interface Played {
  readonly table: Table;
  readonly steps: readonly Reply[];
  /** The log, with a line for each refused step where it happened. */
  readonly notes: readonly Note[];
}

const ROLL_WHEN_NONE_LEFT = 50;

function send(run: Run, intent: PlayerIntent | GmIntent): Run {
  const rolls = { ...run.rolls };
  let { idsUsed } = run;
  const dice: Dice = {
    newId: () => `id-${++idsUsed}`,
    roll(sides, by) {
      if (sides !== 100) return sides;
      const [face = ROLL_WHEN_NONE_LEFT, ...later] = lookUp(rolls, by) ?? [];
      rolls[by] = later;
      return face;
    },
  };
  const decision = decide(run.table, { seat: SCRIPT_SEAT, intent }, { dice, away: new Set() });
  if (!decision.ok) refuse(decision.reason);
  const { events } = decision.value;
  return { table: applyAll(run.table, events), rolls, idsUsed, notes: [...run.notes, ...notesIn(events)] };
}

/** Open prompts in the order that they resolve: the innermost first, then as they were asked. */
function promptsInOrder({ table }: Run): Prompt[] {
  return openPrompts(activeScene(table)).sort((a, b) => b.depth - a.depth);
}

function answerPrompt(run: Run, prompt: Prompt, answer: Answer = DEFAULT_ANSWER[prompt.kind]): Run {
  return send(run, { type: "answer", prompts: [prompt.id], answer });
}

function takeDefaults(start: Run): Run {
  let run = start;
  for (let [prompt] = promptsInOrder(run); prompt; [prompt] = promptsInOrder(run)) run = answerPrompt(run, prompt);
  return run;
}

function answerFor(start: Run, by: Id, answer: Answer): Run {
  let run = start;
  for (;;) {
    const prompts = promptsInOrder(run);
    const own = prompts.find(
      ({ creature, offers }) => creature === by && offers.some((offer) => offer.answer === answer),
    );
    // Enemies who were asked together may answer before the first one's strike has been defended.
    const ahead = own ? prompts.find((prompt) => prompt.depth === own.depth) : prompts[0];
    if (!ahead) refuse(`${by} has no prompt that "${answer}" answers.`);
    if (ahead.creature === by) return answerPrompt(run, ahead, answer);
    run = answerPrompt(run, ahead);
  }
}

/** The rulebook's headings, where they are not themselves an action. */
const SPELLINGS: ById<string> = { study: "knowledge", "access-information": "hack" };

function orderOf({ do: name, ...details }: Deed): SingleOrder {
  return { action: lookUp(SPELLINGS, name) ?? name, ...details };
}

function takeStep(run: Run, step: Step): Run {
  if ("answer" in step) return answerFor(run, step.by, step.answer);
  if ("do" in step) {
    const { by, extra, command, ...deed } = step;
    if (deed.do === "pass") return send(run, { type: "pass", actors: [by] });
    const order = {
      ...orderOf(deed),
      ...(extra && { extra: orderOf(extra) }),
      ...(command && { command: orderOf(command) }),
    };
    return send(run, { type: "declare", actor: by, order });
  }
  switch (step.gm) {
    case "end-round":
      return Array.from({ length: step.times }).reduce<Run>((now) => send(now, { type: "end-round" }), run);
    case "advance":
      // The clock moves freely only outside a fight.
      return send(activeScene(run.table).fight ? send(run, { type: "end-fight" }) : run, {
        type: "advance",
        minutes: step.minutes,
      });
    case "weather":
      return send(run, { type: "set-weather", sky: step.sky, slick: step.slick });
    case "hazard":
      return send(run, { type: "put-hazard", hazard: step.hazard });
    case "zone":
      return send(run, { type: "put-zone", zone: step.zone });
    case "repressurise":
      return send(run, { type: "repressurise", at: step.at });
    case "drop":
      return send(run, { type: "drop", creatures: [step.target], metres: step.metres, deliberate: step.deliberate });
    case "paint": {
      const { gm, area, warned, ...layers } = step;
      return send(run, { type: "paint", shape: { area }, layers, warned });
    }
  }
}

/** A step may spell a creature's id in another letter case. */
function withKnownIds(step: Step, { creatures }: Script): Step {
  const known = (written: Id): Id =>
    (creatures.find(({ id }) => id === written) ?? creatures.find(({ id }) => sameName(id, written)))?.id ?? written;
  return {
    ...step,
    ...("by" in step && { by: known(step.by) }),
    ...("target" in step && step.target && { target: known(step.target) }),
  };
}

/** Plays a script through the same `decide` and `applyAll` as a live table. */
export function playScript(script: Script): Played {
  // An intent that changes nothing lets the map act on whoever starts in a bad place.
  let run = send(
    { table: setUp(script), rolls: script.rolls, idsUsed: 0, notes: [] },
    { type: "pause", paused: false },
  );
  const steps = script.steps.map((written, index): Reply => {
    const step = withKnownIds(written, script);
    if (!("answer" in step)) run = takeDefaults(run);
    const taken = attempt(() => takeStep(run, step));
    if (taken.ok) {
      run = taken.value;
      return { ok: true };
    }
    run = { ...run, notes: [...run.notes, { kind: "gm", text: [`Step ${index + 1} is refused: ${taken.reason}`] }] };
    return taken;
  });
  const { table, notes } = takeDefaults(run);
  return { table, steps, notes };
}
