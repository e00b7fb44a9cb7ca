import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../shared/model/limits.ts";

interface MessageFormProps {
  label: string;
  button: string;
  optional?: boolean;
  unfocused?: boolean;
  onSend(text: string): unknown;
}

export function MessageForm({ label, button, optional, unfocused, onSend }: MessageFormProps): JSX.Element {
  const [text, setText] = useState("");
  function send(event: Event): void {
    event.preventDefault();
    onSend(text.trim());
  }
  return (
    <form class="row" onSubmit={send}>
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
