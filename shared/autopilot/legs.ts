import { doorsAtHand, opensOntoVacuum, useDoor } from "../actions/utility/door.ts";
import { shifted, squareKey } from "../board/shapes.ts";
import { groundUnder, occupantAt, squareOf, wallStopsStep } from "../board/space.ts";
import { onMap } from "../board/squares.ts";
import { STEP_HEIGHT, type Stride, stepFrom, type Walker, walkerOf } from "../board/steps.ts";
import { speedOf } from "../creature/stats.ts";
import { fallFells } from "../environment/falling.ts";
import { isStranded } from "../environment/footing.ts";
import { gravityForbids } from "../environment/gravity.ts";
import { memoised, type Point } from "../model/basics.ts";
import type { Scene, Wall } from "../model/scene.ts";
import { DEADLY, dangerOfCrossing, dangerOfStaying } from "./danger.ts";
import type { Situation } from "./situation.ts";

/** How far it would rather walk than start a climb. */
const CLIMB_METRES = 12;
/** After the first move of so long a crossing, the far side is the nearer way out. */
const WADING_MOVES = 1.5;

const withDoorsOpen = memoised((walls: Scene["walls"]): Scene["walls"] => {
  const opened = (wall: Wall): Wall => (wall.kind === "door" && !wall.locked ? { ...wall, open: true } : wall);
  return Object.fromEntries(Object.entries(walls).map(([id, wall]) => [id, opened(wall)]));
});

/** The key of standing on a square. Floating over it is another place, and has the next number. */
export function groundKey(at: Point): number {
  return squareKey(at) * 2;
}

function recalled<Value>(known: Map<number, Value>, key: number, workOut: () => Value): Value {
  const value = known.get(key) ?? workOut();
  known.set(key, value);
  return value;
}

/** The steps, climbs and doors that a creature is able and willing to take, for one search. */
export class Legs {
  readonly #situation: Situation;
  readonly #walker: Walker;
  readonly #stayingHere: number;
  readonly #fatalHarm: number;
  // A search meets each square from up to eight sides.
  readonly #heights = new Map<number, number>();
  readonly #fitness = new Map<number, boolean>();
  readonly #vacancy = new Map<number, boolean>();

  constructor(situation: Situation) {
    const { table, scene, me } = situation;
    this.#situation = situation;
    this.#walker = { ...walkerOf(table, me), scene: { ...scene, walls: withDoorsOpen(scene.walls) } };
    this.#stayingHere = dangerOfStaying(situation, me.at);
    // What it already stands in, it must be able to walk out through.
    this.#fatalHarm = Math.max(Math.min(DEADLY, me.hp), dangerOfCrossing(situation, me.at) + 1);
  }

  #altitudeOf({ at, level }: Stride): number {
    const { scene, me } = this.#situation;
    return level - recalled(this.#heights, squareKey(at), () => groundUnder(scene, at, me.size).height);
  }

  keyOf(stride: Stride): number {
    return groundKey(stride.at) + (this.#altitudeOf(stride) > STEP_HEIGHT ? 1 : 0);
  }

  /** No worse than where it is, and somewhere that it could move on from. */
  isFit(stride: Stride): boolean {
    const { table, me } = this.#situation;
    return recalled(this.#fitness, this.keyOf(stride), () => {
      if (dangerOfStaying(this.#situation, stride.at) > this.#stayingHere) return false;
      return (
        stride.multiplier === 1 || !isStranded(table, { ...me, at: stride.at, altitude: this.#altitudeOf(stride) })
      );
    });
  }

  #isVacant(at: Point): boolean {
    return recalled(this.#vacancy, squareKey(at), () => !occupantAt(this.#situation.table, this.#situation.me, at));
  }

  mayStopAt(stride: Stride): boolean {
    return stride.previous === null || (this.isFit(stride) && this.#isVacant(stride.at));
  }

  #mayTake(action: string, { at }: Stride): boolean {
    const { table, me } = this.#situation;
    const { gravity } = squareOf(table, me, at);
    return !me.lacks.includes(action) && !gravityForbids(gravity, action, me);
  }

  /** A slanting door can bar a step from a square that is too far off to open it from. */
  #getsPastDoor(from: Stride, way: Point): boolean {
    const { scene, me } = this.#situation;
    if (!wallStopsStep(scene, from.at, way, me.size)) return true;
    if (!this.#mayTake(useDoor.id, from) || (from.previous && !this.isFit(from))) return false;
    const doors = doorsAtHand({ scene, actor: { ...me, at: from.at } });
    return doors.some(([, door]) => !door.open && !door.locked && !opensOntoVacuum(scene, door));
  }

  #climb(from: Stride, way: Point): Stride | undefined {
    const { scene, me } = this.#situation;
    const at = shifted(from.at, way);
    if (!onMap(scene, at, me.size)) return undefined;
    const { height } = groundUnder(scene, at, me.size);
    const rise = Math.abs(height - from.level);
    if (rise <= STEP_HEIGHT || wallStopsStep(this.#walker.scene, from.at, way, me.size)) return undefined;
    if (!this.#mayTake("climb", from) || !this.mayStopAt(from)) return undefined;
    const climb = { ...from, at, level: height, metres: from.metres + CLIMB_METRES + rise, previous: from };
    return this.mayStopAt(climb) ? climb : undefined;
  }

  /** Dangerous ground hurts once an action, so it can be crossed in two by one who can bear both. */
  mayWadeTo({ at, multiplier }: Stride): boolean {
    const { me } = this.#situation;
    const harm = dangerOfCrossing(this.#situation, at);
    const isBearable = harm > 0 && harm < DEADLY && harm * 2 < me.hp && dangerOfStaying(this.#situation, at) === harm;
    return isBearable && multiplier === 1 && this.#isVacant(at);
  }

  /** Ground that is no place to stop has to be crossed in one move, or it would only turn back. */
  #isTooFarOut(from: Stride, to: Stride): boolean {
    if (from.previous === null || this.isFit(from)) return false;
    let [rest, wades] = [from, true];
    for (; rest.previous && !this.mayStopAt(rest); rest = rest.previous) wades &&= this.mayWadeTo(rest);
    const moves = wades ? WADING_MOVES : 1;
    return to.metres - rest.metres > speedOf(this.#situation.table, this.#situation.me) * moves;
  }

  #isFatal(from: Stride, to: Stride): boolean {
    const { table, scene, me } = this.#situation;
    const harm = dangerOfCrossing(this.#situation, to.at);
    if (harm >= this.#fatalHarm) return true;
    if (to.drops === from.drops) return false;
    // Dangerous ground hurts on landing, on standing up and on walking off.
    const faller = { ...me, hp: me.hp - harm * 3 };
    return fallFells(table, faller, groundUnder(scene, to.at, me.size), from.level - to.level);
  }

  /** At a ledge there are two: stepping off it, and climbing down. */
  stridesFrom(from: Stride, way: Point): Stride[] {
    const step = stepFrom(this.#walker, from, way);
    const isOverLedge =
      step && (step.drops > from.drops || (step.multiplier > 1 && this.#altitudeOf(step) > STEP_HEIGHT));
    const climb = !step || isOverLedge ? this.#climb(from, way) : undefined;
    const strides = [step, climb].filter(
      (to): to is Stride => to !== undefined && !this.#isFatal(from, to) && !this.#isTooFarOut(from, to),
    );
    return strides.length > 0 && this.#getsPastDoor(from, way) ? strides : [];
  }
}
