import type { Creature } from "../../shared/model/creature.ts";
import { acting } from "../table/composing.ts";
import { isMeantToHelp } from "../table/helping.ts";
import { armedAim, propose } from "../table/orders.ts";
import { armed, selected } from "../table/screen.ts";
import { creatures } from "../table/session.ts";
import { othersAround } from "./describe.ts";

export function wantsACreature(): boolean {
  return armed.value !== null && (armedAim.value === "creature" || armedAim.value === "enemy");
}

/** Whom the bracket keys visit. With an action in hand, those that it can be used on come first, and for help, friends. */
export function targetsInTurn(): readonly Creature[] {
  const [context, order] = [acting.value, armed.value];
  if (!selected.value) return creatures.value;
  const others = othersAround(selected.value);
  if (!context || !order || !wantsACreature()) return others;
  const isFriend = ({ side }: Creature): number => Number(side === context.actor.side);
  const valid = [...others, selected.value].filter(({ id }) => propose(context, { ...order, target: id }).preview.ok);
  if (isMeantToHelp(context.actor, order)) valid.sort((a, b) => isFriend(b) - isFriend(a));
  return [...new Set([...valid, ...others])];
}
