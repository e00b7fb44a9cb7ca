import { signal } from "@preact/signals";
import type { Point } from "../../shared/model/basics.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { middleOfDeck } from "../../shared/world/voyages.ts";
import { showsSystem } from "../stars/in-space.ts";
import { chooseTool, closeDialog } from "../table/screen.ts";
import { lookAt, scene, send } from "../table/session.ts";
/** Who the GM is bringing to this scene, while they choose the square. */
export const arriving = signal<Omit<Fields<"bring">, "at"> | null>(null);

export async function arriveAt(at?: Point): Promise<void> {
  const party = arriving.value;
  if (!party || !(await send({ type: "bring", ...party, at }))) return;
  arriving.value = null;
  if (party.group) lookAt();
}

/** Asks for a square, if there is anyone to put on one. A system has none to choose from: they come aboard the ship. */
export function bringHere(party: Omit<Fields<"bring">, "at">): void {
  arriving.value = party;
  chooseTool("play");
  closeDialog();
  if (party.creatures.length === 0 || showsSystem.value) void arriveAt(middleOfDeck(scene.value));
}
