import type { Clash } from "../combat/clash.ts";
import { defenceOffers } from "../combat/defence.ts";
import { interruptersOf } from "../combat/interruption.ts";
import { bleedingDamage } from "../combat/time-points.ts";
import { captiveOf, suffersFrom } from "../creature/conditions.ts";
import { whyNot } from "../engine/refusal.ts";
import { foreseeTread } from "../environment/footing.ts";
import type { Creature } from "../model/creature.ts";
import { creaturesIn, sceneOf } from "../model/table.ts";
import { namesOf } from "../model/words.ts";
import type { Action, Plan, Use } from "./action.ts";
import { foresee } from "./foresee.ts";

// What an order brings with it that its player did not ask for.

export function bleedingWarnings(bleeder: Creature, tp: number): string[] {
  const damage = bleedingDamage(bleeder, tp)?.total ?? 0;
  // Bleeding is no hit, so it takes no wound from one who has no HP left.
  if (damage === 0 || bleeder.hp === 0 || bleeder.veiled) return [];
  return [`Bleeding: ${damage} damage.${damage >= bleeder.hp ? " That means death's door." : ""}`];
}

/** What is given up by starting anything else. */
function attentionWarnings({ table, scene, actor }: Use): string[] {
  const walloped = creaturesIn(table, scene).filter((other) => suffersFrom(other, "walloped", actor));
  return [
    ...walloped.map(({ name }) => `It ends the Wallop on ${name}.`),
    ...(actor.longAction ? [`It loses the ${actor.longAction.paid} TP put into a long action.`] : []),
  ];
}

/** The floor gives way as an action starts, which can take its target out of reach. */
function footingWarnings(action: Action, use: Use): string[] {
  const { actor } = use;
  if (actor.altitude > 0) return [];
  const { table, sunk, ground } = foreseeTread(use.table, actor, actor.at);
  if (sunk === 0 || ground.gravity === "zero") return [];
  const isSpoiled = whyNot(() => action.check?.({ ...use, table, scene: sceneOf(table, actor) }));
  return isSpoiled ? [`The fall comes first, and the ${action.name} would be lost.`] : [];
}

/** Played out, since a drop, a wall or the lack of room can each part the two. */
function holdWarnings(action: Action, { table, actor, order }: Use, plan: Plan): string[] {
  const captive = action.group === "Movement" ? captiveOf(table, actor) : undefined;
  if (!captive || captiveOf(foresee(table, actor, order, plan), actor)) return [];
  return [`${actor.name} would lose hold of ${captive.name}.`];
}

function interruptWarnings(action: Action, { table, scene, actor }: Use): string[] {
  const enemies = action.interruptibleAs && scene.fight ? interruptersOf(table, actor) : [];
  return enemies.length > 0 ? [`${namesOf(enemies)} may Interrupt it.`] : [];
}

export function shieldWarnings(clash: Clash): string[] {
  const canShield = defenceOffers(clash).some(({ answer, barred }) => answer === "human-shield" && !barred);
  const captive = canShield && captiveOf(clash.table, clash.target);
  return captive ? [`${clash.target.name} can haul ${captive.name} into the way.`] : [];
}

export function sideEffects(action: Action, use: Use, plan: Plan): string[] {
  return [
    ...footingWarnings(action, use),
    ...bleedingWarnings(use.actor, plan.isLong ? use.actor.tp : plan.tp),
    ...attentionWarnings(use),
    ...holdWarnings(action, use, plan),
    ...interruptWarnings(action, use),
  ];
}
