import { threatsTo } from "../../shared/combat/threat.ts";
import { samePoint } from "../../shared/model/basics.ts";
import { selected } from "../table/screen.ts";
import { isGm, scene, view } from "../table/session.ts";
import { bringIntoView, clearArea, closeInOn, isOnScreen, panBy } from "./camera.ts";

/** Squares to show around a creature that the camera has caught up with. */
const MARGIN = 4;

/** Pans after a player's creature when it leaves the screen, or comes up to an enemy that is off it. Someone who was looking elsewhere is left to it. */
export function keepUpWithSelected(): () => void {
  let last = selected.peek();
  return selected.subscribe((creature) => {
    const before = last;
    last = creature;
    if (isGm.peek() || !creature) return;
    // Their first creature may be anywhere. The action bar appears with it, and must take its room first.
    if (!before) requestAnimationFrame(() => closeInOn(scene.peek().size, creature.at, MARGIN));
    if (before?.id !== creature.id || before.scene !== creature.scene) return;
    if (!isOnScreen(before.at) || samePoint(before.at, creature.at)) return;
    const squares = [creature, ...threatsTo(view.peek(), creature)].map(({ at }) => at);
    if (!squares.every(isOnScreen)) bringIntoView(squares, MARGIN);
  });
}

/** A phone that is turned keeps the same place in the middle. A keyboard or a panel that opens moves nothing. */
export function keepMiddleWhenTurned(): () => void {
  const stage = document.querySelector(".stage");
  let [width, area] = [innerWidth, clearArea()];
  const watcher = new ResizeObserver(() => {
    const now = clearArea();
    if (innerWidth !== width)
      panBy((now.left + now.right - area.left - area.right) / 2, (now.top + now.bottom - area.top - area.bottom) / 2);
    [width, area] = [innerWidth, now];
  });
  if (stage) watcher.observe(stage);
  return () => watcher.disconnect();
}
