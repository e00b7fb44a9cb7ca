import type { JSX } from "preact";
import { SumLine } from "../panels/log-line.tsx";
import { send, view } from "../table/session.ts";
import { IconButton } from "../ui/icon.tsx";
import { MessageForm } from "../ui/message-form.tsx";
import { Dialog } from "./dialog.tsx";

export function InboxDialog(): JSX.Element {
  const questions = Object.entries(view.value.inbox);
  return (
    <Dialog title="Inbox">
      {questions.length === 0 && (
        <p class="dim">Nothing waits. Studies, hacked information and players' own ideas arrive here.</p>
      )}
      {questions.map(([question, { title, text, sums, guidance }]) => (
        <section key={question} class="question">
          <div class="row">
            <h3 class="grow">{title}</h3>
            <IconButton
              icon="check"
              label="Clear without a reply"
              onClick={() => void send({ type: "reply", question })}
            />
          </div>
          {text && <p>“{text}”</p>}
          {sums.map((sum) => (
            <SumLine key={sum.label} sum={sum} />
          ))}
          {guidance && <p class="dim">{guidance}</p>}
          <MessageForm
            label="Your private reply"
            button="Reply"
            onSend={(reply) => send({ type: "reply", question, text: reply })}
          />
        </section>
      ))}
    </Dialog>
  );
}
