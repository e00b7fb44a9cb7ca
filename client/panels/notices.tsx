import type { JSX } from "preact";
import { FirstTimeHint } from "../help/hints.tsx";
import { pastDialog, SummaryOffer } from "../replay/ways-in.tsx";
import { CallBanner, DeckBanner, OutsidersBanner, SceneBanner } from "../scenes/scene-banner.tsx";
import { SightingBanner } from "../scenes/sighting-banner.tsx";
import { notice } from "../table/notice.ts";
import { dialog } from "../table/screen.ts";
import { mySeat, scene, status, view } from "../table/session.ts";
import { Icon } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";

const RestCard = lazy(async () => (await import("../world/rest-card.tsx")).RestCard);

export function Notice(): JSX.Element | null {
  if (!notice.value) return null;
  return (
    <p class={`banner ${notice.value.mood}`} role="alert">
      {notice.value.text}
    </p>
  );
}

export function Notices(): JSX.Element {
  return (
    <div class="notices">
      {status.value.kind === "offline" && (
        <p class="banner bad delayed" role="alert">
          <Icon name="wifi-off" /> You are offline. Reconnecting… Nothing is lost.
        </p>
      )}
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
      {scene.value.rest && <RestCard />}
      <SummaryOffer />
      <FirstTimeHint />
      {dialog.value === null && pastDialog.value === null && <Notice />}
    </div>
  );
}
