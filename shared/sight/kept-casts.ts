import { centreOf } from "../board/segments.ts";
import type { Point } from "../model/basics.ts";
import { memoised } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
import { type Blinds, blindsOf } from "./blinds.ts";
import type { Field } from "./field.ts";
import { castFrom } from "./shadows.ts";

// A party walks in file and comes back the way it went, and a fight stays in a few rooms: the same squares are looked
// from again and again.

/** For all tables together. On open ground, where they are largest, this many take about 25 MB. */
const MOST_KEPT = 2048;
const kept = new Map<string, Field>();

let layouts = 0;
/** A number stands in for a layout of walls, so that what is kept here does not keep the walls alive. */
const numberOf = memoised((_blinds: Blinds) => ++layouts);

/** The squares within so many metres that have a clear line to a square. The field is shared, and must not be added to. */
export function castFromSquare(scene: Scene, at: Point, metres: number): Field {
  const key = `${numberOf(blindsOf(scene))} ${at[0]} ${at[1]} ${metres}`;
  const known = kept.get(key);
  if (known) return known;
  const [oldest = ""] = kept.size < MOST_KEPT ? [] : kept.keys();
  kept.delete(oldest);
  const field = castFrom(scene, centreOf(at), metres);
  kept.set(key, field);
  return field;
}
