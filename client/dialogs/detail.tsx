import type { JSX } from "preact";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Order } from "../../shared/model/flow.ts";
import { itemSummary } from "../library/summaries.ts";
import { piecesFor, submit, unfinished } from "../table/declaring.ts";
import { closeDialog, composing, disarm, selected, wantsExtra } from "../table/screen.ts";
import { scene, send, view } from "../table/session.ts";
import { MessageForm } from "../ui/message-form.tsx";
import { Dialog } from "./dialog.tsx";

/** The last thing that an order needs. */
export function DetailDialog(): JSX.Element | null {
  if (!unfinished.value) return null;
  const preview = unfinished.value;
  const { name, asks } = actionNamed(preview.order.action);
  const pieces = piecesFor(preview.order);
  const owner = lookUp(view.value.creatures, preview.order.target);
  // With time to spare, a body is seldom searched for only one thing.
  const staysOpen = preview.order.action === "loot" && !scene.value.fight && !composing.value && !wantsExtra.value;
  function finish(detail: Partial<Order>): void {
    if (!staysOpen || pieces.length < 2) closeDialog();
    submit({ plan: preview.plan, order: { ...preview.order, ...detail } });
  }
  async function takeAll(): Promise<void> {
    const actor = selected.value?.id;
    closeDialog();
    disarm();
    for (const { order } of pieces)
      if (!actor || !(await send({ type: "declare", actor, order: { ...preview.order, ...order } }))) return;
  }
  function summaryOf({ piece }: Partial<Order>): string {
    const item = owner?.items.find(({ id }) => id === piece);
    return item ? itemSummary(item) : "";
  }
  return (
    <Dialog title={asks || !owner ? name : `${name} ${owner.name}: which item?`}>
      {asks && <p class="dim">It is rolled in secret, and the GM answers you privately. Play goes on meanwhile.</p>}
      {asks && <MessageForm label={asks} button="Study" optional onSend={(text) => finish(text ? { text } : {})} />}
      {pieces.map(({ label, order }) => (
        <button key={order.piece ?? order.choice} type="button" class="piece" onClick={() => finish(order)}>
          {label} <small class="dim">{summaryOf(order)}</small>
        </button>
      ))}
      {/* Each item is an action of its own, which bad ground would punish again. */}
      {staysOpen && pieces.length > 1 && preview.dangers.length === 0 && (
        <button type="button" class="primary" onClick={() => void takeAll()}>
          Take all
        </button>
      )}
    </Dialog>
  );
}

export function AskDialog(): JSX.Element {
  async function ask(text: string): Promise<void> {
    if (selected.value && (await send({ type: "ask-gm", actor: selected.value.id, text }))) closeDialog();
  }
  return (
    <Dialog title="I try something else">
      <p class="dim">This goes to the GM alone, who decides what it costs and what comes of it.</p>
      <MessageForm label="What do you try?" button="Ask the GM" onSend={ask} />
    </Dialog>
  );
}
