import { groundUnder, levelOf, occupantAt, squareOf, wallStopsStep } from "../../board/space.ts";
import { cheapestStep, onMap } from "../../board/squares.ts";
import { firstStride, STEP_HEIGHT, stepFrom, type Walker, walkerOf, wayBetween } from "../../board/steps.ts";
import { exposureTo } from "../../combat/exposure.ts";
import { enemiesNear, leftBehind } from "../../combat/threat.ts";
import { has, incapacity } from "../../creature/conditions.ts";
import { exactSpeedOf } from "../../creature/stats.ts";
import { DONE, type FrameRules, type Progress } from "../../engine/frames.ts";
import { type Game, show, tell } from "../../engine/game.ts";
import { startFall } from "../../environment/falling.ts";
import { keepsFeetTurning, turnsAt } from "../../environment/footing.ts";
import { touchDown } from "../../environment/landing.ts";
import { meetSurroundings } from "../../environment/surroundings.ts";
import { lookUp, type Point, samePoint } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import type { ActionFrame, MoveFrame } from "../../model/flow.ts";
import type { Phrase } from "../../model/log.ts";
import { phrase } from "../../model/log.ts";
import type { Scene } from "../../model/scene.ts";
import { sceneOf, type Table } from "../../model/table.ts";
import { onTheQuiet } from "../../sight/sneaking.ts";
import { dragCaptive } from "./dragging.ts";
import type { Lookout } from "./lookout.ts";
import { lookoutFor } from "./lookout.ts";

export function startMove(
  mover: Creature,
  { path, guessFrom, offered, scraped, byGm }: ActionFrame,
  provokes: boolean,
  leapsFrom?: number,
): MoveFrame {
  const leaps = leapsFrom !== undefined;
  if (mover.stance === "crouching") mover.stance = "standing";
  return {
    kind: "move",
    actor: mover.id,
    path,
    reached: 0,
    provokes,
    leaps,
    ...(leaps && { level: leapsFrom }),
    crawls: mover.stance === "prone",
    wary: !byGm && !leaps && !mover.inFight,
    ...(guessFrom !== undefined && { guessFrom }),
    scraped,
    offered,
  };
}

/** A move that ends inside someone, because it was cut short or they were unseen, backs off to the last free square. */
export function backOffToFreeSquare({ table }: Game, mover: Creature, frame: MoveFrame): void {
  while (frame.reached > 0 && occupantAt(table, mover, mover.at, mover.altitude)) {
    const level = levelOf(sceneOf(table, mover), mover);
    frame.reached -= 1;
    mover.at = frame.path[frame.reached] ?? mover.at;
    // A floater keeps its level, whatever the ground beneath it does.
    if (mover.altitude > 0) mover.altitude = Math.max(0, level - squareOf(table, mover).height);
  }
}

export function isOnPath(mover: Creature, { path, reached }: MoveFrame): boolean {
  const expected = path[reached];
  return expected !== undefined && samePoint(mover.at, expected);
}

/** The mover's altitude after one more step, or undefined if the step can no longer be taken. */
function altitudeAfter({ table }: Game, walker: Walker, next: Point, { leaps, level }: MoveFrame): number | undefined {
  const { scene, creature: mover } = walker;
  if (!onMap(scene, next, mover.size)) return undefined;
  const way = wayBetween(mover.at, next);
  const drop = (level ?? levelOf(scene, mover)) - groundUnder(scene, next, mover.size).height;
  const isOpen = leaps
    ? drop >= -STEP_HEIGHT && !wallStopsStep(scene, mover.at, way, mover.size)
    : stepFrom(walker, firstStride(table, mover), way) !== undefined;
  if (!isOpen) return undefined;
  return drop > STEP_HEIGHT || (leaps && drop > 0) ? drop : 0;
}

/** Whether a blow or an edit has taken away what the move needed when it began. */
function isHalted(table: Table, mover: Creature, { crawls, leaps, reached, path }: MoveFrame): boolean {
  if (
    incapacity(mover) ||
    mover.fall ||
    has(mover, "grappled") ||
    has(mover, "buried") ||
    (mover.stance === "prone" && !crawls)
  )
    return true;
  // The load that gravity adds is judged where the move began, as it was when the move was planned.
  const speed = (): number => Math.ceil(exactSpeedOf(table, mover, path[0]));
  return !leaps && mover.inFight && reached * cheapestStep(sceneOf(table, mover)) >= speed();
}

function howSoon(steps: number): string {
  return steps > 0 ? `after ${steps} m` : "before the first step";
}

export function earlyEndWarning(steps: number): string {
  return `The walk would end ${howSoon(steps)}.`;
}

/** Has the mover meet its square. Says whether the floor dropped it by more than a step, which ends any move. */
function sinksOnArrival(game: Game, mover: Creature, frame: MoveFrame): boolean {
  const level = (): number => levelOf(sceneOf(game.table, mover), mover);
  const levelBefore = level();
  frame.scraped = touchDown(game, mover, frame.scraped);
  return levelBefore - level() > STEP_HEIGHT;
}

/** At death's door a blow takes a wound and no HP. */
function lifeIn({ hp, wounds }: Creature): number {
  return hp + wounds;
}

type Halt =
  | { readonly why: "end"; readonly because?: Phrase }
  | { readonly why: "ledge" | "swept-away" }
  | { readonly why: "provokes"; readonly enemies: Creature[] };

/** Goes square by square until the path ends, something is in the way, a ledge is left, or a step would provoke someone new. */
function travel(game: Game, mover: Creature, frame: MoveFrame, lookout: Lookout): Halt {
  let nearby = enemiesNear(game.table, mover, frame.path.length);
  const walker = walkerOf(game.table, mover, nearby);
  for (const next of frame.path.slice(frame.reached + 1)) {
    if (isHalted(game.table, mover, frame)) break;
    const altitude = altitudeAfter(game, walker, next, frame);
    // The danger comes first, or its absence from the log would tell that someone unseen stands in it.
    const danger = (altitude !== undefined || lookout.isOpenGround(next)) && lookout.balksAt(next);
    if (altitude === undefined || danger) lookout.feel(next);
    if (danger) return { why: "end", because: phrase`${mover} stops short ${howSoon(frame.reached)}. ${danger}` };
    if (altitude === undefined) break;
    const leaving = frame.provokes ? leftBehind(game.table, mover, mover.at, next, nearby) : [];
    const enemies = leaving.filter((enemy) => !frame.offered.includes(enemy.id));
    if (enemies.length > 0) return { why: "provokes", enemies };
    if (!frame.leaps && turnsAt(frame.path, frame.reached) && !keepsFeetTurning(game, mover)) break;
    mover.at = next;
    mover.altitude = altitude;
    frame.reached += 1;
    const newcomer = lookout.glance();
    const linesBefore = game.notes.length;
    if (altitude > 0 && !frame.leaps && squareOf(game.table, mover).gravity !== "zero") return { why: "ledge" };
    // Square by square, so that what a path meets happens once each, in the order that it is met.
    const touchesDown = !frame.leaps || frame.reached === frame.path.length - 1;
    const sinks = touchesDown && sinksOnArrival(game, mover, frame);
    if (!isOnPath(mover, frame)) return { why: "swept-away" };
    if (sinks) break;
    // A floor that gave way may have dropped an enemy on someone, and sent it tumbling into reach.
    if (game.notes.length > linesBefore) nearby = enemiesNear(game.table, mover, frame.path.length);
    if (newcomer && !occupantAt(game.table, mover, mover.at))
      return { why: "end", because: phrase`${mover} sees ${newcomer}, and stops after ${frame.reached} m.` };
    // Whatever the ground has just done to an explorer is reason enough to stop.
    if (frame.wary && game.notes.slice(linesBefore).some(({ kind }) => kind !== "result")) break;
  }
  return { why: "end" };
}

function advance(game: Game, scene: Scene, frame: MoveFrame): Progress {
  const mover = lookUp(game.table.creatures, frame.actor);
  // A knockback, or a GM, that has put the mover somewhere else has ended its move.
  if (!mover) return DONE;
  if (!isOnPath(mover, frame)) {
    const text = phrase`${mover} is put off course ${howSoon(frame.reached)}, and goes no further.`;
    tell(game, { kind: "result", text, glimpsed: phrase`${mover} goes no further.`, where: frame.path });
    return DONE;
  }

  const from = frame.reached;
  const secrecy = onTheQuiet(game.table, mover);
  const lookout = lookoutFor(game, mover, frame);
  const halt = travel(game, mover, frame, lookout);
  lookout.finish();
  if (halt.why === "swept-away") return DONE;
  if (halt.why === "end") backOffToFreeSquare(game, mover, frame);
  if (frame.reached > from) {
    show(game, { kind: "walk", who: mover.id, path: frame.path.slice(from, frame.reached + 1) }, secrecy);
    dragCaptive(game, mover, frame.path[frame.reached - 1] ?? mover.at, levelOf(scene, mover));
  }

  const exposure = halt.why === "provokes" && exposureTo(mover, halt.enemies, "leaving reach");
  if (exposure) {
    frame.offered = [...frame.offered, ...exposure.enemies];
    return { next: "push", frame: exposure };
  }
  const lifeBefore = lifeIn(mover);
  const comesDown = mover.altitude > 0 && !mover.fall;
  if (!mover.fall) startFall(game, mover, true);
  const lifeOnLanding = lifeIn(mover);
  const sinks = comesDown && sinksOnArrival(game, mover, frame);
  if (!comesDown) meetSurroundings(game, mover, true);
  // Bad ground at the foot of a drop stops only an explorer, as it does anywhere else.
  const isUnhurt = (frame.wary ? lifeIn(mover) : lifeOnLanding) === lifeBefore;
  if (halt.why === "ledge" && isUnhurt && !sinks && !mover.fall) return { next: "again" };
  if (frame.reached < frame.path.length - 1) {
    const glimpsed = phrase`${mover} stops.`;
    const text = (halt.why === "end" && halt.because) || phrase`${mover} is stopped ${howSoon(frame.reached)}.`;
    tell(game, {
      kind: "result",
      text,
      veiled: halt.why === "end" && halt.because ? glimpsed : text,
      glimpsed,
      where: frame.path,
    });
  }
  return DONE;
}

export const moveFrame: FrameRules<MoveFrame> = { advance };
