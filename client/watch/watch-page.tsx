import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { HandoutCard } from "../maps/handout-card.tsx";
import { Brand } from "../panels/brand.tsx";
import { Legend } from "../panels/legend.tsx";
import { LogLines } from "../panels/log-panel.tsx";
import { PromptCard } from "../panels/prompt-card.tsx";
import { RoundStatus } from "../panels/round-status.tsx";
import { PastButtons } from "../replay/ways-in.tsx";
import { showsSystem } from "../stars/in-space.ts";
import { logOpen } from "../table/screen.ts";
import { ownConnection, scene, view } from "../table/session.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { isBare } from "./bare.ts";
import { CameraButtons } from "./camera-buttons.tsx";
import { crowd } from "./crowd.ts";
import { Exchange } from "./exchange.tsx";
import { GalleryChat } from "./gallery-chat.tsx";
import { openSheet, WatchLayout } from "./watch-layout.tsx";

function WatchBar(): JSX.Element {
  const { viewers = 1, delay = 0 } = crowd.value ?? {};
  return (
    <header class="top-bar">
      <Brand place={scene.value.name} />
      <RoundStatus />
      <span class="viewers" title="Spectators">
        <Icon name="eye" /> {viewers} <span class="word">watching</span>{" "}
        {delay > 0 && <span class="tag">{delay} s behind</span>}
      </span>
      {!isBare && (
        <div class="pinned">
          {!showsSystem.value && <CameraButtons />}
          <a
            class="button square quiet"
            href={`?bare${location.hash}`}
            aria-label="Bare view, for a stream or a TV"
            title="Bare view, for a stream or a TV"
          >
            <Icon name="tv" />
          </a>
          <IconButton
            icon="message-square"
            label="Log and chat"
            pressed={logOpen.value}
            onClick={() => (logOpen.value = !logOpen.value)}
          />
        </div>
      )}
    </header>
  );
}

function Talk(): JSX.Element {
  const [tab, setTab] = useState<"Log" | "Chat">("Log");
  return (
    <aside class="side-panel panel" aria-label="Log and chat" hidden={!logOpen.value || openSheet() !== undefined}>
      <header>
        {(["Log", "Chat"] as const).map((name) => (
          <button key={name} type="button" class="quiet" aria-pressed={tab === name} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
        <span class="grow" />
        <PastButtons />
      </header>
      {tab === "Log" && <LogLines />}
      {/* Hidden rather than removed, so that a half-typed line survives a look at the log. */}
      <div class="tab" hidden={tab !== "Chat"}>
        <GalleryChat connection={ownConnection()} />
      </div>
    </aside>
  );
}

export function WatchPage(): JSX.Element {
  useEffect(() => {
    document.title = `${view.value.name} · Metanoia Table`;
  }, [view.value.name]);
  return (
    <WatchLayout
      variant={isBare ? "bare" : undefined}
      bar={<WatchBar />}
      stage={
        <>
          {!isBare && <Legend />}
          <HandoutCard unattended={isBare} />
        </>
      }
      dock={
        <>
          <PromptCard />
          {!showsSystem.value && <Exchange />}
        </>
      }
      wing={!isBare && <Talk />}
    >
      <Dialogs />
    </WatchLayout>
  );
}
