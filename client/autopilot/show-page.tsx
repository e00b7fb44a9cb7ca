import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PARTY } from "../../shared/model/creature.ts";
import { SETTING_GUIDES } from "../../shared/model/setting-guides.ts";
import { Board } from "../board/board.tsx";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { HoverCard } from "../panels/hover-card.tsx";
import { Notices } from "../panels/notices.tsx";
import { Roster } from "../panels/roster.tsx";
import { RoundStatus } from "../panels/round-status.tsx";
import { WeatherVeil } from "../panels/weather.tsx";
import { sheetFor } from "../table/screen.ts";
import { scene, send, view } from "../table/session.ts";
import { SelectField } from "../ui/fields.tsx";
import { Icon, IconButton } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import logoUrl from "../ui/logo.svg";
import { Exchange } from "../watch/exchange.tsx";
import { followAction, isFollowing } from "../watch/following.ts";
import { Ending } from "./ending.tsx";

const SheetPanel = lazy(async () => (await import("../sheet/sheet-panel.tsx")).SheetPanel);

function ShowBar(): JSX.Element {
  const { name, paused, settings } = view.value;
  return (
    <header class="top-bar">
      <a class="brand" href="/" title="Home">
        <img src={logoUrl} alt="Home" width={26} height={26} />
        <h1>{name}</h1>
      </a>
      <RoundStatus />
      <div class="pinned show-controls">
        <SelectField
          label="Pace"
          value={settings.autopilotPace}
          options={SETTING_GUIDES.autopilotPace.options ?? []}
          onCommit={(autopilotPace) => send({ type: "set-table", settings: { autopilotPace } })}
        />
        <IconButton
          icon={paused ? "play" : "pause"}
          label={paused ? "Resume" : "Pause"}
          onClick={() => void send({ type: "pause", paused: !paused })}
        />
        <IconButton
          icon="video"
          label="Follow the action"
          pressed={isFollowing.value}
          onClick={() => (isFollowing.value = !isFollowing.value)}
        />
        <a
          class="button square quiet"
          href={location.pathname}
          aria-label="Take over as the GM"
          title="Take over as the GM"
        >
          <Icon name="crown" />
        </a>
      </div>
    </header>
  );
}

/** The autopilot playing both sides, laid out for watching. Its visitor has the GM's seat, and so can step in. */
export function ShowPage(): JSX.Element {
  useEffect(followAction, []);
  return (
    <main class="table watch">
      <Board />
      <WeatherVeil />
      <ShowBar />
      <Roster lists={(side) => side === PARTY} />
      <div class="stage">
        <Notices />
      </div>
      <div class="dock">{scene.value.fight ? <Exchange /> : <Ending solo="watch" />}</div>
      <div class="wing">
        {sheetFor.value ? (
          <SheetPanel id={sheetFor.value} />
        ) : (
          <Roster lists={(side) => side !== PARTY} place="left-panel rivals" />
        )}
      </div>
      <HoverCard />
      <Dialogs />
    </main>
  );
}
