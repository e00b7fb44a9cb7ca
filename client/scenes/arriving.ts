import { computed, signal } from "@preact/signals";
import type { Id, Point } from "../../shared/model/basics.ts";
import { PARTY } from "../../shared/model/creature.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { middleOfDeck } from "../../shared/world/voyages.ts";
import { showsSystem } from "../stars/in-space.ts";
import { chooseTool, closeDialog } from "../table/screen.ts";
import { lookAt, scene, send, view } from "../table/session.ts";

type Party = Omit<Fields<"bring">, "at">;

/** Who the GM is bringing, and to which scene, while they choose the square. */
export const awaited = signal<{ readonly party: Party; readonly scene: Id } | null>(null);
/** A click in any other scene means what it always does. */
export const arriving = computed(() => (awaited.value?.scene === scene.value.id ? awaited.value.party : null));

/** Who comes to the scene on the screen unless the GM says otherwise: the party, from where the group is. */
export function usualTravellers(): Id[] {
  const origin = view.value.sceneList.find(({ active }) => active);
  const isSameTimeline = origin?.timeline === scene.value.timeline;
  return (origin?.cast ?? [])
    .filter(({ side, keepsToItsTimeline }) => side === PARTY && (isSameTimeline || !keepsToItsTimeline))
    .map(({ id }) => id);
}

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
