import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";

interface ChatFormProps {
  label: string;
  placeholder: string;
  maxLength: number;
  text: string;
  onInput(text: string): void;
  onSay(): Promise<void>;
  /** Fields that stand before the line. */
  children?: ComponentChildren;
}

/** A line of chat and its Send button. A blank line is not sent. */
export function ChatForm({ label, text, onInput, onSay, children, ...field }: ChatFormProps): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim()) void onSay();
  }
  return (
    <form class="chat-box" onSubmit={submit}>
      {children}
      <input
        {...field}
        aria-label={label}
        autocomplete="off"
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <button type="submit" class="square quiet" aria-label="Send">
        <Icon name="send-horizontal" />
      </button>
    </form>
  );
}
