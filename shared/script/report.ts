import type { Creature } from "../model/creature.ts";
import type { Item } from "../model/item.ts";
import { explain, type LogEntry, plainText } from "../model/log.ts";
import { activeScene, everyoneAt } from "../model/table.ts";
import type { Reply } from "../protocol/intents.ts";
import type { Played } from "./play.ts";

type CreatureResult = Pick<
  Creature,
  "at" | "altitude" | "hp" | "sp" | "mp" | "tp" | "wounds" | "stance" | "materials" | "breath"
> & {
  readonly conditions: readonly string[];
  readonly items: readonly Pick<Item, "name" | "slot" | "quantity" | "hp" | "loaded" | "depleted">[];
};

export interface ScriptResult {
  readonly round: number;
  readonly actions: number;
  readonly steps: readonly Reply[];
  readonly creatures: Record<string, CreatureResult>;
}

function creatureResult(creature: Creature): CreatureResult {
  const { at, altitude, hp, sp, mp, tp, wounds, stance, materials, breath } = creature;
  const conditions = creature.conditions.map(({ name }) => name);
  const items = creature.items.map(({ name, slot, quantity, hp, loaded, depleted }) => ({
    name,
    slot,
    quantity,
    hp,
    loaded,
    depleted,
  }));
  return { at, altitude, hp, sp, mp, tp, wounds, stance, conditions, items, materials, breath };
}

export function resultOf({ table, steps }: Played): ScriptResult {
  const { round = 0, actions = 0 } = activeScene(table).fight ?? {};
  const creatures = everyoneAt(table).map((creature) => [creature.id, creatureResult(creature)]);
  return { round, actions, steps, creatures: Object.fromEntries(creatures) };
}

function linesOf({ kind, text, cost, sums = [] }: LogEntry): string[] {
  if (kind === "cue") return [];
  if (kind === "round") return [`— ${plainText(text)} —`];
  const indent = kind === "action" || kind === "gm" ? "" : "  ";
  return [
    `${indent}${plainText(text)}${cost ? ` [${cost}]` : ""}`,
    ...sums.map(({ label, total, terms }) => `    ${label} ${total}${terms.length > 0 ? ` = ${explain(terms)}` : ""}`),
  ];
}

/** The explained log, then how everyone stands. */
export function narrate(played: Played): string {
  const standing = Object.entries(resultOf(played).creatures).map(([id, { at, hp, sp, tp, stance, conditions }]) => {
    return `${id} at [${at.join(", ")}]: ${[`${hp} HP`, `${sp} SP`, `${tp} TP`, stance, ...conditions].join(", ")}`;
  });
  return ["— Round 1 —", ...played.notes.flatMap(linesOf), "", ...standing].join("\n");
}
