import { type Blast, blastOf } from "../actions/blast.ts";
import { actionNamed } from "../actions/catalogue.ts";
import { useOf } from "../actions/plan.ts";
import { withoutHiddenZones } from "../board/squares.ts";
import { powerInProgress } from "../combat/interruption.ts";
import { attempt } from "../engine/refusal.ts";
import { type ById, type Id, lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { inField } from "../sight/field.ts";
import type { Audience } from "./knowledge.ts";
import { lastingWitnessOf } from "./witness.ts";

/** Where a power is headed, as far as one audience can see. It decides whether an Interrupt is worth its price. */
export interface PowerAim {
  readonly user: Id;
  readonly caught: readonly Id[];
  readonly isArea: boolean;
  /** Only if its middle is in sight. */
  readonly blast?: Blast;
}

/** The aim of the power that someone is being asked to Interrupt. */
export function aimShown(table: Table, scene: Scene, audience: Audience, seen: ById<Creature>): PowerAim | undefined {
  const question = scene.prompts.find(
    ({ kind, answer, creature }) => kind === "interrupt" && answer === null && lookUp(seen, creature),
  );
  const user = question && lookUp(seen, question.about) && lookUp(table.creatures, question.about);
  const order = user && powerInProgress(scene, user.id)?.order;
  if (!user || !order) return undefined;
  // An area around someone unseen would show where they stand.
  if (order.target !== undefined && !lookUp(seen, order.target)) return undefined;
  // Hidden hydrogen would widen a fire's area, and hidden ground would change whom it catches.
  const shown = audience === "gm" ? table : { ...table, scenes: { [scene.id]: withoutHiddenZones(scene) } };
  const [action, use] = [actionNamed(order.action), useOf(shown, user, order)];
  // A GM's edit may have made the power impossible since it began.
  const aim = attempt(() => ({ caught: action.catches?.(use) ?? [], blast: blastOf(action, use) }));
  if (!aim.ok) return undefined;
  const { caught, blast } = aim.value;
  const field = lastingWitnessOf(table, audience).fieldIn(scene);
  const isInSight = !order.to || !field || inField(field, order.to);
  return {
    user: user.id,
    caught: caught.filter(({ id }) => lookUp(seen, id)).map(({ id }) => id),
    isArea: blast !== undefined,
    ...(blast && isInSight && { blast }),
  };
}
