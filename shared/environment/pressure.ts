import { SIDEWAYS, shifted, squareKey, squaresIn } from "../board/shapes.ts";
import { isExplored, onMap, paint, paintedAt, squareAt } from "../board/squares.ts";
import { wallBetween } from "../board/walls.ts";
import { type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import type { Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { counted } from "../model/words.ts";
import { isInside } from "./hazard-effects.ts";

interface Room {
  readonly squares: readonly Point[];
  /** It opens onto a vacuum that is not part of it. */
  readonly leaks: boolean;
  /** In a side's view, it runs on into unexplored ground. */
  readonly runsOn: boolean;
}

/** The sealed squares that share their air with this one: everything up to walls and closed doors. */
function roomAround(scene: Scene, start: Point): Room {
  const found = new Map([[squareKey(start), start]]);
  let [leaks, runsOn] = [false, false];
  for (const at of found.values()) {
    for (const next of SIDEWAYS.map((way) => shifted(at, way))) {
      if (!onMap(scene, next) || found.has(squareKey(next)) || wallBetween(scene, at, next)) continue;
      runsOn ||= !isExplored(scene, next);
      if (paintedAt(scene, next).sealed) found.set(squareKey(next), next);
      else leaks ||= squareAt(scene, next).air === "vacuum";
    }
  }
  return { squares: [...found.values()], leaks, runsOn };
}

/** Those who would lose their air with this square. Where its room is not all known, that could be any of them. */
export function sharingAirWith(scene: Scene, at: Point, creatures: readonly Creature[]): readonly Creature[] {
  if (!isExplored(scene, at)) return creatures;
  if (!paintedAt(scene, at).sealed) return [];
  const { squares, runsOn } = roomAround(scene, at);
  return runsOn ? creatures : creatures.filter((creature) => isInside({ squares }, creature));
}

export function hasSealedGround({ chunks }: Scene): boolean {
  return Object.values(chunks).some(({ palette }) => palette.some(({ sealed }) => sealed));
}

/** Empties every sealed room that is connected to any vacuum. */
export function ventOpenRooms(game: Game, scene: Scene): void {
  if (!hasSealedGround(scene)) return;
  const seen = new Set<number>();
  for (const start of squaresIn([0, 0, scene.size[0] - 1, scene.size[1] - 1])) {
    if (seen.has(squareKey(start)) || !paintedAt(scene, start).sealed) continue;
    const { squares, leaks } = roomAround(scene, start);
    for (const at of squares) seen.add(squareKey(at));
    const withAir = squares.filter((at) => paintedAt(scene, at).air !== "vacuum");
    if (withAir.length === 0 || !(leaks || squares.some((at) => squareAt(scene, at).air === "vacuum"))) continue;
    paint(scene, withAir, { air: "vacuum" });
    tell(game, {
      kind: "harm",
      text: [`The air rushes out of ${counted(withAir.length, "square")}, open to vacuum.`],
      where: withAir,
      glimpsed: ["The air rushes out, open to vacuum."],
    });
  }
}

export function repressurise(game: Game, scene: Scene, at: Point): void {
  if (!onMap(scene, at) || !paintedAt(scene, at).sealed) refuse("That is not a sealed room. Paint it as one first.");
  const { squares, leaks } = roomAround(scene, at);
  if (leaks) refuse("That room is still open to vacuum. Close its doors, or wall the breach, first.");
  if (squares.every((each) => paintedAt(scene, each).air === "breathable")) refuse("That room already has air.");
  paint(scene, squares, { air: "breathable" });
  if (squares.some((each) => squareAt(scene, each).air === "vacuum"))
    refuse("A vacuum zone in that room would empty it again. Switch the zone off first.");
  tell(game, {
    kind: "gm",
    text: [`Air returns to ${counted(squares.length, "square")}.`],
    where: squares,
    glimpsed: ["The air returns."],
  });
}
