import type { JSX } from "preact";
import type { Preview } from "../../shared/actions/preview.ts";
import { lookUp, sameData } from "../../shared/model/basics.ts";
import type { Order } from "../../shared/model/flow.ts";
import { itemSummary } from "../library/summaries.ts";
import { acting } from "../table/composing.ts";
import { piecesFor, sendOrder, submit } from "../table/declaring.ts";
import { propose } from "../table/orders.ts";
import { closeDialog, composing, selected, wantsExtra } from "../table/screen.ts";
import { scene, view } from "../table/session.ts";
import { Load } from "../ui/creature-bits.tsx";
import { useSettling } from "../ui/settling.ts";

async function takeAll(search: Order): Promise<void> {
  const actor = selected.value?.id;
  closeDialog();
  for (const { order } of piecesFor(search)) {
    // Someone else may be going through the same pockets.
    if (!piecesFor(search).some((left) => sameData(left.order, order))) continue;
    if (!actor || !(await sendOrder(actor, { ...search, ...order }))) return;
  }
}

function summaryOf({ target, piece }: Order): string {
  const item = lookUp(view.value.creatures, target)?.items.find(({ id }) => id === piece);
  return item ? itemSummary({ ...item, weight: Number((item.weight * item.quantity).toFixed(2)) }) : "";
}

/** As they are now, since the list stays open while each item takes its toll. */
function dangersOf(order: Order): readonly string[] {
  const preview = acting.value && propose(acting.value, order).preview;
  return preview?.ok ? preview.value.dangers : [];
}

/** The target's belongings, of which an order names one. */
export function Pieces({ preview }: { preview: Preview }): JSX.Element {
  const { order, plan } = preview;
  const dangers = dangersOf(order);
  const pieces = piecesFor(order);
  const looter = acting.value?.actor;
  // The list opens under the second half of a double click.
  const isSettling = useSettling(true, false);
  // With time to spare, a body is seldom searched for only one thing.
  const staysOpen =
    order.action === "loot" && pieces.length > 1 && !scene.value.fight && !composing.value && !wantsExtra.value;
  function choose(detail: Partial<Order>): void {
    if (!staysOpen) closeDialog();
    submit({ plan, order: { ...order, ...detail } });
  }
  return (
    <div class={isSettling ? "pieces settling" : "pieces"}>
      {pieces.length === 0 && <p class="dim">Nothing is left.</p>}
      {order.action === "loot" && looter && !looter.veiled && (
        <p class="dim">
          <small>{looter.name} carries</small> <Load creature={looter} />
        </p>
      )}
      {dangers.length > 0 && <p class="problem">{dangers.join(" ")}</p>}
      {pieces.map(({ label, order: detail }) => (
        <button key={detail.piece ?? detail.choice} type="button" onClick={() => choose(detail)}>
          {label} <small class="dim">{summaryOf({ ...order, ...detail })}</small>
        </button>
      ))}
      {/* Each item is an action of its own, which bad ground would punish again. */}
      {staysOpen && dangers.length === 0 && (
        <button type="button" class="primary" onClick={() => void takeAll(order)}>
          Take all
        </button>
      )}
    </div>
  );
}
