import * as z from "zod";
import { decideWith } from "../engine/decide.ts";
import { streamDice } from "../engine/dice.ts";
import { refuse } from "../engine/refusal.ts";
import { type ById, filtered, lookUp } from "../model/basics.ts";
import type { Change } from "../model/events.ts";
import { LIMITS } from "../model/limits.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn, everyoneAt, type Table } from "../model/table.ts";
import { describeProblem } from "../protocol/values.ts";
import { audiencesOf } from "../view/knowledge.ts";
import { NOT_LIVE, project } from "../view/project.ts";
import { storedCreature } from "./stored/creature.ts";
import { storedScene } from "./stored/scene.ts";
import { storedTable } from "./stored/table.ts";

/** The way to the first field that a schema supplied by default. */
function filledIn(parsed: unknown, given: unknown): string[] | undefined {
  if (given === undefined) return parsed === undefined ? undefined : [];
  if (typeof parsed !== "object" || parsed === null) return undefined;
  for (const [key, part] of Object.entries(parsed)) {
    const rest = filledIn(part, Reflect.get(given as object, key));
    if (rest) return [key, ...rest];
  }
  return undefined;
}

/** A file is stored as it came, so the defaults that keep an intent short are no excuse for a gap in it. */
function checkAgainst(schema: z.ZodType, given: unknown): void {
  const parsed = schema.safeParse(given);
  if (!parsed.success) refuse(`${describeProblem(parsed.error)}.`);
  const gap = filledIn(parsed.data, given);
  if (gap) refuse(`${z.core.toDotPath(gap)}: is missing.`);
}

function checkFiling(things: ById<{ readonly id: string }>, path: string): void {
  for (const [key, { id }] of Object.entries(things))
    if (id !== key) refuse(`${path}.${key} is filed under another's id.`);
}

function tryOut(table: Table, scenes: readonly Scene[]): void {
  try {
    decideWith(table, { dice: streamDice(new Uint8Array(32), 0), away: NOT_LIVE.away }, () => {});
    for (const scene of scenes) for (const audience of audiencesOf(table)) project(table, audience, NOT_LIVE, scene);
  } catch {
    refuse("The rules cannot run on the table that it holds.");
  }
}

/** Refuses a table that is not shaped like one of ours, naming the field where it can. */
export function checkTable(table: Table): void {
  checkAgainst(storedTable, table);
  for (const part of ["scenes", "creatures", "seats"] as const) checkFiling(table[part], part);

  const scenes = Object.values(table.scenes);
  const places = [table.activeScene, ...everyoneAt(table).map(({ scene }) => scene)];
  if (!places.every((place) => lookUp(table.scenes, place))) refuse("It refers to a scene that it does not hold.");
  if (scenes.some((scene) => creaturesIn(table, scene).length > LIMITS.creatures)) {
    refuse(`A scene holds at most ${LIMITS.creatures} creatures.`);
  }
  tryOut(table, scenes);
}

const partly = { table: storedTable.partial(), scene: storedScene.partial(), creature: storedCreature.partial() };

/** A rewind can reach any moment of a history, so every change in it is held to the same shapes and bounds. */
export function checkChange(change: Change): void {
  if (change.kind === "entries")
    checkAgainst(partly.scene, { [change.part]: filtered(change.set, (entry) => entry !== null) });
  else checkAgainst(partly[change.kind], change.set ?? {});
}
