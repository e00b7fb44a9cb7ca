import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "../../shared/model/limits.ts";

interface MessageFormProps {
  label: string;
  button: string;
  optional?: boolean;
  unfocused?: boolean;
  /** Holds what is typed, for a form that may be closed before it is sent. */
  kept?: Signal<string>;
  /** True means that it was taken, and empties the field. */
  onSend(text: string): unknown;
}

/** A second Enter before the table has answered the first does nothing. */
export function MessageForm({ label, button, optional, unfocused, kept, onSend }: MessageFormProps): JSX.Element {
  const own = useSignal("");
  const typed = kept ?? own;
  const text = typed.value;
  const isSending = useRef(false);
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    try {
      if ((await onSend(text.trim())) === true && typed.peek() === text) typed.value = "";
    } finally {
      isSending.current = false;
    }
  }
  return (
    <form class="row" onSubmit={(event) => void send(event)}>
      <input
        class="grow"
        aria-label={label}
        placeholder={label}
        maxLength={LIMITS.chat}
        value={text}
        onInput={(event) => (typed.value = event.currentTarget.value)}
        autofocus={!unfocused}
      />
      <button type="submit" class="primary" disabled={!optional && !text.trim()}>
        {button}
      </button>
    </form>
  );
}
