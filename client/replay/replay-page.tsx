import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { lookUp } from "../../shared/model/basics.ts";
import { PARTY } from "../../shared/model/creature.ts";
import type { Bookmark, FightListing } from "../../shared/replay/wire.ts";
import { Board } from "../board/board.tsx";
import type { Entry } from "../pages/door.tsx";
import { Frame } from "../pages/frame.tsx";
import { HoverCard } from "../panels/hover-card.tsx";
import { Legend } from "../panels/legend.tsx";
import { LogLines } from "../panels/log-panel.tsx";
import { Notices } from "../panels/notices.tsx";
import { PromptCard } from "../panels/prompt-card.tsx";
import { Roster } from "../panels/roster.tsx";
import { RoundStatus } from "../panels/round-status.tsx";
import { WeatherVeil } from "../panels/weather.tsx";
import { logOpen, sheetFor } from "../table/screen.ts";
import { enterReplay, isReady, view } from "../table/session.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import logoUrl from "../ui/logo.svg";
import { CameraButtons } from "../watch/camera-buttons.tsx";
import { Exchange } from "../watch/exchange.tsx";
import { followAction } from "../watch/following.ts";
import { askForPast, fightPath, useAnswer } from "./asking.ts";
import { Controls, listenForPlaybackKeys } from "./controls.tsx";
import { PastDialogs } from "./past-dialogs.tsx";
import { Playback } from "./playback.ts";
import { liveAddress } from "./rewinding.ts";
import { PastButtons } from "./ways-in.tsx";

const SheetPanel = lazy(async () => (await import("../sheet/sheet-panel.tsx")).SheetPanel);

function BackToLive(): JSX.Element {
  return (
    <a class="button back-to-live" href={liveAddress()}>
      <Icon name="radio" /> Back to live
    </a>
  );
}

function ReplayBar({ fight }: { fight: FightListing }): JSX.Element {
  return (
    <header class="top-bar">
      <a class="brand" href="/" title="Home">
        <img src={logoUrl} alt="Home" width={26} height={26} />
        <h1>{fight.name}</h1>
      </a>
      <RoundStatus />
      <span class="tag lit">{fight.published ? "Published replay" : "Replay"}</span>
      <div class="pinned">
        <CameraButtons />
        <IconButton
          icon="message-square"
          label="Log"
          pressed={logOpen.value}
          onClick={() => (logOpen.value = !logOpen.value)}
        />
      </div>
      <BackToLive />
    </header>
  );
}

function Theatre({ playback }: { playback: Playback }): JSX.Element {
  useEffect(followAction, []);
  useEffect(() => listenForPlaybackKeys(playback), [playback]);
  useEffect(() => {
    document.title = `Replay · ${view.value.name} · Metanoia Table`;
  }, [view.value.name]);
  const sheet = lookUp(view.value.creatures, sheetFor.value)?.id;
  return (
    <main class="table watch replay">
      <Board />
      <WeatherVeil />
      <ReplayBar fight={playback.timeline.value.fight} />
      <Roster lists={(side) => side === PARTY} />
      <div class="stage">
        <Notices />
        <Legend />
      </div>
      <div class="dock">
        <PromptCard />
        <Exchange />
        <Controls playback={playback} />
      </div>
      <div class="wing">
        {sheet ? <SheetPanel id={sheet} /> : <Roster lists={(side) => side !== PARTY} place="left-panel rivals" />}
        <aside class="side-panel log panel" aria-label="Log" hidden={!logOpen.value || sheet !== undefined}>
          <header>
            <h2>Log</h2>
            <PastButtons />
          </header>
          <LogLines />
        </aside>
      </div>
      <HoverCard />
      <PastDialogs />
    </main>
  );
}

/** A fight from the table's past, on the spectators' layout. */
export function ReplayPage({ entry, opening }: { entry: Entry; opening: Bookmark }): JSX.Element {
  const { answer: playback, problem } = useAnswer(async () => {
    enterReplay(entry);
    return new Playback(await askForPast(fightPath(opening)), opening.at);
  }, entry);
  const failure = problem ?? playback?.failure.value;
  if (playback && isReady.value && !failure) return <Theatre playback={playback} />;
  return (
    <Frame title={failure ? "This replay cannot be shown" : entry.access.tableName}>
      <p role={failure ? "alert" : "status"}>{failure || "Finding the fight…"}</p>
      {failure && <BackToLive />}
    </Frame>
  );
}
