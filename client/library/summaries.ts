import { yieldsOf } from "../../shared/actions/miscellaneous/forage.ts";
import { describeEffect } from "../../shared/combat/effects.ts";
import { costText } from "../../shared/combat/time-points.ts";
import { DEFAULT_CREATURE, type Sheet } from "../../shared/model/creature.ts";
import type { Power } from "../../shared/model/effect.ts";
import type { ItemDesign } from "../../shared/model/item.ts";
import type { NodeDesign } from "../../shared/model/library.ts";
import { spaced, titled } from "../../shared/model/words.ts";

function joined(facts: readonly unknown[]): string {
  return facts.filter(Boolean).join(" · ");
}

export function itemSummary({ weapon, armour, use, weight, grants }: ItemDesign): string {
  return joined([
    weapon && `${weapon.damage} (d${weapon.die}) + ${titled(weapon.score)} · ${weapon.range} m · ${weapon.tp} TP`,
    weapon?.knockback && `knocks back ${weapon.knockback} m`,
    armour?.dr && `DR ${armour.dr}%`,
    armour?.dt && `DT ${armour.dt}`,
    armour?.block && `Block +${armour.block}`,
    armour?.maxAgility !== undefined && `Agility up to ${armour.maxAgility}`,
    grants && `gives ${spaced(grants)}`,
    use && describeEffect(use),
    weight && `${weight} kg`,
  ]);
}

export function powerSummary({ tp, sp, mp, effect, concentration }: Power): string {
  return joined([costText(tp, sp, mp), describeEffect(effect), concentration && "concentration"]);
}

export function creatureSummary({ maxHp = DEFAULT_CREATURE.maxHp, size = 1, items = [], powers = [] }: Sheet): string {
  return joined([`${maxHp} HP`, size > 1 && `${size} × ${size}`, ...[...items, ...powers].map(({ name }) => name)]);
}

export function nodeSummary(node: NodeDesign): string {
  return joined([`DC ${node.dc}`, ...yieldsOf(node).map(([material, die]) => `d${die} ${material}`)]);
}
