import { occupantAt, squareOf } from "../../board/space.ts";
import { isExplored, isOpenSpace } from "../../board/squares.ts";
import { firstGuess, STEP_HEIGHT } from "../../board/steps.ts";
import { type Flight, wallImpact } from "../../combat/fling.ts";
import { has } from "../../creature/conditions.ts";
import { fallDamage, tumbleOf } from "../../environment/falling.ts";
import { isStranded, mayBeStranded, needsNoHold } from "../../environment/footing.ts";
import { airWarnings, withFate } from "../../environment/warnings.ts";
import type { Point } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import { supposing } from "../../model/table.ts";
import type { Plan, Use } from "../action.ts";
import { foreseeWalk } from "./footfalls.ts";

const GUESSED = "The way crosses unexplored ground. The walk stops short of any danger from there on.";

function riskOfStranding({ name }: Creature): string {
  return `${name} may be stranded: nothing to push off from is known there.`;
}

function weightlessWarning({ table }: Use, floater: Creature, at: Point, altitude: number): string[] {
  // Whether another side's creature has thrust is not known.
  if (!floater.veiled && isStranded(table, { ...floater, at, altitude }))
    return [
      `${floater.name} would be stranded${altitude > 0 ? ` ${altitude} m up` : ""}, with nothing to push off from.`,
    ];
  if (!floater.veiled && mayBeStranded(table, { ...floater, at, altitude })) return [riskOfStranding(floater)];
  return altitude > STEP_HEIGHT ? [`${floater.name} would float, ${altitude} m up.`] : [];
}

/** What a preview says of being left at a height over that square. */
export function fallWarning(use: Use, faller: Creature, at: Point, metres: number, deliberate: boolean): string[] {
  const landing = squareOf(use.table, faller, at);
  if (landing.gravity === "zero") return weightlessWarning(use, faller, at, metres);
  if (metres <= STEP_HEIGHT) return [];
  const { total } = fallDamage(faller, landing, metres, deliberate);
  const fall = `${faller.name} would fall ${metres} m, ${total > 0 ? `for ${total} damage` : "unhurt"}.`;
  const tumble = tumbleOf(use.table, { ...faller, at, altitude: 0 });
  const shaken = { ...faller, hp: Math.max(0, faller.hp - total) };
  const further = tumble?.drop ? fallWarning(use, shaken, tumble.at, tumble.drop, false) : [];
  return [
    withFate(use.table, faller, fall, total, metres),
    ...further.map((warning) => `With no room there, ${warning}`),
  ];
}

/** What a preview says of being flung: how far, into what, and what comes of it. */
export function flightWarnings(use: Use, flier: Creature, flight: Flight): string[] {
  const { path, end, altitude, hitsWall } = flight;
  const metres = path.length - 1;
  const damage = wallImpact(use.table, flier, flight)?.total ?? 0;
  const ending = `${hitsWall ? ", into a wall" : ""}${damage > 0 ? `, for ${damage} damage` : ""}`;
  const flies = withFate(use.table, flier, `${flier.name} flies ${metres} m${ending}.`, damage, metres);
  if (metres === 0) return [flies];
  const { table, scene, actor } = use;
  if (firstGuess(scene, path, flier.size) !== undefined)
    return [`${flier.name} flies up to ${metres} m, into unexplored ground.`];
  const strands = !isStranded(table, actor) && isStranded(supposing(table, { ...flier, at: end, altitude }), actor);
  const falls = altitude > 0 && squareOf(table, flier, end).gravity !== "zero";
  const drops = fallWarning(use, flier, end, altitude, false);
  const below = falls && occupantAt(table, flier, end);
  return [
    flies,
    ...drops.slice(0, 1),
    ...(below ? [`${flier.name} would come down on ${below.name}, and tumble aside.`] : []),
    ...drops.slice(1),
    ...airWarnings(table, flier, end),
    ...(strands ? [`That would leave ${actor.name} stranded.`] : []),
  ];
}

/** A climber who is knocked prone lets go. */
export function knockDownWarnings(use: Use, target: Creature): string[] {
  const falls = has(target, "climbing") ? fallWarning(use, target, target.at, target.altitude, false) : [];
  return falls.map((fall) => `If it works, ${fall}`);
}

/** Of a walk that leaves explored ground after `lastKnown`. A square that is itself unexplored already says so. */
function guessWarnings({ table, scene, actor }: Use, { path }: Plan, lastKnown: Point): string[] {
  const end = path.at(-1) ?? actor.at;
  if (isExplored(scene, end))
    return mayBeStranded(table, { ...actor, at: end }) ? [GUESSED, riskOfStranding(actor)] : [GUESSED];
  return isOpenSpace(squareOf(table, actor, lastKnown)) && !needsNoHold(actor) ? [riskOfStranding(actor)] : [];
}

/** Each drop along a walk, and how it leaves the walker if it ends in zero gravity. */
export function ledgeWarnings(use: Use, plan: Plan): string[] {
  const { actor } = use;
  const { steps, isCutShort } = foreseeWalk(use, plan);
  const falls = steps.flatMap(({ at, drop, table }, index) => {
    const isLast = index === plan.path.length - 2;
    const isWeightless = squareOf(table, actor, at).gravity === "zero";
    return isLast || !isWeightless ? fallWarning({ ...use, table }, actor, at, drop, true) : [];
  });
  if (isCutShort || plan.guessFrom === undefined) return falls;
  return [...falls, ...guessWarnings(use, plan, steps.at(-1)?.at ?? actor.at)];
}
