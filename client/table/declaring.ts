import { signal } from "@preact/signals";
import type { Use, Variant } from "../../shared/actions/action.ts";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { withKnownItem } from "../../shared/actions/foresee.ts";
import { COMMAND_TO_FOLLOW } from "../../shared/actions/miscellaneous/hack.ts";
import { aimOf, whyNoExtra } from "../../shared/actions/plan.ts";
import type { Preview } from "../../shared/actions/preview.ts";
import { unsealingWarnings } from "../../shared/actions/side-effects.ts";
import { useDoor } from "../../shared/actions/utility/door.ts";
import { attempt } from "../../shared/engine/refusal.ts";
import { type Id, type Point, sameData } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Order } from "../../shared/model/flow.ts";
import { doubleClickGuard } from "../ui/double-clicks.ts";
import { isTouchScreen } from "../ui/touch-screen.ts";
import { acting, movesParty } from "./composing.ts";
import { notify } from "./notice.ts";
import { type Proposal, problemWith, propose, radiusOf } from "./orders.ts";
import {
  armed,
  composing,
  dialog,
  disarm,
  pointed,
  putTapAway,
  selected,
  stopComposing,
  tool,
  wantsExtra,
} from "./screen.ts";
import { overdue } from "./sending.ts";
import { send } from "./session.ts";

/** Where the walks that are on their way to the table end. */
const destinations = new Map<Id, Point>();

/** Where a creature is, or will be once the table has answered. */
export function expectedAt({ id, at }: Creature): Point {
  return destinations.get(id) ?? at;
}

/** Counts this screen's orders, for whatever should make way once play goes on. */
export const ordersGiven = signal(0);

export async function sendOrder(actor: Id, order: Order): Promise<boolean> {
  ordersGiven.value += 1;
  stopComposing();
  // The preview has had its say, and would now cover what happens.
  pointed.value = null;
  const { to, path } = order;
  const asParty = movesParty(order) && to;
  if (to && path) destinations.set(actor, to);
  return await send(
    asParty ? { type: "move-party", leader: actor, to: asParty, path } : { type: "declare", actor, order },
  ).finally(() => destinations.delete(actor));
}

const onceFor = doubleClickGuard();

/** One order for each creature at a time, so that a double click costs and rolls once, however slow the line. */
export async function declare(order: Order): Promise<void> {
  const actor = selected.value?.id;
  if (!actor) return;
  // An order puts the cursor away, so one that is given at the keys' cursor was aimed afresh.
  const byKey = pointed.value?.byKey === true;
  const wasSkipped = (await onceFor(actor, () => sendOrder(actor, order), !byKey)) === undefined;
  if (wasSkipped && (byKey || overdue.value > 0))
    notify("The last order is still on its way, so this one was not sent.");
}

function asSecondHalf(order: Order): Order {
  const [actor, context] = [selected.value, acting.value];
  return actor && context?.occasion === "extra" ? withKnownItem(order, actor, context.actor) : order;
}

/** Sends a finished order, or holds it while its other half is chosen. */
export function submit({ order, plan }: Pick<Preview, "order" | "plan">): void {
  const held = composing.value;
  const isCommand = order.action === "hack" && order.choice === COMMAND_TO_FOLLOW;
  if (held || !(isCommand || wantsExtra.value)) {
    void declare(held ? { ...held.main, [held.part]: asSecondHalf(order) } : order);
    return;
  }
  const crowded = wantsExtra.value && "A Hack that gives a command cannot also carry an extra.";
  const problem = isCommand ? crowded : whyNoExtra(order, plan);
  if (problem) {
    notify(problem);
    return;
  }
  disarm();
  composing.value = { main: order, part: isCommand ? "command" : "extra" };
}

/** An order that lacks a last detail: which of the target's items, or the question for the GM. */
export const unfinished = signal<Preview | null>(null);

/** The target's belongings that an order could name now. The target may have gone since it was chosen. */
export function piecesFor(order: Order): readonly Variant[] {
  const context = acting.value;
  const pieces = attempt(() => context && actionNamed(order.action).pieces?.({ ...context, order }));
  return (pieces.ok && pieces.value) || [];
}

/** A door, or a suit that comes off, can kill at once, and a preview is easily clicked past. */
function isThoughtBetterOf(context: Omit<Use, "order">, { order, plan }: Preview): boolean {
  const [use, isDoor] = [{ ...context, order }, order.action === useDoor.id];
  const warnings = (isDoor ? useDoor.warnings?.(use, plan) : unsealingWarnings(use, plan)) ?? [];
  return warnings.length > 0 && !confirm(`${warnings.join(" ")} ${isDoor ? "Open it?" : "Go on?"}`);
}

export function confirmProposal(proposal: Proposal): void {
  const problem = problemWith(proposal);
  if (problem) notify(problem);
  if (problem || !proposal.preview.ok || !acting.value) return;
  const preview = proposal.preview.value;
  if (isThoughtBetterOf(acting.value, preview)) return;
  if (piecesFor(preview.order).length < 2 && !actionNamed(preview.order.action).asks) {
    submit(preview);
    return;
  }
  putTapAway();
  unfinished.value = preview;
  dialog.value = "detail";
}

/** The bar's buttons show which action is in hand, so pressing that one again puts it down. */
export function toggleAction(order: Order): void {
  if (sameData(armed.value, order)) disarm();
  else chooseAction(order);
}

/** A finger has no hover to read the odds by, and a bar that has just changed is easily mistapped. */
function needsSecondTap({ preview }: Proposal): boolean {
  if (!preview.ok || !isTouchScreen()) return false;
  const { roll, provoked, plan } = preview.value;
  return roll !== undefined || provoked.length > 0 || plan.sp + plan.mp > 0;
}

/** An action is done at once if it needs no target and catches nobody else. Otherwise it waits on the map. */
export function chooseAction(order: Order): void {
  const context = acting.value;
  tool.value = "play";
  disarm();
  if (!context) return;
  const untargeted = aimOf({ ...context, order }) === "nothing" ? propose(context, order) : undefined;
  const isImmediate = untargeted && radiusOf(untargeted) === 0 && !needsSecondTap(untargeted);
  if (untargeted && (isImmediate || problemWith(untargeted))) confirmProposal(untargeted);
  else armed.value = order;
}
