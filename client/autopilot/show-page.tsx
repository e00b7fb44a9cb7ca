import type { JSX } from "preact";
import { SETTING_GUIDES } from "../../shared/model/setting-guides.ts";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { Brand } from "../panels/brand.tsx";
import { RoundStatus } from "../panels/round-status.tsx";
import { scene, send, view } from "../table/session.ts";
import { SelectField } from "../ui/fields.tsx";
import { Icon, IconButton } from "../ui/icon.tsx";
import { Exchange } from "../watch/exchange.tsx";
import { isFollowing } from "../watch/following.ts";
import { WatchLayout } from "../watch/watch-layout.tsx";
import { Ending } from "./ending.tsx";

function ShowBar(): JSX.Element {
  const { paused, settings } = view.value;
  return (
    <header class="top-bar">
      <Brand />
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
  return (
    <WatchLayout bar={<ShowBar />} dock={scene.value.fight ? <Exchange /> : <Ending solo="watch" />}>
      <Dialogs />
    </WatchLayout>
  );
}
