import { groundUnder, sceneAround } from "../board/space.ts";
import { chanceToPass } from "../engine/checks.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { counted, titled } from "../model/words.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import { AIR_SUMMARY, airTrouble, breathOf } from "./air.ts";
import { DANGEROUS_DAMAGE, turningCheck, turnsOnIce } from "./footing.ts";
import { endangers } from "./hazard-effects.ts";
import { roundsUntil } from "./hazards.ts";
import { climateOf, suffersAt } from "./temperature.ts";
import { isIce } from "./weather.ts";

/** What being in this square would do to this creature. */
export function dangersAt(table: Table, creature: Creature, at: Point): string[] {
  const square = groundUnder(sceneAround(table, creature), at, creature.size);
  const trouble = airTrouble({ ...creature, altitude: 0 }, square);
  const isMaterial = creature.plane === MATERIAL_PLANE;
  const dangers = [
    isMaterial && square.terrain === "dangerous" && `Dangerous ground: ${DANGEROUS_DAMAGE} damage.`,
    isMaterial &&
      square.terrain === "fragile" &&
      (isIce(square) ? "The ice will break." : `The floor will collapse, ${square.hollow} m down.`),
    trouble && square.air === "vacuum" && "Vacuum: death's door at once.",
    trouble && square.air !== "vacuum" && `No air: ${creature.breath ?? breathOf(creature)} rounds of breath.`,
    (square.air === "argon" || square.air === "helium") && `${titled(square.air)}. ${AIR_SUMMARY[square.air]}`,
    suffersAt(creature, square.temperature) &&
      `${climateOf(square.temperature).label}. ${climateOf(square.temperature).summary}`,
  ];
  return dangers.filter((danger) => typeof danger === "string");
}

/** What the surroundings add to an action's preview. Without a path, that is what acting on this ground does. */
export function surroundingWarnings(table: Table, creature: Creature, path: readonly Point[]): string[] {
  const scene = sceneOf(table, creature);
  const { terrain } = groundUnder(scene, creature.at, creature.size);
  const isTreacherous = creature.altitude === 0 && (terrain === "dangerous" || terrain === "fragile");
  const dangers = [...(isTreacherous ? [creature.at] : []), ...path.slice(1)].flatMap((at) =>
    dangersAt(table, creature, at),
  );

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
