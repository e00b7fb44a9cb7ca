import { squareOf } from "../board/space.ts";
import type { Clash } from "../combat/clash.ts";
import { defenceOffers } from "../combat/defence.ts";
import { interruptersOf } from "../combat/interruption.ts";
import { bleedingDamage } from "../combat/time-points.ts";
import { captiveOf, has, suffersFrom } from "../creature/conditions.ts";
import { isSealedOff } from "../creature/traits.ts";
import { airDangers, FATES, surroundingWarnings } from "../environment/warnings.ts";
import type { Creature } from "../model/creature.ts";
import type { Offer } from "../model/flow.ts";
import { creaturesIn, type Table } from "../model/table.ts";
import { namesOf } from "../model/words.ts";
import type { Action, Plan, Use } from "./action.ts";
import { foresee, foreseeLanding } from "./foresee.ts";
import { stopSneaking } from "./utility/sneak.ts";

// What an order brings with it that its player did not ask for.

function bleedingWarnings(bleeder: Creature, tp: number): string[] {
  const damage = bleedingDamage(bleeder, tp)?.total ?? 0;
  // Bleeding is no hit, so it takes no wound from one who has no HP left.
  if (damage === 0 || bleeder.hp === 0 || bleeder.veiled) return [];
  return [`Bleeding: ${damage} damage.${damage >= bleeder.hp ? ` ${FATES["deaths-door"]}` : ""}`];
}

/** What an answer to a prompt would do to whoever gives it. Only an Interrupt is an action, which the ground punishes. */
export function answerDangers(table: Table, creature: Creature, { answer, tp }: Offer): string[] {
  const ground = answer === "interrupt" ? surroundingWarnings(table, creature, []) : [];
  return [...ground, ...bleedingWarnings(creature, tp)];
}

/** What is given up by starting anything else. */
function attentionWarnings(action: Action, { table, scene, actor }: Use): string[] {
  const walloped = creaturesIn(table, scene).filter((other) => suffersFrom(other, "walloped", actor));
  return [
    ...walloped.map(({ name }) => `It ends the Wallop on ${name}.`),
    ...(actor.longAction ? [`It loses the ${actor.longAction.paid} TP put into a long action.`] : []),
    ...(actor.sneak && !action.quiet && action !== stopSneaking ? ["It ends the sneaking."] : []),
  ];
}

/** Played out, since a drop, a wall or the lack of room can each part the two. */
function holdWarnings(action: Action, use: Use, plan: Plan): string[] {
  const { table, actor } = use;
  const captive = action.group === "Movement" ? captiveOf(table, actor) : undefined;
  if (!captive || captiveOf(foresee(use, plan), actor)) return [];
  return [`${actor.name} would lose hold of ${captive.name}.`];
}

/** Played out, since a suit can be stowed, dropped, given away, taken apart, or crowded off by other clothes. */
export function unsealingWarnings(use: Use, plan: Plan): string[] {
  const { table, actor, order } = use;
  if (order.item === undefined || actor.veiled || !isSealedOff(actor)) return [];
  const dangers = airDangers({ ...actor, items: [] }, squareOf(table, actor), actor.altitude);
  const after = dangers.length > 0 && foresee(use, plan).creatures[actor.id];
  return after && !isSealedOff(after) ? [`${actor.name} would be left without a suit. ${dangers.join(" ")}`] : [];
}

function interruptWarnings(action: Action, { table, scene, actor }: Use): string[] {
  // Sneaking ends as a power begins.
  const enemies = action.interruptibleAs && scene.fight ? interruptersOf(table, { ...actor, sneak: null }) : [];
  // A side cannot tell what its enemies see.
  const proviso = scene.fogged && scene.lighting !== "bright" ? ", if they can see you" : "";
  return enemies.length > 0 ? [`${namesOf(enemies)} may Interrupt it${proviso}.`] : [];
}

export function shieldWarnings(clash: Clash): string[] {
  const canShield = defenceOffers(clash).some(({ answer, barred }) => answer === "human-shield" && !barred);
  const captive = canShield && captiveOf(clash.table, clash.target);
  return captive ? [`${clash.target.name} can haul ${captive.name} into the way.`] : [];
}

/** Each warning judges its own harm against the HP there is now. A movement that meets several can do worse than any of them says. */
export function fateInAll(action: Action, use: Use, plan: Plan, warnings: readonly string[]): string[] {
  const { actor } = use;
  const said = warnings.join(" ");
  if (action.group !== "Movement" || actor.veiled || warnings.length < 2 || said.includes(FATES.death)) return [];
  const after = foreseeLanding(use, plan);
  if (has(after, "dead")) return ["All of that together is fatal."];
  const reachesDoor = has(after, "deaths-door") && !has(actor, "deaths-door");
  return reachesDoor && !said.includes("death's door") ? ["All of that together means death's door."] : [];
}

export function sideEffects(action: Action, use: Use, plan: Plan): string[] {
  return [
    ...bleedingWarnings(use.actor, plan.isLong ? use.actor.tp : plan.tp),
    ...attentionWarnings(action, use),
    ...holdWarnings(action, use, plan),
    ...unsealingWarnings(use, plan),
    ...interruptWarnings(action, use),
  ];
}
