import { gapTo, liesBehind, remainsOf } from "../board/measuring.ts";
import { boxesWithin } from "../board/segments.ts";
import { LIMITS } from "../model/limits.ts";
import type { Wall } from "../model/scene.ts";

export interface Doorways {
  /** More than the limit, if the gaps would make it so. The work stops there. */
  readonly walls: readonly Wall[];
  /** Doors and windows that lay on a wall with no gap. */
  readonly cutOut: readonly Wall[];
  /** Doors and windows that lay on another of their kind. */
  readonly doubled: readonly Wall[];
}

/** How far the ends of a door may be from those of another that it merely repeats, in squares. */
const SAME_PLACE = 0.15;

function repeats(portal: Wall, other: Wall): boolean {
  const liesOn = (a: Wall, b: Wall): boolean => gapTo(b, a.from) <= SAME_PLACE && gapTo(b, a.to) <= SAME_PLACE;
  return portal.kind === other.kind && liesOn(portal, other) && liesOn(other, portal);
}

/**
 * Map makers let a door be stamped on an unbroken wall, or on another door, and it would open onto what is behind it.
 * So it gets a gap, as one drawn at the table does. A wall that only laps over a door's end is left as it was drawn.
 */
export function withDoorways(solid: readonly Wall[], portals: readonly Wall[]): Doorways {
  let walls = solid;
  const [kept, cutOut, doubled]: [Wall[], Wall[], Wall[]] = [[], [], []];
  for (const portal of portals) {
    if (walls.length > LIMITS.walls) break;
    const isNear = (other: Wall): boolean => boxesWithin(SAME_PLACE, portal, other);
    if (kept.some((other) => isNear(other) && repeats(portal, other))) {
      doubled.push(portal);
      continue;
    }
    kept.push(portal);
    const near = walls.filter(isNear);
    if (!near.some((wall) => liesBehind(wall, portal))) continue;
    cutOut.push(portal);
    const pieces = near.flatMap((wall) => remainsOf(wall, portal)?.map((piece) => ({ ...wall, ...piece })) ?? wall);
    walls = [...walls.filter((wall) => !isNear(wall)), ...pieces];
  }
  return { walls: [...walls, ...kept], cutOut, doubled };
}
