import { computed } from "@preact/signals";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { useOf } from "../../shared/actions/plan.ts";
import { type Preview, previewOrder } from "../../shared/actions/preview.ts";
import { groundDistance } from "../../shared/board/space.ts";
import { onMap } from "../../shared/board/squares.ts";
import { has } from "../../shared/creature/conditions.ts";
import { heldArms } from "../../shared/creature/gear.ts";
import type { Attempt } from "../../shared/engine/refusal.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Order } from "../../shared/model/flow.ts";
import { armed, chooseTool, disarm, pointed, selected, tool, waypoints } from "./screen.ts";
import { creatures, scene, send, view } from "./session.ts";

/** The second click of a double click comes well within this. */
const DOUBLE_CLICK_MS = 400;

/** What a click on a square would order, and what would come of it. */
export interface Proposal {
  readonly actor: Creature;
  readonly order: Order;
  readonly preview: Attempt<Preview>;
}

/** The living come before the dead who share their square. */
export function creatureAt(at: Point): Creature | undefined {
  const here = creatures.value.filter((creature) => groundDistance(creature, { at, size: 1, altitude: 0 }) === 0);
  return here.find((creature) => !has(creature, "dead")) ?? here[0];
}

/** What a click on an empty square means when no action is chosen. */
export function walkingOrder(_actor: Creature): Order {
  return { action: "move" };
}

function propose(actor: Creature, order: Order): Proposal {
  return { actor, order, preview: previewOrder(useOf(view.value, actor, order)) };
}

/** Of the weapons in hand, the first that can be used and gives no swing away; failing that, the first that can be used. */
function bestAttack(actor: Creature, target: Creature): Proposal {
  const order = { action: "attack", target: target.id };
  const options = heldArms(actor).map((arm) => propose(actor, { ...order, item: arm.item?.id }));
  const usable = options.filter(({ preview }) => preview.ok && !preview.value.unaffordable);
  const safe = usable.find(({ preview }) => preview.ok && preview.value.provoked.length === 0);
  return safe ?? usable[0] ?? options[0] ?? propose(actor, order);
}

export function proposalAt(at: Point): Proposal | undefined {
  const actor = selected.value;
  if (!actor || !onMap(scene.value, at)) return undefined;
  const there = creatureAt(at);
  const chosen = armed.value;
  if (chosen && actionNamed(chosen.action).aimsAt !== "square")
    return there && propose(actor, { ...chosen, target: there.id });
  if (!chosen && there && !has(there, "dead")) return there.side === actor.side ? undefined : bestAttack(actor, there);
  const via = waypoints.value;
  return propose(actor, { ...(chosen ?? walkingOrder(actor)), to: at, ...(via.length > 0 && { via }) });
}

export const proposal = computed(() =>
  tool.value === "play" && pointed.value ? proposalAt(pointed.value.at) : undefined,
);

const busyUntil = new Map<string, number>();

/** One order for each creature at a time, so that a double click costs and rolls once, however slow the line. */
export async function declare(actor: Creature, order: Order): Promise<void> {
  const sentAt = performance.now();
  if ((busyUntil.get(actor.id) ?? 0) > sentAt) return;
  busyUntil.set(actor.id, Infinity);
  disarm();
  // The preview has had its say, and would now cover what happens.
  pointed.value = null;
  await send({ type: "declare", actor: actor.id, order });
  busyUntil.set(actor.id, sentAt + DOUBLE_CLICK_MS);
}

/** A click on an action: it is done at once if it needs no target, and otherwise waits for one. */
export function chooseAction(actor: Creature, order: Order): void {
  const wasArmed = armed.value?.action === order.action && armed.value.item === order.item;
  chooseTool("play");
  if (actionNamed(order.action).aimsAt === "nothing") void declare(actor, order);
  else if (!wasArmed) armed.value = order;
}
