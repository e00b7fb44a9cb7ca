import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { has } from "../../shared/creature/conditions.ts";
import type { Id } from "../../shared/model/basics.ts";
import { bringIntoView, isOnScreen } from "../board/camera.ts";
import { creatures, mySeat, scene } from "../table/session.ts";
import { Banner, whoAre } from "./banner.tsx";

const SHOWN_MS = 12_000;

/** Tells of each change in who is in sight. Those who are there when a scene opens are no news. */
function watchForStrangers(onSighting: (ids: readonly Id[]) => void): () => void {
  let known: { readonly scene: Id; readonly ids: ReadonlySet<Id> } | undefined;
  return creatures.subscribe((inSight) => {
    const before = known?.scene === scene.peek().id ? known.ids : undefined;
    known = { scene: scene.peek().id, ids: new Set(inSight.map(({ id }) => id)) };
    if (!before) return;
    const strangers = inSight.filter(
      (creature) => !before.has(creature.id) && creature.side !== mySeat.peek()?.side && !has(creature, "dead"),
    );
    const missed = strangers.filter(({ at }) => !isOnScreen(at));
    if (missed.length > 0) onSighting(missed.map(({ id }) => id));
  });
}

/** An opened door can show an enemy far beyond the edge of a small screen, and no line in the log says so. */
export function SightingBanner(): JSX.Element | null {
  const [sighted, setSighted] = useState<readonly Id[]>([]);
  useEffect(() => watchForStrangers((ids) => setSighted((earlier) => [...earlier, ...ids])), []);
  useEffect(() => {
    const timer = sighted.length > 0 ? setTimeout(() => setSighted([]), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [sighted]);
  const strangers = creatures.value.filter(({ id, at }) => sighted.includes(id) && !isOnScreen(at));
  if (strangers.length === 0) return null;
  function look(): void {
    bringIntoView(strangers.map(({ at }) => at));
    setSighted([]);
  }
  return (
    <Banner icon="eye" buttons={{ Look: look }}>
      In sight, off screen: {whoAre(strangers)}.
    </Banner>
  );
}
