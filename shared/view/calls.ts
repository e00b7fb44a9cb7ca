import { actsByItself } from "../autopilot/piloting.ts";
import { waitOf } from "../combat/waiting.ts";
import { openPrompts } from "../engine/frames.ts";
import { type Id, lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Prompt } from "../model/flow.ts";
import type { Scene } from "../model/scene.ts";
import { playerOf, type Seat, type Table } from "../model/table.ts";
import { type Audience, audienceOf } from "./knowledge.ts";

/** What a scene needs of a seat: an answer to a prompt, or an action before the wait timer ends. */
export interface Call {
  readonly seat: Id;
  readonly to: "react" | "act";
}

function decidesFor(table: Table, seat: Seat, creature: Creature | undefined): boolean {
  if (!creature || actsByItself(creature)) return false;
  const player = playerOf(table, creature);
  return seat.role === "gm" ? player === undefined : player?.id === seat.id;
}

/** Whether a prompt waits for this seat. A GM can answer the others too, but is not called to them. */
export function isCalledTo(table: Table, seat: Seat, prompt: Prompt): boolean {
  return decidesFor(table, seat, lookUp(table.creatures, prompt.creature));
}

/** The seats of an audience that a scene is held up for. */
export function callsIn(table: Table, scene: Scene, audience: Audience, away: ReadonlySet<Id>): Call[] {
  const prompts = openPrompts(scene);
  const waitedFor = waitOf(table, scene, away)?.creatures ?? [];
  return Object.values(table.seats).flatMap((seat): Call[] => {
    if (audienceOf(seat) !== audience) return [];
    if (prompts.some((prompt) => isCalledTo(table, seat, prompt))) return [{ seat: seat.id, to: "react" }];
    return waitedFor.some((creature) => decidesFor(table, seat, creature)) ? [{ seat: seat.id, to: "act" }] : [];
  });
}
