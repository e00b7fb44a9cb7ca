import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { lookUp } from "../../shared/model/basics.ts";
import { PARTY } from "../../shared/model/creature.ts";
import { Board } from "../board/board.tsx";
import { HoverCard } from "../panels/hover-card.tsx";
import { Notices } from "../panels/notices.tsx";
import { Roster } from "../panels/roster.tsx";
import { WeatherVeil } from "../panels/weather.tsx";
import { PastDialogs } from "../replay/past-dialogs.tsx";
import { SheetPanel } from "../sheet/lazy-sheet.ts";
import { SystemView, showsSystem } from "../stars/in-space.ts";
import { sheetFor } from "../table/screen.ts";
import { view } from "../table/session.ts";
import { followAction } from "./following.ts";

interface WatchLayoutProps {
  variant?: "bare" | "replay";
  bar: JSX.Element;
  /** Over the map. */
  stage?: ComponentChildren;
  /** Under the map. */
  dock: ComponentChildren;
  /** Under the rivals' roster. */
  wing?: ComponentChildren;
  children?: ComponentChildren;
}

/** A creature can leave the view while its sheet is open. */
export function openSheet(): string | undefined {
  return lookUp(view.value.creatures, sheetFor.value)?.id;
}

function closeSheetOnEscape(): () => void {
  function onKey({ key }: KeyboardEvent): void {
    // A dialog takes the key for itself.
    if (key === "Escape" && !document.querySelector("dialog[open]")) sheetFor.value = null;
  }
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

/** The screen of anyone who only watches: the map between both sides' rosters, under a camera that follows the action. */
export function WatchLayout({ variant, bar, stage, dock, wing, children }: WatchLayoutProps): JSX.Element {
  useEffect(followAction, []);
  useEffect(closeSheetOnEscape, []);
  const sheet = openSheet();
  return (
    <main class={`table watch ${variant ?? ""}`}>
      {showsSystem.value ? <SystemView /> : <Board />}
      <WeatherVeil />
      {bar}
      {!showsSystem.value && <Roster lists={(side) => side === PARTY} />}
      <div class="stage">
        <Notices />
        {stage}
      </div>
      <div class="dock">{dock}</div>
      <div class="wing">
        {sheet ? <SheetPanel id={sheet} /> : <Roster lists={(side) => side !== PARTY} place="left-panel rivals" />}
        {wing}
      </div>
      <HoverCard />
      <PastDialogs />
      {children}
    </main>
  );
}
