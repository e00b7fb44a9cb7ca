import { actionNamed } from "../../shared/actions/catalogue.ts";
import { findItem } from "../../shared/creature/gear.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Order } from "../../shared/model/flow.ts";
import { findNamed } from "../../shared/model/library.ts";
import { acting } from "../table/composing.ts";
import { armedAim, propose } from "../table/orders.ts";
import { armed, selected } from "../table/screen.ts";
import { creatures } from "../table/session.ts";
import { othersAround } from "./describe.ts";

function isMeantToHelp(actor: Creature, { action, choice = "", item = "" }: Order): boolean {
  const effect = action === "use-item" ? findItem(actor.items, item)?.use : findNamed(actor.powers, choice)?.effect;
  if (effect) return effect.damage === 0 && effect.roll === "none";
  const { group, family } = actionNamed(action);
  return (group === "Support" && family !== "Study") || action === "give";
}

/** Whom the bracket keys visit. With an action in hand, those that it can be used on come first, and for help, friends. */
export function targetsInTurn(): readonly Creature[] {
  const [context, order] = [acting.value, armed.value];
  if (!selected.value) return creatures.value;
  const others = othersAround(selected.value);
  if (!context || !order || (armedAim.value !== "creature" && armedAim.value !== "enemy")) return others;
  const isFriend = ({ side }: Creature): number => Number(side === context.actor.side);
  const valid = [...others, selected.value].filter(({ id }) => propose(context, { ...order, target: id }).preview.ok);
  if (isMeantToHelp(context.actor, order)) valid.sort((a, b) => isFriend(b) - isFriend(a));
  return [...new Set([...valid, ...others])];
}
