import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../shared/model/limits.ts";
import { randomId } from "../net/api.ts";
import type { Connection } from "../net/connection.ts";
import { recall, remember } from "../net/remembered.ts";
import { notify } from "../table/notice.ts";
import { ChatForm } from "../ui/chat-form.tsx";
import { IconButton } from "../ui/icon.tsx";
import { crowd } from "./crowd.ts";

function ownSecret(): string {
  const secret = recall("voice", randomId());
  remember("voice", secret);
  return secret;
}

interface ChatProps {
  connection: Connection;
  /** A GM speaks under their seat's name, and can mute. */
  gm?: { readonly name: string; onMute(voice: string): void };
}

function SayBox({ connection, gm }: ChatProps): JSX.Element {
  const [name, setName] = useState(() => gm?.name ?? recall("name", ""));
  async function say(text: string): Promise<boolean> {
    if (!gm) remember("name", name);
    const reply = await connection.say({ name: name.trim() || "Someone", text, secret: ownSecret() });
    if (!reply.ok) notify(reply.reason);
    return reply.ok;
  }
  return (
    <ChatForm label="Say to the spectators" placeholder="Say something" maxLength={LIMITS.galleryChat} onSay={say}>
      {!gm && (
        <input
          class="speaker"
          aria-label="Your name"
          placeholder="Name"
          maxLength={LIMITS.name}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      )}
    </ChatForm>
  );
}

export function GalleryChat({ connection, gm }: ChatProps): JSX.Element {
  const { chat = "open", remarks = [] } = crowd.value ?? {};
  return (
    <>
      <div class="log-scroll">
        <div class="remarks" aria-live="polite">
          {remarks.length === 0 && chat !== "closed" && <p class="dim">Only spectators and the GM read this.</p>}
          {remarks.map(({ at, voice, name, text }) => (
            <div key={at} class="entry chat row">
              <p class="grow">
                {voice === null && <span class="tag lit">GM</span>} <b>{name}:</b> {text}
              </p>
              {gm && voice && <IconButton icon="volume-x" label={`Mute ${name}`} onClick={() => gm.onMute(voice)} />}
            </div>
          ))}
          {chat !== "open" && <p class="dim">The GM has {chat} the chat.</p>}
        </div>
      </div>
      {(chat === "open" || (gm && chat === "muted")) && <SayBox connection={connection} gm={gm} />}
    </>
  );
}
