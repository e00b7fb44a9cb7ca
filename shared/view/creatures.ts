import { withoutPilot } from "../autopilot/piloting.ts";
import { type ById, memoised } from "../model/basics.ts";
import type { Condition } from "../model/conditions.ts";
import type { Creature, LongAction, Sneak } from "../model/creature.ts";
import { NO_PILOT } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesById, everyoneAt, playerOf, type Table } from "../model/table.ts";
import { type Audience, eyesOf, knowsNumbersOf } from "./knowledge.ts";
import { veil } from "./veil.ts";
import { seenBy } from "./witness.ts";

/** How well a creature sneaks, and past whom, is for the GM to know. */
export const SECRET_SNEAK: Sneak = { total: 0, eluded: [], noticedBy: [] };

const veiled = memoised(veil);

export function inOutline({ order, byGm, tp, paid }: LongAction): LongAction {
  return { order: { action: order.action }, byGm, path: [], tp, paid };
}

/** A side that is sent another's sneak has noticed it, and its previews must not notice it afresh. */
function sneakAsKnown({ side }: Creature, viewer: string | undefined): Sneak {
  return viewer === undefined || viewer === side ? SECRET_SNEAK : { ...SECRET_SNEAK, noticedBy: [viewer] };
}

/** A creature's own fields can name others: who holds it, whom it is working on, and who has missed it. */
function withoutTraces(creature: Creature, seen: readonly Creature[], viewer: string | undefined): Creature {
  const { conditions, longAction, sneak } = creature;
  if (!longAction && !sneak && conditions.length === 0) return creature;
  const namesUnseen = ({ source }: Condition): boolean => source !== undefined && !seen.some(({ id }) => id === source);
  if (!longAction && !sneak && !conditions.some(namesUnseen)) return creature;
  const unsourced = ({ source, ...condition }: Condition): Condition => condition;
  return {
    ...creature,
    conditions: conditions.map((condition) => (namesUnseen(condition) ? unsourced(condition) : condition)),
    sneak: sneak && sneakAsKnown(creature, viewer),
    longAction: longAction && inOutline(longAction),
  };
}

/** Notes are for a character's own side; those on the GM's creatures are the GM's alone. */
const unnoted = memoised((creature: Creature): Creature => ({ ...creature, notes: "" }));

function creatureFor(table: Table, audience: Audience, creature: Creature, seen: readonly Creature[]): Creature {
  const viewer = creature.sneak ? eyesOf(table, audience) : undefined;
  if (!knowsNumbersOf(table, audience, creature.side)) return withoutTraces(veiled(creature), seen, viewer);
  const known = audience === `side:${creature.side}` || creature.pilot === NO_PILOT ? creature : withoutPilot(creature);
  const readsNotes = creature.notes === "" || (audience === `side:${creature.side}` && playerOf(table, creature));
  return withoutTraces(readsNotes ? known : unnoted(known), seen, viewer);
}

/** The creatures of a scene that an audience sees, each with only what it may know of them. */
export function creaturesFor(table: Table, scene: Scene, audience: Audience): ById<Creature> {
  const seen = seenBy(table, audience, scene);
  if (audience === "gm") return seen === everyoneAt(table) ? table.creatures : creaturesById(seen);
  return creaturesById(seen.map((creature) => creatureFor(table, audience, creature, seen)));
}
