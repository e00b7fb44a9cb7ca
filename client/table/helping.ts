import { actionNamed } from "../../shared/actions/catalogue.ts";
import { findItem } from "../../shared/creature/gear.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Order } from "../../shared/model/flow.ts";
import { findNamed } from "../../shared/model/library.ts";

/** The rules let anyone heal an enemy, but the page should lead to friends. */
export function isMeantToHelp(actor: Creature, { action, choice = "", item = "" }: Order): boolean {
  const effect = action === "use-item" ? findItem(actor.items, item)?.use : findNamed(actor.powers, choice)?.effect;
  if (effect) return effect.damage === 0 && effect.roll === "none" && [null, "assisted"].includes(effect.condition);
  const { group, family } = actionNamed(action);
  return (group === "Support" && family !== "Study") || action === "give";
}
