import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { setHostKey } from "../net/host-key.ts";

export function HostKeyForm({ busy, onGiven }: { busy: boolean; onGiven(): void }): JSX.Element {
  const [key, setKey] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  function give(event: Event): void {
    event.preventDefault();
    setHostKey(key.trim());
    onGiven();
  }

  return (
    <form class="row" onSubmit={give}>
      <input
        ref={field}
        type="password"
        aria-label="Host key"
        placeholder="Host key"
        required
        // A request with anything else in a header cannot even be sent.
        pattern="[ -~]+"
        title="A host key has no accents or other scripts."
        value={key}
        onInput={(event) => setKey(event.currentTarget.value)}
      />
      <button type="submit" class="primary" disabled={busy}>
        Continue
      </button>
    </form>
  );
}
