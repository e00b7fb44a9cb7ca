import { footprint } from "../../board/shapes.ts";
import { groundUnder, levelOf, occupantsAt, wallStopsStep } from "../../board/space.ts";
import { onMap } from "../../board/squares.ts";
import { STEP_HEIGHT, wayBetween } from "../../board/steps.ts";
import { stopsWalking } from "../../board/walls.ts";
import { enemiesOf } from "../../combat/threat.ts";
import type { Game } from "../../engine/game.ts";
import { endangers } from "../../environment/hazard-effects.ts";
import { dangersAt } from "../../environment/warnings.ts";
import type { Point } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import type { MoveFrame } from "../../model/flow.ts";
import type { Table } from "../../model/table.ts";
import { creaturesIn, sceneOf } from "../../model/table.ts";
import { addTo, fieldOf } from "../../sight/field.ts";
import { lightsIn } from "../../sight/light.ts";
import { sidesLookingAt } from "../../sight/looking.ts";
import { remember } from "../../sight/memory.ts";
import { bumpInto, watchForSneak } from "../../sight/sneaking.ts";
import { gazeOf } from "../../sight/vision.ts";
import { knownSurroundings } from "../../view/ground.ts";
import { witnessOf } from "../../view/witness.ts";
/** Keeps watch for a mover, square by square. */
export interface Lookout {
  /** Why a mover that is wary, or guessing its way, stops short of that square, if it does. */
  balksAt(next: Point): string | undefined;
  /** Whether no wall or rise would stop that step, whoever may be standing there. */
  isOpenGround(next: Point): boolean;
  /** Learns the ground or the sneak that has stopped it. Nothing else might, and it would try that step for ever. */
  feel(next: Point): void;
  /** Looks about from a new square. Returns an enemy that a wary mover had not seen before. */
  glance(): Creature | undefined;
  /** Commits what was seen on the way to the side's memory. */
  finish(): void;
}

/** Tells what visible danger a square holds that the mover is not already in. */
export function dangerWatch(table: Table, mover: Creature): (next: Point) => string | undefined {
  const scene = sceneOf(table, mover);
  const apparent = { ...table, scenes: { [scene.id]: { ...scene, ...knownSurroundings(scene) } } };

  function dangersIn(at: Point): string[] {
    const known = sceneOf(apparent, mover);
    const warnings = known.hazards
      .filter((hazard) => endangers(known, hazard, mover, at))
      .map(({ warning }) => `${warning}.`);
    const drop = levelOf(scene, mover) - groundUnder(known, at, mover.size).height;
    return [...(drop > STEP_HEIGHT ? [`A drop of ${drop} m.`] : []), ...dangersAt(apparent, mover, at), ...warnings];
  }

  return (next) => dangersIn(next).find((danger) => !dangersIn(mover.at).includes(danger));
}

export function lookoutFor(game: Game, mover: Creature, frame: MoveFrame): Lookout {
  const { table } = game;
  const scene = sceneOf(table, mover);
  const audience = `side:${mover.side}` as const;
  // A walk that is foreseen on a side's own memory has nothing to add to it.
  const explores = scene.fog === "sight" && !scene.fogged && !mover.hidden;
  const seen = explores && sidesLookingAt(table, scene).includes(mover.side) ? new Map() : undefined;
  const enemiesInSight = (): Creature[] =>
    frame.wary ? enemiesOf(table, mover).filter(witnessOf(table, audience).sees) : [];
  const sneaks = creaturesIn(table, scene).filter(({ sneak }) => sneak);
  const alreadySeen = new Set(enemiesInSight());
  // A known danger on the very first step was chosen with open eyes.
  const carefulFrom = Math.min(frame.wary ? 2 : Infinity, frame.guessFrom ?? Infinity);
  const dangerAt = carefulFrom < frame.path.length ? dangerWatch(table, mover) : undefined;
  const balksAt = (next: Point): string | undefined => (frame.reached + 1 < carefulFrom ? undefined : dangerAt?.(next));
  const isWalledOff = (next: Point): boolean =>
    !onMap(scene, next, mover.size) ||
    wallStopsStep(scene, mover.at, wayBetween(mover.at, next), mover.size, stopsWalking);
  const riseTo = (next: Point): number => groundUnder(scene, next, mover.size).height - levelOf(scene, mover);

  return {
    balksAt,
    isOpenGround: (next) => !isWalledOff(next) && riseTo(next) <= STEP_HEIGHT,
    feel(next) {
      if (isWalledOff(next)) return;
      const rise = riseTo(next);
      const isTooHigh = rise > STEP_HEIGHT;
      // It meets whoever is at its own level there, or where it would land, but only if it would have taken the step.
      const alongside = occupantsAt(table, mover, next, Math.max(0, -rise));
      const inTheWay = alongside.length > 0 ? alongside : occupantsAt(table, mover, next);
      if (!isTooHigh && !balksAt(next)) for (const other of inTheWay) bumpInto(game, mover, other);
      if (frame.guessFrom === undefined) return;
      // Bumping into an unseen creature must not mark its square on the map.
      if (isTooHigh || dangerAt?.(next)) remember(scene, audience, fieldOf(scene, footprint(next, mover.size)));
    },
    glance() {
      if (seen) addTo(seen, gazeOf(scene, mover, lightsIn(table, scene)).ground);
      for (const creature of sneaks) watchForSneak(game, scene, creature);
      return enemiesInSight().find((enemy) => !alreadySeen.has(enemy));
    },
    finish() {
      if (seen) remember(scene, audience, seen);
    },
  };
}
