import { type Id, lookUp, type Point, samePoint } from "../model/basics.ts";
import type { Note } from "../model/log.ts";
import type { Table } from "../model/table.ts";
import { inField } from "../sight/field.ts";
import { type Audience, eyesOf, isShownTo } from "./knowledge.ts";
import { lastingWitnessOf, sneaksPast } from "./witness.ts";

export type IsHidden = (id: Id) => boolean;

/** One audience during one record. What it saw either before or after, it saw. */
export interface Onlooker {
  readonly audience: Audience;
  readonly side: string | undefined;
  /** For a line about that scene. To have seen a creature before it came there is not to see it there. */
  isHidden(id: Id, scene: Note["scene"]): boolean;
  /** Whether a creature was in plain sight at any square of its way. */
  seesAlong(id: Id, path: readonly Point[]): boolean;
  /** Whether a creature was in sight on that square, as one that is large or aloft can be when the square is not. */
  seesOn(id: Id, at: Point): boolean;
  isIn(scene: Id): boolean;
  /** Undefined where no fog applies. */
  sightIn(scene: Id): ((at: Point) => boolean) | undefined;
}

/**
 * Each creature that has begun to sneak so far in a record, or has shown itself: then with the squares on which it stood
 * in the open, which neither the table before nor the one after may show.
 */
export type SneakChanges = Map<Id, "begun" | readonly Point[]>;

export function onlookerOf(before: Table, after: Table, audience: Audience, sneaks: SneakChanges): Onlooker {
  const moments = [after, before].map((table) => ({ table, witness: lastingWitnessOf(table, audience) }));
  const side = eyesOf(after, audience);
  const isInTheOpen = (id: Id): boolean => typeof sneaks.get(id) === "object";
  return {
    audience,
    side,
    isHidden(id, scene) {
      const latest = lookUp(after.creatures, id) ?? lookUp(before.creatures, id);
      // Sums also belong to seats.
      if (!latest) return false;
      const sneak = sneaks.get(id);
      const hasSlippedAway = sneak === "begun" && side !== undefined && sneaksPast(latest, side);
      const isSeenAt = ({ table, witness }: (typeof moments)[number]): boolean => {
        const creature = table.creatures[id];
        if (!creature || (latest.scene === scene && creature.scene !== scene)) return false;
        const isSeenOn = (at: Point): boolean => witness.sees({ ...creature, at, sneak: null });
        return witness.sees(creature) || (typeof sneak === "object" && sneak.some(isSeenOn));
      };
      return latest.hidden || !(hasSlippedAway ? moments.slice(0, 1) : moments).some(isSeenAt);
    },
    seesAlong: (id, path) =>
      path.some((at) =>
        moments.every(({ table, witness }) => {
          const walker = table.creatures[id];
          return walker && witness.sees({ ...walker, at, sneak: isInTheOpen(id) ? null : walker.sneak });
        }),
      ),
    seesOn: (id, at) =>
      moments.some(({ table, witness }) => {
        const creature = table.creatures[id];
        return creature && samePoint(creature.at, at) && witness.sees({ ...creature, sneak: null });
      }),
    isIn: (scene) => isShownTo(after, audience, scene),
    sightIn(scene) {
      const fields = moments.map(({ table, witness }) => table.scenes[scene] && witness.fieldIn(table.scenes[scene]));
      return fields[0] ? (at) => fields.some((field) => field && inField(field, at)) : undefined;
    },
  };
}

/** Where a sneak broke cover, in the first of these notes, and where it next hid. */
export function squaresInTheOpen([broke, ...later]: readonly Note[]): Point[] {
  const hid = later.find(({ slipsAway }) => slipsAway === broke?.showsItself);
  return [broke, hid].flatMap((note) => (typeof note?.where === "object" ? note.where.slice(0, 1) : []));
}
