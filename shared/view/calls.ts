import { openPrompts } from "../engine/frames.ts";
import { type Id, lookUp } from "../model/basics.ts";
import type { Prompt } from "../model/flow.ts";
import type { Scene } from "../model/scene.ts";
import { playerOf, type Seat, type Table } from "../model/table.ts";
import { type Audience, audienceOf } from "./knowledge.ts";

/** Whether a prompt waits for this seat. A GM can answer the others too, but is not called to them. */
export function isCalledTo(table: Table, seat: Seat, prompt: Prompt): boolean {
  const creature = lookUp(table.creatures, prompt.creature);
  if (!creature || (creature.pilot.mode === "acts" && !creature.pilot.halted)) return false;
  const player = playerOf(table, creature);
  return seat.role === "gm" ? player === undefined : player?.id === seat.id;
}

/** The seats of an audience that a scene's prompts wait for. */
export function seatsCalledIn(table: Table, scene: Scene, audience: Audience): Id[] {
  const prompts = openPrompts(scene);
  return Object.values(table.seats)
    .filter((seat) => audienceOf(seat) === audience && prompts.some((prompt) => isCalledTo(table, seat, prompt)))
    .map(({ id }) => id);
}
