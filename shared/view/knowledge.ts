import { has, isHelpless } from "../creature/conditions.ts";
import { roundsUntil } from "../environment/hazards.ts";
import { memoised } from "../model/basics.ts";
import { type Creature, DEFAULT_CREATURE, MECHA_TRAIT, PARTY } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { type Hazard, PLAIN_HAZARD, ROUND_SECONDS } from "../model/surroundings.ts";
import type { Seat, Table } from "../model/table.ts";

/** How far ahead a scheduled hazard's warning shows. */
const WARNING_ROUNDS = 2;

/** Those who know the same things: the GMs, the players of one side, or the spectators. */
export type Audience = "gm" | "spectators" | `side:${string}`;

export function audienceOf(seat: Seat): Audience {
  return seat.role === "gm" ? "gm" : `side:${seat.side}`;
}

/** The audiences that a table has, or that a newcomer could join. */
export function audiencesOf(table: Table): Audience[] {
  return [...new Set<Audience>(["gm", "spectators", `side:${PARTY}`, ...Object.values(table.seats).map(audienceOf)])];
}

export function knowsNumbersOf(table: Table, audience: Audience, side: string): boolean {
  if (audience === "gm" || table.settings.showNumbers) return true;
  return audience === `side:${side}` || (audience === "spectators" && side === PARTY);
}

/** The table as it would be if nothing hidden existed. */
export function withoutHidden(table: Table): Table {
  const [creatures, scenes] = [Object.values(table.creatures), Object.values(table.scenes)];
  if (
    !creatures.some(({ hidden }) => hidden) &&
    scenes.every(({ zones, hazards }) => zones.length + hazards.length === 0)
  )
    return table;
  const visible = creatures.filter((creature) => !creature.hidden);
  return {
    ...table,
    creatures: Object.fromEntries(visible.map((creature) => [creature.id, creature])),
    scenes: Object.fromEntries(scenes.map((scene) => [scene.id, { ...scene, ...knownSurroundings(table, scene) }])),
  };
}

const knownZones = memoised((zones: Scene["zones"]) => zones.filter(({ on, hidden }) => on && !hidden));

/** Of a hazard, players know only a warning that is counting down: its words, its place and its time. */
export function knownSurroundings(table: Table, scene: Scene): Pick<Scene, "zones" | "hazards"> {
  const hazards = scene.hazards.flatMap((hazard): Hazard[] => {
    const { id, shape, warning } = hazard;
    const rounds = roundsUntil(table, scene, hazard);
    if (!warning || rounds === null || rounds > Math.max(WARNING_ROUNDS, hazard.delay)) return [];
    const dueAt = table.clock + rounds * ROUND_SECONDS;
    return [{ ...PLAIN_HAZARD, id, name: warning, warning, shape, dueAt, fired: 0, inside: [], quarry: null }];
  });
  return { zones: knownZones(scene.zones), hazards };
}

/** The steps in which another side sees health, each with the least share of 100 that it stands for. */
const HEALTH_STATES = [
  { shown: 100, least: 100, label: "Unhurt" },
  { shown: 80, least: 60, label: "Hurt" },
  { shown: 45, least: 30, label: "Bloodied" },
  { shown: 15, least: Number.MIN_VALUE, label: "Barely standing" },
] as const;
const DOWN = { shown: 0, label: "Down" } as const;

export function healthOf(creature: Creature): { readonly shown: number; readonly label: string } {
  if (has(creature, "dead")) return { shown: 0, label: "Dead" };
  return HEALTH_STATES.find(({ least }) => creature.hp * 100 >= least * creature.maxHp) ?? DOWN;
}

/** The same list for the same items, so that an unchanged inventory is not sent again. */
const itemsInView = memoised((items: Creature["items"]) => items.filter((item) => item.slot !== "pack"));

const PLAINLY_A_MECHA = [MECHA_TRAIT];
const BLANK_SHEET: Creature = { id: "", ...DEFAULT_CREATURE };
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
  const isOpenToSearch = isHelpless(creature) || has(creature, "dead");
  const seen: Creature = { ...BLANK_SHEET };
  for (const field of PLAIN_TO_SEE) copyField(seen, creature, field);
  return Object.assign(seen, {
    traits: creature.traits.includes(MECHA_TRAIT) ? PLAINLY_A_MECHA : DEFAULT_CREATURE.traits,
    // TP are public, and they show the level to the nearest ten anyway.
    level: Math.floor(creature.level / 10) * 10,
    items: isOpenToSearch ? creature.items : itemsInView(creature.items),
    hp: healthOf(creature).shown,
    maxHp: 100,
    veiled: true,
  });
}
