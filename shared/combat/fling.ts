import { lineOfSquares } from "../board/shapes.ts";
import { levelOf, occupantAt, squareOf, wallStopsStep } from "../board/space.ts";
import { onMap } from "../board/squares.ts";
import { heightAhead, STEP_HEIGHT, wayBetween } from "../board/steps.ts";
import { lift } from "../creature/conditions.ts";
import { type Game, show, tell } from "../engine/game.ts";
import { fallDamage, isTumble, keepFalling, startFall, sufferImpact } from "../environment/falling.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import { PLAIN_SQUARE } from "../model/square.ts";
import { sceneOf, type Table } from "../model/table.ts";
import type { Damage } from "./damage.ts";

export interface Flight {
  /** The flier's. */
  readonly size: number;
  /** From where it starts to where it comes down. */
  readonly path: readonly Point[];
  readonly end: Point;
  /** Metres above the ground at the end. */
  readonly altitude: number;
  readonly hitsWall: boolean;
}

/** A straight, level flight over creatures and gaps, up to any wall or cliff, ending on a free square. */
export function flightOf(table: Table, creature: Creature, to: Point): Flight {
  const scene = sceneOf(table, creature);
  const level = levelOf(scene, creature);
  const dropAt = (at: Point): number => level - heightAhead(scene, level, at, creature.size);
  const altitudeAt = (at: Point): number => (dropAt(at) > STEP_HEIGHT ? dropAt(at) : 0);

  const path = [creature.at];
  let hitsWall = false;
  for (const next of lineOfSquares(creature.at, to).slice(1)) {
    const from = path.at(-1) ?? next;
    if (!onMap(scene, next, creature.size)) break;
    hitsWall = wallStopsStep(scene, from, wayBetween(from, next), creature.size) || dropAt(next) < -STEP_HEIGHT;
    if (hitsWall) break;
    path.push(next);
  }
  const lastFree = path.findLastIndex((at, index) => index === 0 || !occupantAt(table, creature, at, altitudeAt(at)));
  const end = path[lastFree] ?? creature.at;
  return { size: creature.size, path: path.slice(0, lastFree + 1), end, altitude: altitudeAt(end), hitsWall };
}

/** What the wall at the end of a flight does, which is nothing unless there is no gravity to slow it. */
export function wallImpact(table: Table, creature: Creature, { path, end, hitsWall }: Flight): Damage | undefined {
  if (!hitsWall || squareOf(table, creature, end).gravity !== "zero") return undefined;
  return fallDamage(creature, { ...PLAIN_SQUARE, gravity: "zero" }, path.length - 1, false);
}

function comeDown(game: Game, creature: Creature, flight: Flight, by: Creature | undefined): void {
  const impact = wallImpact(game.table, creature, flight);
  if (impact) sufferImpact(game, creature, impact, flight.path.length - 1, by);
  if (!creature.fall) startFall(game, creature, false, by);
  // A faller that is knocked onto a ledge has landed.
  else if (flight.altitude === 0) keepFalling(game, creature);
}

/** Forced movement. It never provokes. */
export function fling(game: Game, creature: Creature, to: Point, verb: string, by?: Creature): void {
  const flight = flightOf(game.table, creature, to);
  const { path, end, altitude, hitsWall } = flight;
  const metres = path.length - 1;
  const howFar = ` ${metres} m${hitsWall ? ", into a wall" : ""}`;
  const standstill = hitsWall ? " against a wall" : ", but stays in the same square";
  tell(game, {
    kind: "result",
    text: phrase`${creature} is ${verb}${metres > 0 ? howFar : standstill}.`,
    where: path,
    glimpsed: phrase`${creature} is ${verb}.`,
  });
  if (metres === 0) return;
  const flungFrom = creature.at;
  creature.at = end;
  creature.altitude = altitude;
  lift(creature, "climbing", "buried");
  show(game, { kind: "walk", who: creature.id, path });
  const toldSoFar = game.notes.length;
  comeDown(game, creature, flight, by);
  // A tumble would tell of whoever is down there.
  const landing = game.notes.splice(toldSoFar).map((note) => (isTumble(note) ? note : { ...note, flungFrom }));
  game.notes.push(...landing);
}

/** The square so many metres straight away from another creature. */
export function awayFrom(source: Creature, creature: Creature, metres: number): Point {
  const middle = ({ at, size }: Creature, axis: 0 | 1): number => at[axis] + size / 2;
  const [dx, dy] = [middle(creature, 0) - middle(source, 0), middle(creature, 1) - middle(source, 1)];
  const scale = metres / (Math.max(Math.abs(dx), Math.abs(dy)) || 1);
  return [creature.at[0] + Math.round(dx * scale), creature.at[1] + Math.round(dy * scale)];
}
