import { has, isOpenToSearch } from "../creature/conditions.ts";
import { memoised } from "../model/basics.ts";
import { BLANK_CREATURE, copyCreature } from "../model/copy-creature.ts";
import type { Creature } from "../model/creature.ts";
import { DEFAULT_CREATURE, MECHA_TRAIT } from "../model/creature.ts";

/** The steps in which another side sees health, each with the least share of 100 that it stands for. */
const HEALTH_STATES = [
  { shown: 100, least: 100, label: "Unhurt" },
  { shown: 80, least: 60, label: "Hurt" },
  { shown: 45, least: 30, label: "Bloodied" },
  { shown: 15, least: Number.MIN_VALUE, label: "Badly hurt" },
] as const;
const DOWN = { shown: 0, label: "Down" } as const;

export function healthOf(creature: Creature): { readonly shown: number; readonly label: string } {
  if (has(creature, "dead")) return { shown: 0, label: "Dead" };
  // It may still be fighting, which "Down" would deny.
  if (has(creature, "deaths-door")) return { shown: 0, label: "At death's door" };
  return HEALTH_STATES.find(({ least }) => creature.hp * 100 >= least * creature.maxHp) ?? DOWN;
}

/** The same list for the same items, so that an unchanged inventory is not sent again. */
const itemsInView = memoised((items: Creature["items"]) => items.filter((item) => item.slot !== "pack"));

const PLAINLY_A_MECHA = [MECHA_TRAIT];
const PLAIN_TO_SEE: readonly (keyof Creature)[] = [
  ...([
    "id",
    "name",
    "side",
    "icon",
    "portrait",
    "playable",
    "scene",
    "at",
    "size",
    "altitude",
    "plane",
    "stance",
  ] as const),
  ...([
    "tp",
    "dr",
    "dt",
    "conditions",
    "inFight",
    "passed",
    "caughtSpent",
    "fall",
    "breath",
    "longAction",
    "cybernetics",
    "lamp",
    "sneak",
  ] as const),
];

function copyField<Field extends keyof Creature>(
  to: Record<Field, Creature[Field]>,
  from: Creature,
  field: Field,
): void {
  to[field] = from[field];
}

/** What can be told by looking. Listing what is shown, rather than what is not, keeps a new field secret by default. */
export function veil(creature: Creature): Creature {
  const isSearched = isOpenToSearch(creature);
  const seen: Creature = copyCreature(BLANK_CREATURE);
  for (const field of PLAIN_TO_SEE) copyField(seen, creature, field);
  return Object.assign(seen, {
    traits: creature.traits.includes(MECHA_TRAIT) ? PLAINLY_A_MECHA : DEFAULT_CREATURE.traits,
    // TP are public, and they show the level to the nearest ten anyway.
    level: Math.floor(creature.level / 10) * 10,
    items: isSearched ? creature.items : itemsInView(creature.items),
    materials: isSearched ? creature.materials : seen.materials,
    hp: healthOf(creature).shown,
    maxHp: 100,
    veiled: true,
  });
}
