import { occupantAt, squareOf } from "../board/space.ts";
import { squareAt } from "../board/squares.ts";
import { type Fate, fateOfHit } from "../combat/harm.ts";
import { chanceToPass } from "../engine/checks.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Square } from "../model/square.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { counted, titled } from "../model/words.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import { AIR_SUMMARY, airTrouble, breathOf } from "./air.ts";
import { fallDamage, fateOfFall } from "./falling.ts";
import {
  DANGEROUS_DAMAGE,
  damageOfTreading,
  fallsWith,
  foreseeTread,
  squaresUnderfoot,
  turningCheck,
  turnsOnIce,
} from "./footing.ts";
import { endangers } from "./hazard-effects.ts";
import { roundsUntil } from "./hazards.ts";
import { climateOf, suffersAt } from "./temperature.ts";
import { isIce } from "./weather.ts";

export const FATES = {
  death: "That is fatal.",
  wound: "That costs a wound.",
  "deaths-door": "That means death's door.",
} as const;

function followedBy(mishap: string, victim: Creature, fate: Fate | undefined): string {
  return fate && !victim.veiled ? `${mishap} ${FATES[fate]}` : mishap;
}

/** A fall's warning, followed by the worst that it would do, where that is known. */
export function withFate(table: Table, victim: Creature, mishap: string, damage: number, metres: number): string {
  return followedBy(mishap, victim, fateOfFall(table, victim, damage, metres));
}

function collapseWarning(table: Table, creature: Creature, at: Point, fragile: Square): string {
  if (isIce(fragile)) return "The ice will break.";
  const { ground, sunk: metres } = foreseeTread(table, creature, at);
  const damage = ground.gravity === "zero" ? 0 : fallDamage(creature, ground, metres, false).total;
  const collapse = `The floor will collapse, ${fragile.hollow} m down${damage > 0 ? `, for ${damage} damage` : ""}.`;
  return withFate(table, creature, collapse, damage, metres);
}

function crowdingWarnings(table: Table, creature: Creature, at: Point): string[] {
  const other = fallsWith(foreseeTread(table, creature, at)) && occupantAt(table, creature, at);
  return other ? [`${other.name} would fall too, and one of the two tumble aside.`] : [];
}

function treadingWarning(creature: Creature): string {
  const { total } = damageOfTreading(creature);
  const armoured = total === DANGEROUS_DAMAGE || creature.veiled ? "" : `, ${total} after armour`;
  return followedBy(`Dangerous ground: ${DANGEROUS_DAMAGE} damage${armoured}.`, creature, fateOfHit(creature, total));
}

function groundDangers(table: Table, creature: Creature, at: Point): string[] {
  if (creature.plane !== MATERIAL_PLANE) return [];
  const scene = sceneOf(table, creature);
  const underfoot = squaresUnderfoot(scene, at, creature.size).map((part) => squareAt(scene, part));
  const fragile = underfoot.find(({ terrain }) => terrain === "fragile");
  return [
    ...(underfoot.some(({ terrain }) => terrain === "dangerous") ? [treadingWarning(creature)] : []),
    ...(fragile ? [collapseWarning(table, creature, at, fragile)] : []),
  ];
}

export function airDangers(creature: Creature, square: Square, altitude = 0): string[] {
  const trouble = airTrouble({ ...creature, altitude }, square);
  const dangers = [
    trouble && square.air === "vacuum" && "Vacuum: death's door at once.",
    trouble && square.air !== "vacuum" && `No air: ${creature.breath ?? breathOf(creature)} rounds of breath.`,
    (square.air === "argon" || square.air === "helium") && `${titled(square.air)}. ${AIR_SUMMARY[square.air]}`,
    suffersAt(creature, square.temperature) &&
      `${climateOf(square.temperature).label}. ${climateOf(square.temperature).summary}`,
  ];
  return dangers.filter((danger) => typeof danger === "string");
}

/**
 * What being in this square, or floating so high over it, would do to this creature. It must name nobody else: the log
 * quotes it from the true table when a walk stops short.
 */
export function dangersAt(table: Table, creature: Creature, at: Point, altitude = 0): string[] {
  const square = squareOf(table, creature, at);
  return [...(altitude > 0 ? [] : groundDangers(table, creature, at)), ...airDangers(creature, square, altitude)];
}

/** What the air would newly do to someone who is flung or dragged to a square. What another side can bear is not known. */
export function airWarnings(table: Table, creature: Creature, at: Point): string[] {
  if (creature.veiled) return [];
  const inAirOf = (square: Point): string[] => airDangers(creature, squareOf(table, creature, square));
  const dangers = inAirOf(at).filter((danger) => !inAirOf(creature.at).includes(danger));
  return dangers.length > 0 ? [`${creature.name} would be left in danger. ${dangers.join(" ")}`] : [];
}

/** Why a creature that a GM put down here would have nothing to breathe, if it would not. */
export function airTroubleAt(table: Table, creature: Creature, at: Point): string | undefined {
  return airTrouble({ ...creature, altitude: 0 }, squareOf(table, creature, at));
}

/** What lying down here would add, as in shallow water. */
export function proneWarnings(table: Table, creature: Creature): string[] {
  const upright = dangersAt(table, creature, creature.at);
  return dangersAt(table, { ...creature, stance: "prone" }, creature.at).filter((danger) => !upright.includes(danger));
}

/** How a walker comes to a square of its path. */
export interface Arrival {
  /** With whatever floor has given way under its earlier steps. */
  readonly table: Table;
  /** How far above the ground it is left, to fall or to float. A step down counts as none. */
  readonly drop: number;
  readonly floats: boolean;
}

/**
 * What the surroundings add to an action's preview. Without a path, that is what acting on this ground does.
 * `arrivals` has what is known of each step of a walk.
 */
export function surroundingWarnings(
  table: Table,
  creature: Creature,
  path: readonly Point[],
  arrivals: readonly Arrival[] = [],
): string[] {
  const scene = sceneOf(table, creature);
  const isTreacherous = creature.altitude === 0 && groundDangers(table, creature, creature.at).length > 0;
  const dangers = [
    ...(isTreacherous ? dangersAt(table, creature, creature.at) : []),
    ...path.slice(1).flatMap((at, step) => {
      const arrival = arrivals[step];
      const [then, altitude] = [arrival?.table ?? table, arrival?.floats ? arrival.drop : 0];
      return [
        ...dangersAt(then, creature, at, altitude),
        ...(altitude > 0 ? [] : crowdingWarnings(then, creature, at)),
      ];
    }),
  ];

  const turns = path.filter((_, index) => turnsOnIce(scene, creature.size, path, index));
  const chance = turns[0] && chanceToPass(table, turningCheck(table, { ...creature, at: turns[0] }));
  const slips =
    turns.length > 0 && creature.stance !== "prone"
      ? [`${counted(turns.length, "turn")} on slippery ground: ${chance}% to stay up at each.`]
      : [];

  const end = path.at(-1);
  const looming = scene.hazards.flatMap((hazard) => {
    const rounds = roundsUntil(scene, hazard);
    return end && rounds !== null && endangers(scene, hazard, creature, end)
      ? `It ends inside "${hazard.warning || hazard.name}", due in ${counted(rounds, "round")}.`
      : [];
  });
  return [...new Set([...dangers, ...slips, ...looming])];
}
