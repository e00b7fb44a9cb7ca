import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "./icon.tsx";

interface ChatFormProps {
  label: string;
  placeholder: string;
  maxLength: number;
  /** Resolves to whether the line was accepted. */
  onSay(text: string): Promise<boolean>;
  /** Fields that stand before the line. */
  children?: ComponentChildren;
}

function leaveOnEscape(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  if (event.key !== "Escape") return;
  // Or a narrow screen would shut the log too.
  if (!event.currentTarget.closest("dialog")) event.preventDefault();
  event.currentTarget.blur();
}

const LINES_KEPT = 50;

/** The line that an arrow key brings up. Words that were typed, and not recalled, are never replaced. */
function recalled(said: readonly string[], key: string, text: string): string | undefined {
  const lines = ["", ...said];
  const place = lines.indexOf(text);
  const step = key === "ArrowUp" ? 1 : key === "ArrowDown" ? -1 : 0;
  return place < 0 || step === 0 ? undefined : lines[place + step];
}

/** A line of chat and its Send button. A blank line is not sent. */
export function ChatForm({ label, onSay, children, ...field }: ChatFormProps): JSX.Element {
  const [text, setText] = useState("");
  // The latest first. Each form has its own, or a GM's whisper would come up in the spectators' chat.
  const said = useRef<readonly string[]>([]);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    // Before the answer, which on a slow line comes later than the next key.
    said.current = [...new Set([text, ...said.current])].slice(0, LINES_KEPT);
    // A refused line comes back to be corrected, unless something new has been typed meanwhile.
    if (!(await onSay(text))) setText((now) => now || text);
  }
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    leaveOnEscape(event);
    // The arrows also choose among an input method's candidates.
    const line = event.isComposing ? undefined : recalled(said.current, event.key, event.currentTarget.value);
    if (line === undefined) return;
    event.preventDefault();
    setText(line);
  }
  return (
    <form class="chat-box" onSubmit={(event) => void submit(event)}>
      {children}
      <input
        {...field}
        aria-label={label}
        autocomplete="off"
        value={text}
        onKeyDown={onKeyDown}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="square quiet" aria-label="Send">
        <Icon name="send-horizontal" />
      </button>
    </form>
  );
}
