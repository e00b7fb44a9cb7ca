import { computed, signal } from "@preact/signals";
import type { Id, Point } from "../../shared/model/basics.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { middleOfDeck } from "../../shared/world/voyages.ts";
import { showsSystem } from "../stars/in-space.ts";
import { chooseTool, closeDialog } from "../table/screen.ts";
import { lookAt, scene, send } from "../table/session.ts";

type Party = Omit<Fields<"bring">, "at">;

/** Who the GM is bringing, and to which scene, while they choose the square. */
export const awaited = signal<{ readonly party: Party; readonly scene: Id } | null>(null);
/** A click in any other scene means what it always does. */
export const arriving = computed(() => (awaited.value?.scene === scene.value.id ? awaited.value.party : null));

export async function arriveAt(at?: Point): Promise<void> {
  const party = arriving.value;
  if (!party || !(await send({ type: "bring", ...party, at }))) return;
  awaited.value = null;
  if (party.group) lookAt();
}

/** Asks for a square, if there is anyone to put on one. A system has none to choose from: they come aboard the ship. */
export function bringHere(party: Party): void {
  awaited.value = { party, scene: scene.value.id };
  chooseTool("play");
  closeDialog();
  if (party.creatures.length === 0 || showsSystem.value) void arriveAt(middleOfDeck(scene.value));
}
