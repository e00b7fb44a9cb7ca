import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { MapDrop } from "../maps/drop.tsx";
import { HandoutCard } from "../maps/handout-card.tsx";
import { ActionBar } from "../panels/action-bar.tsx";
import { HoverCard } from "../panels/hover-card.tsx";
import { Legend } from "../panels/legend.tsx";
import { LogPanel } from "../panels/log-panel.tsx";
import { Notices } from "../panels/notices.tsx";
import { PromptCard } from "../panels/prompt-card.tsx";
import { LeftPanel, ToolRail } from "../panels/tool-rail.tsx";
import { TopBar } from "../panels/top-bar.tsx";
import { WeatherVeil } from "../panels/weather.tsx";
import { watchForPrompts } from "../table/attention.ts";
import { listenForKeys } from "../table/keys.ts";
import { logOpen, sheetFor, watchSelection } from "../table/screen.ts";
import { connect, isReady, status } from "../table/session.ts";
import { lazy } from "../ui/lazy.tsx";
import type { Entry } from "./door.tsx";
import { Frame, Turnaway } from "./frame.tsx";

const SheetPanel = lazy(async () => (await import("../sheet/sheet-panel.tsx")).SheetPanel);

const WatchPage = lazy(async () => (await import("../watch/watch-page.tsx")).WatchPage);

function Table(): JSX.Element {
  useEffect(watchSelection, []);
  useEffect(watchForPrompts, []);
  useEffect(listenForKeys, []);
  return (
    <main class="table">
      <Board />
      <WeatherVeil />
      <TopBar />
      <LeftPanel />
      <div class="stage">
        <ToolRail />
        <Notices />
        <Legend />
        <HandoutCard />
      </div>
      <div class="dock">
        <PromptCard />
        <ActionBar />
      </div>
      {sheetFor.value ? <SheetPanel id={sheetFor.value} /> : null}
      <LogPanel hidden={!logOpen.value || sheetFor.value !== null} />
      <HoverCard />
      <MapDrop />
      <Dialogs />
    </main>
  );
}

export function TablePage({ entry }: { entry: Entry }): JSX.Element {
  useEffect(() => connect(entry), [entry]);
  if (status.value.kind === "refused") return <Turnaway reason={status.value.reason} />;
  if (isReady.value) return entry.access.role === "spectator" ? <WatchPage /> : <Table />;
  return (
    <Frame title={entry.access.tableName}>
      <p role="status">
        {status.value.kind === "offline" ? "The table is not answering. Still trying…" : "Taking your seat…"}
      </p>
    </Frame>
  );
}
