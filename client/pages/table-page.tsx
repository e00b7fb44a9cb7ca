import { isAdvised, isSolo } from "../../shared/autopilot/piloting.ts";
import { Announcer } from "../access/announcer.tsx";
import { pendingOrder } from "../autopilot/advice.ts";
import { LatestNews } from "../panels/latest-news.tsx";
import { SheetPanel } from "../sheet/lazy-sheet.ts";
import { SystemView, showsSystem } from "../stars/in-space.ts";
import "../autopilot/autopilot.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { UrgentInDialogs } from "../dialogs/dialog.tsx";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { MapDrop } from "../maps/drop.tsx";
import { HandoutCard } from "../maps/handout-card.tsx";
import { ActionBar } from "../panels/action-bar.tsx";
import { HoverCard } from "../panels/hover-card.tsx";
import { Legend } from "../panels/legend.tsx";
import { LogPanel } from "../panels/log-panel.tsx";
import { Notices } from "../panels/notices.tsx";
import { PromptCard, PromptsInDialog } from "../panels/prompt-card.tsx";
import { LeftPanel, ToolRail } from "../panels/tool-rail.tsx";
import { TopBar } from "../panels/top-bar.tsx";
import { WeatherVeil } from "../panels/weather.tsx";
import { watchForPrompts } from "../table/attention.ts";
import { shutPanelsOnBack } from "../table/back-button.ts";
import { listenForKeys } from "../table/keys.ts";
import { logOpen, sheetFor, watchFights, watchSelection } from "../table/screen.ts";
import { connect, creatures, isGm, isReady, scene, status, view } from "../table/session.ts";
import { lazy } from "../ui/lazy.tsx";
import type { Entry } from "./door.tsx";
import { Frame, Opening, Turnaway } from "./frame.tsx";

const WatchPage = lazy(async () => (await import("../watch/watch-page.tsx")).WatchPage, { Meanwhile: Opening });

const ShowPage = lazy(async () => (await import("../autopilot/show-page.tsx")).ShowPage, { Meanwhile: Opening });
const GmDock = lazy(async () => (await import("../autopilot/gm-dock.tsx")).GmDock);
const Ending = lazy(async () => (await import("../autopilot/ending.tsx")).Ending);

/** The GM's seat, laid out for watching the autopilot play every side. */
const isShow = new URLSearchParams(location.search).has("show");

function Dock(): JSX.Element {
  const usesAutopilot = pendingOrder.value !== null || creatures.value.some(isAdvised);
  const isOver = isSolo(view.value) && !scene.value.fight;
  return (
    <div class="dock">
      <PromptCard />
      {isGm.value && usesAutopilot && <GmDock />}
      {isOver ? <Ending solo="play" /> : <ActionBar />}
    </div>
  );
}

function Table(): JSX.Element {
  useEffect(watchSelection, []);
  useEffect(watchFights, []);
  useEffect(shutPanelsOnBack, []);
  useEffect(watchForPrompts, []);
  useEffect(listenForKeys, []);
  const inSpace = showsSystem.value;
  return (
    <main class="table">
      {inSpace ? <SystemView /> : <Board />}
      <WeatherVeil />
      <TopBar />
      {!inSpace && <LeftPanel />}
      <div class="stage">
        {!inSpace && <ToolRail />}
        <Notices />
        <Legend />
        <HandoutCard />
        <LatestNews />
      </div>
      {!inSpace && <Dock />}
      {sheetFor.value ? <SheetPanel id={sheetFor.value} /> : null}
      <UrgentInDialogs.Provider value={<PromptsInDialog />}>
        <LogPanel hidden={!logOpen.value || sheetFor.value !== null} />
        <HoverCard />
        <Announcer />
        <MapDrop />
        <Dialogs />
      </UrgentInDialogs.Provider>
    </main>
  );
}

export function TablePage({ entry }: { entry: Entry }): JSX.Element {
  useEffect(() => connect(entry), [entry]);
  if (status.value.kind === "refused") return <Turnaway reason={status.value.reason} />;
  if (isReady.value && isShow && entry.access.role === "gm") return <ShowPage />;
  if (isReady.value) return entry.access.role === "spectator" ? <WatchPage /> : <Table />;
  return (
    <Frame title={entry.access.tableName}>
      <p role="status">
        {status.value.kind === "offline" ? "The table is not answering. Still trying…" : "Taking your seat…"}
      </p>
    </Frame>
  );
}
