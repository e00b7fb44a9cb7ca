import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Id, lookUp } from "../../shared/model/basics.ts";
import type { Question } from "../../shared/model/table.ts";
import { SumLine } from "../panels/log-line.tsx";
import { send, view } from "../table/session.ts";
import { oncePerClick } from "../ui/double-clicks.ts";
import { IconButton } from "../ui/icon.tsx";
import { MessageForm } from "../ui/message-form.tsx";
import { guardDraft } from "../ui/unsaved.ts";
import { Dialog } from "./dialog.tsx";

/** The GM closes the dialog to look at a sheet, and must find the reply as it was. By question. */
const replies = new Map<Id, Signal<string>>();
guardDraft(() => Object.keys(view.peek().inbox).some((question) => replies.get(question)?.peek().trim()));

function replyTo(question: Id): Signal<string> {
  const reply = replies.get(question) ?? signal("");
  replies.set(question, reply);
  return reply;
}

const clear = oncePerClick(async (question: Id) => {
  if (!replyTo(question).value.trim() || confirm("Clear it without sending what you have typed?"))
    await send({ type: "reply", question });
});

/** The focus goes with a question that has been answered. It moves on to an empty field, where a stray Enter sends nothing. */
function useFocusAfterReply(waiting: number): void {
  const before = useRef(waiting);
  useEffect(() => {
    const fields = [...document.querySelectorAll<HTMLInputElement>(".question input")];
    const isLost = waiting < before.current && !document.activeElement?.closest(".question");
    if (isLost) fields.find(({ value }) => value === "")?.focus();
    before.current = waiting;
  }, [waiting]);
}

function Recipient({ question }: { question: Question }): JSX.Element {
  const seat = lookUp(view.value.seats, question.seat);
  return (
    <small class="dim">{seat ? `Your reply goes to ${seat.name} alone.` : "No player will see your reply."}</small>
  );
}

export function InboxDialog(): JSX.Element {
  const questions = Object.entries(view.value.inbox);
  useFocusAfterReply(questions.length);
  return (
    <Dialog title="Inbox">
      {questions.length === 0 && (
        <p class="dim">Nothing waits. Studies, hacked information and players' own ideas arrive here.</p>
      )}
      {questions.map(([question, asked]) => (
        <section key={question} class="question">
          <div class="row">
            <h3 class="grow">{asked.title}</h3>
            <IconButton icon="trash" label="Clear without a reply" onClick={() => void clear(question)} />
          </div>
          {asked.text && <p>“{asked.text}”</p>}
          {asked.sums.map((sum) => (
            <SumLine key={sum.label} sum={sum} />
          ))}
          {asked.guidance && <p class="dim">{asked.guidance}</p>}
          <MessageForm
            label="Your private reply"
            button="Reply"
            kept={replyTo(question)}
            onSend={(reply) => send({ type: "reply", question, text: reply })}
          />
          <Recipient question={asked} />
        </section>
      ))}
    </Dialog>
  );
}
