import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Action, GROUPS, type Use } from "../../shared/actions/action.ts";
import { ACTIONS } from "../../shared/actions/catalogue.ts";
import { useItem } from "../../shared/actions/miscellaneous/use-item.ts";
import { aimOf } from "../../shared/actions/plan.ts";
import { availability } from "../../shared/actions/preview.ts";
import { swapItems } from "../../shared/actions/utility/swap-items.ts";
import { isSolo } from "../../shared/autopilot/piloting.ts";
import { ExposureMark, priceOf } from "../panels/action-bar.tsx";
import { previewLine } from "../panels/proposal-details.tsx";
import { type Choice, choicesFor } from "../panels/quick-actions.ts";
import { acting } from "../table/composing.ts";
import { chooseAction } from "../table/declaring.ts";
import { notify } from "../table/notice.ts";
import { propose } from "../table/orders.ts";
import { closeDialog, dialog } from "../table/screen.ts";
import { view } from "../table/session.ts";
import { GameIcon, IconButton } from "../ui/icon.tsx";
import { isTouchScreen } from "../ui/touch-screen.ts";
import { Dialog } from "./dialog.tsx";

type Context = Omit<Use, "order">;

function take({ order, plan }: Choice): void {
  if (!plan.ok) {
    notify(plan.reason);
    return;
  }
  closeDialog();
  chooseAction(order);
}

/** An action with no target happens on the click, so its preview has to be here. */
function forecastOf(context: Context, { order, plan }: Choice): string {
  if (!plan.ok || aimOf({ ...context, order }) !== "nothing") return "";
  const { preview } = propose(context, order);
  return preview.ok ? previewLine(preview.value) : preview.reason;
}

function says(text: string, query: string): boolean {
  return text.toLowerCase().includes(query.trim().toLowerCase());
}

function isNamedBy({ name, family = "" }: Action, query: string): boolean {
  return says(`${name} ${family}`, query);
}

/** Whoever wants to use what is in their pack looks under Use Item, so taking it in hand is offered there too. */
function waysOf(context: Context, action: Action): Choice[] {
  const ways = choicesFor(context, action);
  if (action !== useItem) return ways;
  const readiesOne = ({ order }: Choice): boolean =>
    order.slot === "off-hand" && context.actor.items.some(({ id, use }) => id === order.item && use);
  const readyings = choicesFor(context, swapItems).filter(readiesOne);
  return [...ways, ...readyings.map((choice) => ({ ...choice, label: `${choice.label} first` }))];
}

/** Word by word, so that "drop knife" finds Drop's "Combat knife". */
function isSought(action: Action, { label }: Choice, query: string): boolean {
  return query.split(" ").every((word) => says(`${action.name} ${label}`, word));
}

/** With no action of that name, the words may be in a summary, or name a weapon, a power or an item. */
function search(context: Context, query: string): Action[] {
  const byName = ACTIONS.filter((action) => isNamedBy(action, query));
  const mentionsIt = (action: Action): boolean =>
    says(action.summary, query) || waysOf(context, action).some((choice) => isSought(action, choice, query));
  return byName.length > 0 ? byName : ACTIONS.filter(mentionsIt);
}

/** Whoever searches for an item that can be used most likely wants to use it, so that comes first. */
function groupsOf(found: readonly Action[], query: string): Action["group"][] {
  const groups = GROUPS.filter((group) => found.some((action) => action.group === group));
  const isForItem = found.includes(useItem) && !isNamedBy(useItem, query);
  return isForItem ? [...new Set([useItem.group, ...groups])] : groups;
}

function Entry({ context, action, query }: { context: Context; action: Action; query: string }): JSX.Element {
  const ways = waysOf(context, action);
  const waysSought = isNamedBy(action, query) ? [] : ways.filter((choice) => isSought(action, choice, query));
  const choices = waysSought.length > 0 ? waysSought : ways;
  const order = { action: action.id };
  const bare = availability({ ...context, order });
  const lack = `${context.actor.name} ${action.withoutVariants ?? "has nothing to do it with."}`;
  const nothing = { ok: false, reason: bare.ok ? lack : bare.reason } as const;
  const first = choices.find(({ plan }) => plan.ok) ??
    choices[0] ?? { action, label: "", icon: "", order, plan: nothing };
  const listsWays = action.variants !== undefined && choices.some(({ label }) => label !== action.name);
  // With several things to choose among, the name alone must not pick one.
  const needsChoice = listsWays && (ways.length > 1 || first.action !== action) && !action.strike;
  const heading = (
    <>
      <GameIcon name={action.icon} />
      <span>
        <strong>{action.name}</strong> {first.plan.ok && <span class="cost">{priceOf(first)}</span>}{" "}
        {first.plan.ok && first.plan.value.provokes && <ExposureMark />}
        <small>{first.plan.ok ? action.summary : first.plan.reason}</small>
        {!listsWays && <small class="prospect">{forecastOf(context, first)}</small>}
      </span>
    </>
  );
  return (
    <li class="menu-entry" data-action={action.id}>
      {needsChoice ? (
        <div class={first.plan.ok ? "heading" : "heading faded"}>{heading}</div>
      ) : (
        <button
          type="button"
          class="heading quiet"
          aria-disabled={!first.plan.ok}
          title={action.summary}
          onClick={() => take(first)}
        >
          {heading}
        </button>
      )}
      {listsWays && first.plan.ok && (
        <div class="ways">
          {choices.map((choice) => (
            <button
              key={JSON.stringify(choice.order)}
              type="button"
              aria-disabled={!choice.plan.ok}
              title={choice.plan.ok ? priceOf(choice) : choice.plan.reason}
              onClick={() => take(choice)}
            >
              {choice.label} <small class="prospect">{forecastOf(context, choice)}</small>
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

export function ActionsDialog(): JSX.Element | null {
  const [query, setQuery] = useState("");
  const context = acting.value;
  if (!context) return null;
  const found = search(context, query);
  function takeFirst(event: Event): void {
    event.preventDefault();
    const first = document.querySelector<HTMLElement>(".menu-entry button:not([aria-disabled=true])");
    // One of several recipes or items is offered, never taken unseen.
    if (first?.closest(".ways")) first.focus();
    else first?.click();
  }
  return (
    <Dialog title={`What does ${context.actor.name} do?`} wide>
      <form class="row" onSubmit={takeFirst}>
        <input
          class="grow"
          type="search"
          aria-label="Search actions"
          placeholder="Search actions"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
          autofocus={!isTouchScreen()}
        />
        <IconButton
          icon="message-square"
          label="Try something else"
          class=""
          worded
          disabled={isSolo(view.value)}
          onClick={() => (dialog.value = "ask")}
        />
      </form>
      {found.length === 0 && <p class="dim">No action matches. "Try something else" takes it to the GM.</p>}
      {groupsOf(found, query).map((group) => (
        <section key={group}>
          <h3>{group}</h3>
          <ul class="menu">
            {found.map(
              (action) =>
                action.group === group && <Entry key={action.id} context={context} action={action} query={query} />,
            )}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
