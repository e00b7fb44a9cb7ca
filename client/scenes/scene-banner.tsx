import type { ComponentChildren, JSX } from "preact";
import { playerOf } from "../../shared/model/table.ts";
import { counted } from "../../shared/model/words.ts";
import { dialog } from "../table/screen.ts";
import { creatures, isGm, lookAs, lookAt, mySeat, scene, view, viewingAs } from "../table/session.ts";
import { Icon } from "../ui/icon.tsx";
import type { UiIcon } from "../ui/icon-names.ts";
import { arriving } from "./arriving.ts";

function Banner({
  icon,
  children,
  button,
  onClick,
}: {
  icon: UiIcon;
  children: ComponentChildren;
  button: string;
  onClick(): void;
}): JSX.Element {
  return (
    <p class="banner" role="status">
      <Icon name={icon} />
      <span>{children}</span>
      <button type="button" onClick={onClick}>
        {button}
      </button>
    </p>
  );
}

function JourneyBanner(): JSX.Element | null {
  const { trek, fight, name } = scene.value;
  if (!trek || fight) return null;
  return (
    <Banner icon="route" button="Journey" onClick={() => (dialog.value = "journey")}>
      {name}: {counted(trek.done, "leg")} travelled.
    </Banner>
  );
}

/** Says so whenever this screen shows something other than what the group is looking at. */
export function SceneBanner(): JSX.Element | null {
  if (viewingAs.value)
    return (
      <Banner icon="eye" button="Back to the GM's view" onClick={() => lookAs()}>
        You see what {mySeat.value?.name} sees.
      </Banner>
    );
  if (!isGm.value) return <JourneyBanner />;
  if (arriving.value)
    return (
      <Banner icon="footprints" button="Cancel" onClick={() => (arriving.value = null)}>
        Click the square where they arrive.
      </Banner>
    );
  const here = view.value.sceneList.find(({ id }) => id === scene.value.id);
  if (!here || here.active) return <JourneyBanner />;
  const isWatched = creatures.value.some((creature) => playerOf(view.value, creature));
  return (
    <>
      {" "}
      <Banner icon="map" button="Back to the group" onClick={() => lookAt()}>
        {isWatched ? `Part of the group is in ${here.name}.` : `Only GMs can see ${here.name}.`}
      </Banner>
      <JourneyBanner />
    </>
  );
}
