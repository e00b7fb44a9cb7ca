import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PARTY } from "../../shared/model/creature.ts";
import { Board } from "../board/board.tsx";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { HandoutCard } from "../maps/handout-card.tsx";
import { Brand } from "../panels/brand.tsx";
import { HoverCard } from "../panels/hover-card.tsx";
import { Legend } from "../panels/legend.tsx";
import { LogLines } from "../panels/log-panel.tsx";
import { Notices } from "../panels/notices.tsx";
import { PromptCard } from "../panels/prompt-card.tsx";
import { Roster } from "../panels/roster.tsx";
import { RoundStatus } from "../panels/round-status.tsx";
import { WeatherVeil } from "../panels/weather.tsx";
import { PastDialogs } from "../replay/past-dialogs.tsx";
import { PastButtons } from "../replay/ways-in.tsx";
import { SystemView, showsSystem } from "../stars/in-space.ts";
import { logOpen, sheetFor } from "../table/screen.ts";
import { ownConnection, view } from "../table/session.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { isBare } from "./bare.ts";
import { CameraButtons } from "./camera-buttons.tsx";
import { crowd } from "./crowd.ts";
import { Exchange } from "./exchange.tsx";
import { followAction } from "./following.ts";
import { GalleryChat } from "./gallery-chat.tsx";

const SheetPanel = lazy(async () => (await import("../sheet/sheet-panel.tsx")).SheetPanel);

function WatchBar(): JSX.Element {
  const { viewers = 1, delay = 0 } = crowd.value ?? {};
  return (
    <header class="top-bar">
      <Brand />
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
    <aside class="side-panel panel" aria-label="Log and chat" hidden={!logOpen.value || sheetFor.value !== null}>
      <header>
        {(["Log", "Chat"] as const).map((name) => (
          <button key={name} type="button" class="quiet" aria-pressed={tab === name} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
        <span class="grow" />
        <PastButtons />
      </header>
      {tab === "Log" ? <LogLines /> : <GalleryChat connection={ownConnection()} />}
    </aside>
  );
}

export function WatchPage(): JSX.Element {
  useEffect(followAction, []);
  useEffect(() => {
    document.title = `${view.value.name} · Metanoia Table`;
  }, [view.value.name]);
  return (
    <main class={isBare ? "table watch bare" : "table watch"}>
      {showsSystem.value ? <SystemView /> : <Board />}
      <WeatherVeil />
      <WatchBar />
      {!showsSystem.value && <Roster lists={(side) => side === PARTY} />}
      <div class="stage">
        <Notices />
        {!isBare && <Legend />}
        <HandoutCard />
      </div>
      <div class="dock">
        <PromptCard />
        {!showsSystem.value && <Exchange />}
      </div>
      <div class="wing">
        {sheetFor.value ? (
          <SheetPanel id={sheetFor.value} />
        ) : (
          <Roster lists={(side) => side !== PARTY} place="left-panel rivals" />
        )}
        {!isBare && <Talk />}
      </div>
      <HoverCard />
      <Dialogs />
      <PastDialogs />
    </main>
  );
}
