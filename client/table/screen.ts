import { batch, computed, effect, signal } from "@preact/signals";
import { has, incapacity } from "../../shared/creature/conditions.ts";
import { type Id, lookUp, type Point } from "../../shared/model/basics.ts";
import type { Order } from "../../shared/model/flow.ts";
import { recall, remember } from "../net/remembered.ts";
import { creatures, entry, iPlay, isGm, scene, view } from "./session.ts";

// What this one screen is doing. None of it is shared or stored on the server.

export type ToolName =
  | "play"
  | "ruler"
  | "ping"
  | "paint"
  | "select"
  | "mark"
  | "wall"
  | "light"
  | "creature"
  | "node"
  | "hazard"
  | "fog"
  | "build";
export type DialogName =
  | "invite"
  | "people"
  | "settings"
  | "start-fight"
  | "pick"
  | "answers"
  | "actions"
  | "detail"
  | "ask"
  | "inbox"
  | "rulings"
  | "library"
  | "hazard"
  | "zone"
  | "mark"
  | "scenes"
  | "body"
  | "galaxies"
  | "journey"
  | "new-journey"
  | "history"
  | "keys"
  | "commands"
  | "reference"
  | "surroundings"
  | "rest"
  | "world"
  | "autopilot"
  | "spectators"
  | "import-map"
  | "handout";

export const isNarrow = (): boolean =>
  matchMedia("(max-width: 900px), (max-width: 1000px) and (max-height: 500px)").matches;

export const tool = signal<ToolName>("play");
export const dialog = signal<DialogName | null>(null);
/** On a tablet it would take a third of the map. */
export const logOpen = signal(matchMedia("(min-width: 1201px)").matches);
/** The creature whose sheet is open. */
export const sheetFor = signal<Id | null>(null);

const selectedId = signal<Id | null>(null);
export const selected = computed(() => {
  const creature = lookUp(view.value.creatures, selectedId.value);
  return creature && iPlay(creature) ? creature : undefined;
});

/** The action chosen on the bar, waiting for its target. With none, a square means Move and an enemy means Attack. */
export const armed = signal<Order | null>(null);
export const waypoints = signal<readonly Point[]>([]);

/** The next order is to carry a dual-wield extra. */
export const wantsExtra = signal(false);
/** An order that is held back while its second half is chosen. */
export const composing = signal<{ readonly main: Order; readonly part: "extra" | "command" } | null>(null);

/** The square under the mouse or the keyboard's cursor, or the one that a finger has tapped once. */
export const pointed = signal<{ readonly at: Point; readonly byTouch: boolean; readonly byKey?: boolean } | null>(null);

/** A finger's preview stays up until it is confirmed, and would lie across whatever opens meanwhile. */
export function putTapAway(): void {
  if (pointed.peek()?.byTouch) pointed.value = null;
}

export function disarm(): void {
  batch(() => {
    armed.value = null;
    waypoints.value = [];
    putTapAway();
  });
}

export function stopComposing(): void {
  batch(() => {
    wantsExtra.value = false;
    composing.value = null;
    disarm();
  });
}

export function select(id: Id | null): void {
  batch(() => {
    selectedId.value = id;
    if (id !== null && sheetFor.value !== null) sheetFor.value = id;
    stopComposing();
  });
}

export function chooseTool(name: ToolName): void {
  tool.value = name;
  disarm();
}

export function closeDialog(): void {
  dialog.value = null;
}

/** Outside a fight, this screen's moves bring the party along. */
export const leadsParty = signal(false);

function memoryOf(what: "leading" | "selected"): string {
  const { table, role } = entry().place;
  return `${what}:${table}:${role}`;
}

/** It lasts through a reload, or the leader would walk on alone without noticing. */
export function toggleLeading(): void {
  leadsParty.value = !leadsParty.value;
  remember(memoryOf("leading"), leadsParty.value);
}

/** Starts the screen off for this role, as it was before a reload, and keeps a player's own creature selected. */
export function watchSelection(): () => void {
  if (recall("invite-next", "") === entry().place.table) {
    remember("invite-next", "");
    dialog.value = "invite";
  }
  leadsParty.value = recall(memoryOf("leading"), false);
  const memory = memoryOf("selected");
  const formerId = recall(memory, "");
  const former = creatures.value.find((creature) => creature.id === formerId && iPlay(creature));
  if (former) select(former.id);
  else if (isGm.value) select(creatures.value.find((creature) => creature.playable)?.id ?? null);
  else if (entry().access.seat && !creatures.value.some(iPlay)) dialog.value = "pick";

  return effect(() => {
    remember(memory, selectedId.value);
    if (isGm.value || selected.value) return;
    const mine = creatures.value.filter(iPlay);
    const first = mine.find((creature) => !incapacity(creature)) ?? mine[0];
    if (first) selectedId.value = first.id;
  });
}

const isFighting = computed(() => scene.value.fight !== null);

/** An action in hand is put down when its fight ends, and a GM starts no fight with a corpse selected. */
export function watchFights(): () => void {
  return isFighting.subscribe((isOn) => {
    if (!isOn) stopComposing();
    else if (isGm.value && selected.value && has(selected.value, "dead")) select(null);
  });
}

/** The star system whose ship's deck this screen has chosen to look at, in place of its chart. */
export const deckShown = signal<Id | null>(null);
