import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ACTIONS } from "../../shared/actions/catalogue.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { choicesFor } from "../panels/quick-actions.ts";
import { acting } from "../table/composing.ts";
import { chooseAction } from "../table/declaring.ts";
import { chooseTool, closeDialog, select } from "../table/screen.ts";
import { creatures, iPlay, send } from "../table/session.ts";
import { toolsOnOffer } from "../tools/tools.ts";

const MOST_SHOWN = 12;

interface Offered {
  readonly label: string;
  run(): void;
}

/** The top bar's buttons are taken from the page, so that whatever it offers now is offered here. */
function commands(): Offered[] {
  const buttons = [...document.querySelectorAll<HTMLButtonElement>(".top-bar button[aria-label]:enabled")].filter(
    ({ ariaLabel }) => ariaLabel !== "Menu",
  );
  const context = acting.value;
  const actions = context ? ACTIONS.flatMap((action) => choicesFor(context, action)).filter(({ plan }) => plan.ok) : [];
  return [
    ...buttons.map((button) => ({ label: button.ariaLabel ?? "", run: () => button.click() })),
    ...actions.map(({ action, label, order }) => ({
      label: label === action.name ? label : `${action.name}: ${label}`,
      run: () => chooseAction(order),
    })),
    ...creatures.value.filter(iPlay).map(({ id, name }) => ({ label: `Play ${name}`, run: () => select(id) })),
    ...toolsOnOffer.value.map(({ name, label }) => ({ label: `Tool: ${label}`, run: () => chooseTool(name) })),
  ];
}

/** Typing "/roll d100" over the map opens this dialog with its first key, and the rest lands here. */
function chatCommand(query: string): Offered[] {
  if (!/^\/?(r|roll|gr|gmroll|w)\s+\S/i.test(query)) return [];
  const text = `/${query.replace(/^\//, "")}`;
  return [{ label: `Say ${text}`, run: () => void send({ type: "chat", text }) }];
}

function take({ run }: Offered): void {
  closeDialog();
  run();
}

export function CommandsDialog(): JSX.Element {
  const [query, setQuery] = useState("");
  const matching = commands().filter(({ label }) => label.toLowerCase().includes(query.trim().toLowerCase()));
  const found = [...chatCommand(query), ...matching].slice(0, MOST_SHOWN);
  function takeFirst(event: Event): void {
    event.preventDefault();
    if (found[0]) take(found[0]);
  }
  return (
    <Dialog title="Commands">
      <form class="row" onSubmit={takeFirst}>
        <input
          class="grow"
          type="search"
          aria-label="Search commands"
          placeholder="Type, then Enter for the first"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
          autofocus
        />
      </form>
      <section>
        {found.length === 0 && <p class="dim">No command matches.</p>}
        {found.map((command, index) => (
          <button key={index} type="button" class="option" onClick={() => take(command)}>
            {command.label}
          </button>
        ))}
      </section>
    </Dialog>
  );
}
