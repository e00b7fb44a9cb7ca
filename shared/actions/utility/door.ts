import { knownToCreature } from "../../autopilot/knowledge.ts";
import { centreOf, meets, pointAlong } from "../../board/segments.ts";
import { footprint, SIDEWAYS, seamsOf, shifted } from "../../board/shapes.ts";
import { neighboursOf, runsThrough } from "../../board/space.ts";
import { isExplored, onMap, squareAt } from "../../board/squares.ts";
import { wallBetween } from "../../board/walls.ts";
import { refuse } from "../../engine/refusal.ts";
import { airTrouble } from "../../environment/air.ts";
import { touches } from "../../environment/hazard-effects.ts";
import { swingDoor } from "../../environment/hazards.ts";
import { sharingAirWith } from "../../environment/pressure.ts";
import { type Id, type Point, samePoint } from "../../model/basics.ts";
import type { Creature } from "../../model/creature.ts";
import { phrase } from "../../model/log.ts";
import type { Scene, Wall } from "../../model/scene.ts";
import { PLAIN_SQUARE } from "../../model/square.ts";
import { playerOf } from "../../model/table.ts";
import { namesOf } from "../../model/words.ts";
import { MATERIAL_PLANE } from "../../model/world.ts";
import { apparentDoors, doorWitnesses } from "../../sight/apparent-walls.ts";
import type { Action, Use, Variant } from "../action.ts";

export function liesBetween(door: Wall, from: Point, to: Point): boolean {
  return meets(centreOf(from), centreOf(to), door);
}

/**
 * A door is at hand if any point of it, tried every quarter metre, touches the actor's square. One that lies off the
 * grid touches only one side's squares, so it is also at hand if it lies across the actor's next straight step.
 */
export function doorsAtHand({ scene, actor }: Pick<Use, "scene" | "actor">): [Id, Wall][] {
  if (actor.plane !== MATERIAL_PLANE) return [];
  const own = { squares: footprint(actor.at, actor.size) };
  const isAtHand = (door: Wall): boolean => {
    const { from, to } = door;
    if (own.squares.some((at) => SIDEWAYS.some((way) => liesBetween(door, at, shifted(at, way))))) return true;
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 4);
    const along = (axis: 0 | 1, step: number): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    return Array.from({ length: steps + 1 }).some((_, step) => touches(own, [along(0, step), along(1, step)]));
  };
  return Object.entries(apparentDoors(scene.walls)).filter(([, door]) => isAtHand(door));
}

/** The closed door that the actor would meet in one straight step onto a square. */
export function doorToward(use: Pick<Use, "scene" | "actor">, to: Point): Id | undefined {
  const own = footprint(use.actor.at, use.actor.size);
  const from = own.find((at) => SIDEWAYS.some((way) => samePoint(shifted(at, way), to)));
  return from && doorsAtHand(use).find(([, door]) => !door.open && liesBetween(door, from, to))?.[0];
}

/** The closed doors that a square lies beside or under. */
export function closedDoorsBeside(scene: Scene, at: Point): [Id, Wall][] {
  return Object.entries(apparentDoors(scene.walls)).filter(
    ([, door]) => !door.open && doorWitnesses(door).some((square) => samePoint(square, at)),
  );
}

/** A large creature can stand on both sides of a door, and any creature in one that runs through its square. */
export function standsInDoorway({ at, size }: Creature, door: Wall): boolean {
  const isOnIt = footprint(at, size).some((square) => runsThrough(door, square));
  return isOnIt || seamsOf(at, size).some(([from, to]) => liesBetween(door, from, to));
}

/** An unseen creature does not stop a door, or that would give it away. */
function isInDoorway({ table, actor }: Use, door: Wall): boolean {
  const others = neighboursOf(table, actor).filter((other) => standsInDoorway(other, door));
  return standsInDoorway(actor, door) || others.some((other) => other.id in knownToCreature(table, actor).creatures);
}

function doorOf(use: Use): [Id, Wall] {
  const found = doorsAtHand(use).find(([id]) => (use.order.choice ?? id) === id) ?? refuse("No door is beside you.");
  const [, door] = found;
  if (door.locked) refuse("The door is locked. Only the GM can unlock it.");
  return door.open && isInDoorway(use, door) ? refuse("Someone is in the doorway.") : found;
}

/** Which side of the actor a door is on, and where its middle is if that is off to one end of that side. */
function bearingOf({ at, size }: Creature, door: Wall): { side: string; exactly: string } {
  const middle = pointAlong(door, 0.5);
  const [east, south] = [middle[0] - at[0] - size / 2, middle[1] - at[1] - size / 2];
  const [eastOrWest, southOrNorth] = [east > 0 ? "east" : "west", south > 0 ? "south" : "north"];
  const isUpright = Math.abs(door.from[0] - door.to[0]) < Math.abs(door.from[1] - door.to[1]);
  const side = isUpright ? eastOrWest : southOrNorth;
  const isStraightAhead = Math.abs(isUpright ? south : east) < 0.25;
  return { side, exactly: isStraightAhead ? side : `${southOrNorth}-${eastOrWest}` };
}

/** The two leaves of a double door are on one side, and are told apart by their exact bearings. */
function variantsOf(use: Use): Variant[] {
  const doors = doorsAtHand(use).map(([id, door]) => ({ id, door, ...bearingOf(use.actor, door) }));
  return doors.map(({ id, door, side, exactly }) => {
    const sharesSide = doors.some((other) => other.id !== id && other.side === side);
    return { label: `${door.open ? "Close" : "Open"} ${sharesSide ? exactly : side} door`, order: { choice: id } };
  });
}

/**
 * Players who close a secret door behind them must be able to open it again, so it becomes an ordinary one.
 * With rivals at the table it stays secret, since every side sees the same doors.
 */
function leavesNoSecret({ table, actor }: Use): boolean {
  const hasRivals = Object.values(table.seats).some(({ role, side }) => role === "player" && side !== actor.side);
  return playerOf(table, actor) !== undefined && !hasRivals;
}

function vacuumWarnings(use: Use): string[] {
  const { table, scene, actor } = use;
  const [, door] = doorOf(use);
  if (!opensOntoVacuum(scene, door)) return [];
  const withAir = doorWitnesses(door).filter((at) => onMap(scene, at) && !seemsVacuum(scene, at));
  const everyone = [actor, ...neighboursOf(table, actor)];
  const inside = [...new Set(withAir.flatMap((at) => sharingAirWith(scene, at, everyone)))];
  const isUnprotected = (each: Creature): boolean => airTrouble(each, { ...PLAIN_SQUARE, air: "vacuum" }) !== undefined;
  const atRisk = inside.filter((each) => each.side === actor.side && isUnprotected(each));
  // Another side's suits may not be known, so no fate is foretold for them.
  const strangers = inside.filter((each) => each.side !== actor.side && isUnprotected(each));
  const cost = `Any room open to it will lose its air, and vacuum brings ${namesOf(atRisk)} to death's door at once.`;
  return [
    "There is vacuum on one side of it.",
    ...(atRisk.length > 0 ? [cost] : []),
    ...(strangers.length > 0 ? [`It may leave ${namesOf(strangers)} without air.`] : []),
  ];
}

export const useDoor: Action = {
  id: "use-door",
  name: "Door",
  group: "Utility",
  icon: "door",
  summary: "Open or close a door beside you.",
  ours: true,
  onBar: "always",
  tp: 0.5,
  provokes: false,
  uncounted: true,
  quiet: true,
  aimsAt: "nothing",
  variants: variantsOf,
  ready: doorOf,
  warnings: vacuumWarnings,
  announce: (use) => phrase`${use.actor} ${doorOf(use)[1].open ? "closes" : "opens"} a door.`,
  resolve(game, use) {
    const [id, door] = doorOf(use);
    swingDoor(game, use.scene, id, leavesNoSecret(use) ? door : (use.scene.walls[id] ?? door), !door.open);
    return undefined;
  },
};

/** A door hides the square behind it. Vacuum that has been seen next to that square, as through a window, gives it away. */
function seemsVacuum(scene: Scene, at: Point): boolean {
  const isVacuum = (square: Point): boolean => onMap(scene, square) && squareAt(scene, square).air === "vacuum";
  if (isExplored(scene, at)) return isVacuum(at);
  return SIDEWAYS.map((way) => shifted(at, way)).some((next) => isVacuum(next) && !wallBetween(scene, at, next));
}

/** Between two vacuums there is no air to lose. */
export function opensOntoVacuum(scene: Scene, door: Wall): boolean {
  const beside = doorWitnesses(door).filter((at) => onMap(scene, at));
  const empty = beside.filter((at) => seemsVacuum(scene, at));
  return !door.open && empty.length > 0 && empty.length < beside.length;
}
