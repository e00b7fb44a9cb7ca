import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Id } from "../../shared/model/basics.ts";
import { playerOf } from "../../shared/model/table.ts";
import { counted } from "../../shared/model/words.ts";
import { middleOfDeck } from "../../shared/world/voyages.ts";
import { isOnDeck, showsSystem } from "../stars/in-space.ts";
import { scenesCalling } from "../table/prompts.ts";
import { deckShown, dialog } from "../table/screen.ts";
import {
  creatures,
  isGm,
  lookAs,
  lookAt,
  mySeat,
  replayedMoment,
  scene,
  send,
  view,
  viewingAs,
} from "../table/session.ts";
import { isBare } from "../watch/bare.ts";
import { arriveAt, arriving, awaited, bringHere, usualTravellers } from "./arriving.ts";
import { Banner, whoAre } from "./banner.tsx";
import { outsidersInSight } from "./outsiders.ts";
import { visit } from "./visiting.ts";

/** The party comes along from the group's scene. With nobody to place, the game just moves here. */
function playHere(): void {
  bringHere({ creatures: usualTravellers(), group: true });
}

function JourneyBanner(): JSX.Element | null {
  const { trek, fight, name } = scene.value;
  if (!trek || fight || isBare || replayedMoment()) return null;
  return (
    <Banner icon="route" standing buttons={{ Journey: () => (dialog.value = "journey") }}>
      {name}: {counted(trek.done, "leg")} travelled.
    </Banner>
  );
}

export function DeckBanner(): JSX.Element | null {
  // Whoever comes back to the system, from another scene or from a fight, has come for its chart.
  useEffect(() => {
    deckShown.value = null;
  }, [scene.value.id, scene.value.fight === null]);
  if (!isOnDeck.value || scene.value.fight) return null;
  return (
    <Banner icon="rocket" standing buttons={{ "Show the system": () => (deckShown.value = null) }}>
      The ship's deck.
    </Banner>
  );
}

/** A prompt or a wait in a scene that is off this screen would otherwise run out unseen, or hold its fight up for ever. */
export function CallBanner(): JSX.Element | null {
  const [asking] = scenesCalling("react");
  const calling = asking ?? scenesCalling("act")[0];
  if (!calling || viewingAs.value) return null;
  return (
    <Banner icon={asking ? "shield" : "swords"} buttons={{ "Go there": () => visit(calling) }}>
      {asking ? "A reaction" : "The round"} waits for you in {calling.name}.
    </Banner>
  );
}

/** A door opens on a fogged fight. Those behind it can neither act nor defend themselves until the GM brings them in. */
export function OutsidersBanner(): JSX.Element | null {
  const [leftOut, setLeftOut] = useState<readonly Id[]>([]);
  if (!isGm.value || !scene.value.fight || scene.value.fog === "off") return null;
  const outsiders = outsidersInSight.value.filter(({ id }) => !leftOut.includes(id));
  if (outsiders.length === 0) return null;
  const ids = outsiders.map(({ id }) => id);
  const buttons = {
    "Bring in": () => send({ type: "reinforce", creatures: ids }),
    "Leave out": () => setLeftOut([...leftOut, ...ids]),
  };
  return (
    <Banner icon="swords" buttons={buttons}>
      Not in the fight: {whoAre(outsiders)}.
    </Banner>
  );
}

/** A star chart has no squares to choose from. */
function ArrivalBanner(): JSX.Element {
  const aboard = showsSystem.value && { "Bring them aboard": () => arriveAt(middleOfDeck(scene.value)) };
  return (
    <Banner icon="footprints" buttons={{ ...aboard, Cancel: () => (awaited.value = null) }}>
      {aboard ? "They have yet to come aboard." : "Click the square where they arrive."}
    </Banner>
  );
}

/** Says so whenever this screen shows something other than what the group is looking at. */
export function SceneBanner(): JSX.Element | null {
  if (viewingAs.value)
    return (
      <Banner icon="eye" buttons={{ "Back to the GM's view": () => lookAs() }}>
        You see what {mySeat.value?.name} sees.
      </Banner>
    );
  if (!isGm.value) return <JourneyBanner />;
  if (arriving.value) return <ArrivalBanner />;
  const here = view.value.sceneList.find(({ id }) => id === scene.value.id);
  if (!here || here.active) return <JourneyBanner />;
  const isWatched = creatures.value.some((creature) => playerOf(view.value, creature));
  return (
    <>
      <Banner
        icon="map"
        buttons={{ ...(!showsSystem.value && { "Play here": playHere }), "Back to the group": () => lookAt() }}
      >
        {isWatched ? `Part of the group is in ${here.name}.` : `Only GMs can see ${here.name}.`}
      </Banner>
      <JourneyBanner />
    </>
  );
}
