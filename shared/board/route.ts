import TinyQueue from "tinyqueue";
import { type Point, samePoint } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import { enclosureTest } from "./enclosure.ts";
import { ALL_WAYS, shifted, squareKey, squaresApart } from "./shapes.ts";
import { cheapestStep, SLIDE_METRES, squareAt } from "./squares.ts";
import { isAllExplored, pathOf, type Stride, stepFrom, type Walker, wayBetween } from "./steps.ts";

export interface Search {
  readonly walker: Walker;
  /** The most metres that the whole walk may cost. */
  readonly budget: number;
  /** Rules a step out. A step that it refuses as the first of a walk, it must refuse later in one too. */
  readonly allows?: (stride: Stride) => boolean;
  /** How many squares to look at before giving up, if fewer than the limit. */
  readonly patience?: number;
  /** Called when a walk was not found only because looking further would take too long. */
  readonly onGiveUp?: () => void;
}

interface Candidate {
  readonly stride: Stride;
  /** The least that a walk through here can cost. */
  readonly estimate: number;
  /** How far it has strayed from the straight line. It only breaks ties, so that paths look natural. */
  readonly drift: number;
}

function driftFromLine(from: Point, to: Point, at: Point): number {
  return Math.abs((to[0] - from[0]) * (at[1] - from[1]) - (to[1] - from[1]) * (at[0] - from[0]));
}

/** Outweighs any drift, so that of equally short paths the one with fewest Balance checks is taken. */
const SLIPPERY_TURN = 1e6;

function turns({ at, previous }: Stride, way: Point): boolean {
  return previous !== null && !samePoint(wayBetween(previous.at, at), way);
}

function byPromise(a: Candidate, b: Candidate): number {
  return a.estimate - b.estimate || a.drift - b.drift;
}

/** Visits each square's cheapest walk in order: A* toward a goal, or Dijkstra without one. */
function* explore({ walker, budget, allows }: Search, start: Stride, goal?: Point): Generator<Stride> {
  const open = new TinyQueue<Candidate>([{ stride: start, estimate: 0, drift: 0 }], byPromise);
  // With alternating diagonals, a square reached before a cheap diagonal differs from one reached before a dear one.
  const keyOf = (at: Point, diagonals: number): number =>
    squareKey(at) * 2 + (walker.alternateDiagonals ? diagonals % 2 : 0);
  const reached = new Map<number, Candidate | "settled">();
  // The estimate breaks ties between paths, so under fog it must not depend on ground that the players have not seen.
  const holdsSecrets = walker.scene.fog !== "off" && !walker.scene.fogged;
  const leastStep = holdsSecrets ? SLIDE_METRES : cheapestStep(walker.scene);

  for (let next = open.pop(); next; next = open.pop()) {
    const from = next.stride;
    if (reached.get(keyOf(from.at, from.diagonals)) === "settled") continue;
    reached.set(keyOf(from.at, from.diagonals), "settled");
    yield from;
    const isOnIce = squareAt(walker.scene, from.at).terrain === "slippery";
    for (const way of ALL_WAYS) {
      const at = shifted(from.at, way);
      const remaining = goal ? squaresApart(at, goal) * leastStep : 0;
      if (from.metres + leastStep + remaining > budget) continue;
      const key = keyOf(at, from.diagonals + Math.abs(way[0] * way[1]));
      const rival = reached.get(key);
      if (rival === "settled") continue;
      const stride = stepFrom(walker, from, way);
      if (!stride || stride.metres + remaining > budget) continue;
      const drift =
        next.drift + (isOnIce && turns(from, way) ? SLIPPERY_TURN : 0) + (goal ? driftFromLine(start.at, goal, at) : 0);
      const candidate = { stride, estimate: stride.metres + remaining, drift };
      // Whether a step is allowed is the dearest question, so it is asked only of one that could win its square.
      if ((rival && byPromise(rival, candidate) < 0) || (allows && !allows(stride))) continue;
      reached.set(key, candidate);
      open.push(candidate);
    }
  }
}

/** Most walks are found within this many squares. A longer search also works back from its goal, every so many. */
const QUICK_SEARCH = 100;
const LOOK_BACK_EVERY = 4;

function shortestLeg(search: Search, start: Stride, goal: Point, effort: { squares: number }): Stride | undefined {
  if (squaresApart(start.at, goal) === 1) {
    const step = stepFrom(search.walker, start, wayBetween(start.at, goal));
    if (step && step.metres <= search.budget && (search.allows?.(step) ?? true)) return step;
  }
  const isShutOff = enclosureTest(search.walker, start, goal, search.allows);
  for (const stride of explore(search, start, goal)) {
    if (samePoint(stride.at, goal)) return stride;
    if (effort.squares > QUICK_SEARCH && effort.squares % LOOK_BACK_EVERY === 0 && isShutOff()) break;
    if (++effort.squares < (search.patience ?? LIMITS.searchedSquares)) continue;
    search.onGiveUp?.();
    break;
  }
  return undefined;
}

/** The walk of fewest metres through each stop in turn. */
export function shortestWalk(search: Search, start: Stride, stops: readonly Point[]): Stride | undefined {
  let stride: Stride | undefined = start;
  const effort = { squares: 0 };
  for (const stop of stops) stride &&= shortestLeg(search, stride, stop, effort);
  return stride;
}

export function narrowed(search: Search, allows: (stride: Stride) => boolean): Search {
  return { ...search, allows: (stride) => allows(stride) && (search.allows?.(stride) ?? true) };
}

/** The shortest walk, unless a longer one within the budget costs fewer TP or steps off no ledge. */
export function cheapestWalk(search: Search, start: Stride, stops: readonly Point[]): Stride | undefined {
  const shortest = shortestWalk(search, start, stops);
  if (!shortest) return undefined;
  let best = shortest;
  const { scene, creature } = search.walker;
  const direct = pathOf(shortest);
  // Unexplored ground only looks light, so it is no reason for a detour.
  const isNoGuess = ({ at }: Stride): boolean =>
    isAllExplored(scene, at, creature.size) || direct.some((on) => samePoint(on, at));
  for (let most = start.multiplier; most < best.multiplier; most++) {
    const lighter = narrowed(search, (stride) => stride.multiplier <= most && isNoGuess(stride));
    best = shortestWalk(lighter, start, stops) ?? best;
  }
  if (best.drops === 0) return best;
  const onFoot = narrowed(search, (stride) => stride.drops === 0 && stride.multiplier <= best.multiplier);
  return shortestWalk(onFoot, start, stops) ?? best;
}

export function reachableSquares(search: Search, start: Stride): Point[] {
  const squares = new Map<number, Point>();
  for (const { at } of explore(search, start)) squares.set(squareKey(at), at);
  return [...squares.values()];
}
