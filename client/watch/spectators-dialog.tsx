import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Gallery } from "../../shared/model/table.ts";
import { counted } from "../../shared/model/words.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { Setting } from "../dialogs/settings.tsx";
import { Connection } from "../net/connection.ts";
import { entry, mySeat, send, view } from "../table/session.ts";
import type { Option } from "../ui/fields.tsx";
import { NumberField, SelectField } from "../ui/fields.tsx";
import { crowd, hearCrowd } from "./crowd.ts";
import { GalleryChat } from "./gallery-chat.tsx";

const CHATS: readonly Option<Gallery["chat"]>[] = [
  ["open", "Open"],
  ["muted", "Muted: only you can write"],
  ["closed", "Closed"],
];
const ignore = (): void => {};

function joinGallery(): Connection {
  return new Connection(
    entry().pass,
    { onCrowd: hearCrowd, onReading: ignore, onWhisper: ignore, onPing: ignore, onStatus: ignore },
    { gallery: true },
  );
}

export function SpectatorsDialog(): JSX.Element {
  const connection = useMemo(joinGallery, []);
  useEffect(() => () => connection.close(), []);
  const { delay, chat, silenced } = view.value.gallery;
  const onMute = (voice: string): void =>
    void send({ type: "set-gallery", silenced: [...silenced, voice].slice(-LIMITS.silenced) });
  return (
    <Dialog title={`Spectators: ${crowd.value?.viewers ?? 0} watching`}>
      <div class="fields wide">
        <NumberField
          label="Delay (s)"
          hint={`0 to ${LIMITS.gallerySeconds}. With one, watching tells a player nothing in time.`}
          value={delay}
          onCommit={(to) => send({ type: "set-gallery", delay: to })}
        />
        <SelectField
          label="Their chat"
          value={chat}
          options={CHATS}
          onCommit={(to) => send({ type: "set-gallery", chat: to })}
        />
      </div>
      <Setting name="spectatorView" />
      {silenced.length > 0 && (
        <button type="button" onClick={() => void send({ type: "set-gallery", silenced: [] })}>
          Unmute {counted(silenced.length, "spectator")}
        </button>
      )}
      <div class="gallery-chat">
        <GalleryChat connection={connection} gm={{ name: mySeat.value?.name ?? "GM", onMute }} />
      </div>
    </Dialog>
  );
}
