import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { lookUp } from "../../shared/model/basics.ts";
import { submit, unfinished } from "../table/declaring.ts";
import { closeDialog, selected } from "../table/screen.ts";
import { send, view } from "../table/session.ts";
import { MessageForm } from "../ui/message-form.tsx";
import { Dialog } from "./dialog.tsx";
import { Pieces } from "./pieces.tsx";

/** The last thing that an order needs. */
export function DetailDialog(): JSX.Element | null {
  if (!unfinished.value) return null;
  const preview = unfinished.value;
  const { name, asks } = actionNamed(preview.order.action);
  if (!asks) {
    const owner = lookUp(view.value.creatures, preview.order.target)?.name ?? "";
    return (
      <Dialog title={`${name} ${owner}: which item?`}>
        <Pieces preview={preview} />
      </Dialog>
    );
  }
  function study(text: string): void {
    closeDialog();
    submit({ plan: preview.plan, order: { ...preview.order, ...(text && { text }) } });
  }
  return (
    <Dialog title={name}>
      <p class="dim">It is rolled in secret, and the GM answers you privately. Play goes on meanwhile.</p>
      <MessageForm label={asks} button="Study" optional onSend={study} />
    </Dialog>
  );
}

/** It outlasts the dialog, which a stray Escape closes. */
const idea = signal("");

export function AskDialog(): JSX.Element {
  async function ask(text: string): Promise<void> {
    if (!selected.value || !(await send({ type: "ask-gm", actor: selected.value.id, text }))) return;
    idea.value = "";
    closeDialog();
  }
  return (
    <Dialog title="I try something else">
      <p class="dim">This goes to the GM alone, who decides what it costs and what comes of it.</p>
      <MessageForm label="What do you try?" button="Ask the GM" kept={idea} onSend={ask} />
    </Dialog>
  );
}
