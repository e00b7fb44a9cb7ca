import type { Table } from "../model/table.ts";
import { everyoneAt } from "../model/table.ts";
import { isSolo, leaveToAutopilot } from "./piloting.ts";
export const SOLO_MODES = ["play", "watch"] as const;
export type SoloMode = (typeof SOLO_MODES)[number];

/** Hands everyone to the autopilot, for one visitor. Nobody else is kept waiting, so nothing counts down. */
export function setUpSolo(table: Table): void {
  table.settings = { ...table.settings, promptSeconds: 0, waitSeconds: 0 };
  for (const creature of everyoneAt(table)) leaveToAutopilot(creature);
}

/** A solo fight starts once its visitor has picked a character. */
export function awaitsVisitor(table: Table): boolean {
  return isSolo(table) && Object.values(table.seats).every(({ creatures }) => creatures.length === 0);
}
