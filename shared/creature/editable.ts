import type { Creature } from "../model/creature.ts";

const GM_FIELDS = [
  "side",
  "playable",
  "hidden",
  "locked",
  "plane",
  "stance",
  "altitude",
  "tp",
  "wounds",
  "breath",
  "conditions",
  "inFight",
];

const NEVER_LOCKED = ["notes", "answers", "follows"];

/** Why a player cannot change this field of their sheet, if they cannot. */
export function whyNotEditable(creature: Creature, field: string): string | undefined {
  if (GM_FIELDS.includes(field)) return "Only the GM can change that.";
  if (creature.locked && !NEVER_LOCKED.includes(field)) return `The GM has locked ${creature.name}'s sheet.`;
  return field === "hp" && creature.hp === 0 ? "Only the GM can bring someone back from 0 HP." : undefined;
}
