import { checkLine, distance, sharePlace } from "../board/space.ts";
import { has } from "../creature/conditions.ts";
import { findItem } from "../creature/gear.ts";
import { creatureNamed } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import type { Creature } from "../model/creature.ts";
import type { Item } from "../model/item.ts";
import type { Use, Variant } from "./action.ts";

export function targetOf({ table, actor, order }: Use): Creature {
  const target = creatureNamed(table, order.target ?? refuse("Choose a target."));
  return sharePlace(actor, target) ? target : refuse("There is no such creature here.");
}

export function checkWithin({ scene, actor }: Use, target: Creature, metres: number): Creature {
  const apart = distance(scene, actor, target);
  if (apart > metres)
    refuse(`${target.name} is ${apart} m away, and must be ${metres === 1 ? "adjacent" : `within ${metres} m`}.`);
  checkLine(scene, actor, target);
  return target;
}

/** A living creature other than the actor. */
export function otherOf(use: Use): Creature {
  const target = targetOf(use);
  if (target.id === use.actor.id) refuse("Choose someone else.");
  return has(target, "dead") ? refuse(`${target.name} is dead.`) : target;
}

export function otherWithin(use: Use, metres: number): Creature {
  return checkWithin(use, otherOf(use), metres);
}

/** A living creature within range, or with no target the actor itself. */
export function selfOrWithin(use: Use, metres: number): Creature {
  const { actor, order } = use;
  return order.target === undefined || order.target === actor.id ? actor : otherWithin(use, metres);
}

export function asPieces(items: readonly Item[]): Variant[] {
  return items.map(({ id, name, quantity }) => ({
    label: quantity > 1 ? `${quantity} × ${name}` : name,
    order: { piece: id },
  }));
}

/** The one of these items that the order names, or the first if it names none. */
export function pieceAmong({ order }: Use, items: readonly Item[], ifNone: string): Item {
  return (order.piece === undefined ? items[0] : findItem(items, order.piece)) ?? refuse(ifNone);
}
