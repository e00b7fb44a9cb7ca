import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Bookmark, FightListing } from "../../shared/replay/wire.ts";
import type { Entry } from "../pages/door.tsx";
import { Frame } from "../pages/frame.tsx";
import { Brand } from "../panels/brand.tsx";
import { Legend } from "../panels/legend.tsx";
import { LogLines } from "../panels/log-panel.tsx";
import { PromptCard } from "../panels/prompt-card.tsx";
import { RoundStatus } from "../panels/round-status.tsx";
import { logOpen } from "../table/screen.ts";
import { enterReplay, isReady, view } from "../table/session.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { CameraButtons } from "../watch/camera-buttons.tsx";
import { Exchange } from "../watch/exchange.tsx";
import { openSheet, WatchLayout } from "../watch/watch-layout.tsx";
import { askForPast, fightPath, useAnswer } from "./asking.ts";
import { Controls, listenForPlaybackKeys } from "./controls.tsx";
import { Playback } from "./playback.ts";
import { liveAddress } from "./rewinding.ts";
import { PastButtons } from "./ways-in.tsx";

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
      <Brand name={fight.name} />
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

function ReplayLog(): JSX.Element {
  return (
    <aside class="side-panel log panel" aria-label="Log" hidden={!logOpen.value || openSheet() !== undefined}>
      <header>
        <h2>Log</h2>
        <PastButtons />
      </header>
      <LogLines />
    </aside>
  );
}

function Theatre({ playback }: { playback: Playback }): JSX.Element {
  useEffect(() => listenForPlaybackKeys(playback), [playback]);
  useEffect(() => {
    document.title = `Replay · ${view.value.name} · Metanoia Table`;
  }, [view.value.name]);
  return (
    <WatchLayout
      variant="replay"
      bar={<ReplayBar fight={playback.timeline.value.fight} />}
      stage={<Legend />}
      dock={
        <>
          <PromptCard />
          <Exchange />
          <Controls playback={playback} />
        </>
      }
      wing={<ReplayLog />}
    />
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
