import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "../../shared/model/limits.ts";

interface MessageFormProps {
  label: string;
  button: string;
  optional?: boolean;
  unfocused?: boolean;
  onSend(text: string): unknown;
}

/** A second Enter before the table has answered the first does nothing. */
export function MessageForm({ label, button, optional, unfocused, onSend }: MessageFormProps): JSX.Element {
  const [text, setText] = useState("");
  const isSending = useRef(false);
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    try {
      await onSend(text.trim());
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
        onInput={(event) => setText(event.currentTarget.value)}
        autofocus={!unfocused}
      />
      <button type="submit" class="primary" disabled={!optional && !text.trim()}>
        {button}
      </button>
    </form>
  );
}
