import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { isSolo } from "../../shared/autopilot/piloting.ts";
import { isGmSeat } from "../../shared/model/table.ts";
import { FirstTimeHint } from "../help/hints.tsx";
import { isOutdated } from "../net/upgrade.ts";
import { pastDialog, SummaryOffer } from "../replay/ways-in.tsx";
import { PingBanner } from "../scenes/ping-banner.tsx";
import { CallBanner, DeckBanner, OutsidersBanner, SceneBanner } from "../scenes/scene-banner.tsx";
import { SightingBanner } from "../scenes/sighting-banner.tsx";
import { notice } from "../table/notice.ts";
import { dialog } from "../table/screen.ts";
import { overdue } from "../table/sending.ts";
import { mySeat, scene, status, view, wasSetBack } from "../table/session.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { lazy, ReloadButton } from "../ui/lazy.tsx";

const RestCard = lazy(async () => (await import("../world/rest-card.tsx")).RestCard);

export function Notice(): JSX.Element | null {
  if (!notice.value) return null;
  return (
    <p class={`banner ${notice.value.mood}`} role="alert">
      {notice.value.text}
    </p>
  );
}

/** Out of a fight, players may well be at the table on their own. */
const lacksGm = computed(() => {
  const { online } = view.value;
  const isWaiting = mySeat.value?.role === "player" && scene.value.fight !== null && !isSolo(view.value);
  return isWaiting && !online.some((id) => isGmSeat(view.value, id));
});

/** The keys make each a new element, whose delay starts afresh. */
function ConnectionBanner(): JSX.Element | null {
  if (status.value.kind === "offline")
    return (
      <p key="offline" class="banner bad delayed" role="alert">
        <Icon name="wifi-off" /> You are offline. Reconnecting…{mySeat.value && " Your seat is kept."}
      </p>
    );
  if (overdue.value > 0)
    return (
      <p key="sending" class="banner" role="status">
        <Icon name="hourglass" /> Sending…
      </p>
    );
  if (!lacksGm.value) return null;
  return (
    <p key="gm" class="banner delayed long" role="status">
      <Icon name="wifi-off" /> The GM is offline.
    </p>
  );
}

function ServerBanners(): JSX.Element {
  return (
    <>
      {wasSetBack.value && mySeat.value && (
        <p class="banner bad" role="alert">
          The server's database lost the last few changes. The log shows where play stands.
          <IconButton icon="x" label="Dismiss" onClick={() => (wasSetBack.value = false)} />
        </p>
      )}
      {isOutdated.value && (
        <p class="banner" role="status">
          The server has been upgraded. Reload to keep everything working.
          <ReloadButton />
        </p>
      )}
    </>
  );
}

export function Notices(): JSX.Element {
  return (
    <div class="notices">
      <ConnectionBanner />
      <ServerBanners />
      {view.value.paused && (
        <p class="banner" role="status">
          <Icon name="pause" /> The table is paused. Countdowns are frozen.
        </p>
      )}
      <CallBanner />
      <SceneBanner />
      <DeckBanner />
      <OutsidersBanner />
      {mySeat.value?.role === "player" && <SightingBanner />}
      {mySeat.value && <PingBanner />}
      {scene.value.rest && <RestCard />}
      <SummaryOffer />
      <FirstTimeHint />
      {dialog.value === null && pastDialog.value === null && <Notice />}
    </div>
  );
}
