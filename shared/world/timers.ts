import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { activeScene, everyoneAt, playerOf, sceneOf, type Table } from "../model/table.ts";

/** What a scene that is made from another takes from it. */
export function whenOf({ timeline, clock }: Scene): Pick<Scene, "timeline" | "clock"> {
  return { timeline, clock };
}

/** When a new scene begins. A place catches up with whoever arrives but never goes back, so it takes the players' earliest hour. */
export function earliestHour(table: Table, from: Scene): Pick<Scene, "timeline" | "clock"> {
  const characters = everyoneAt(table).filter((creature) => playerOf(table, creature));
  const places = [from, activeScene(table), ...characters.map((creature) => sceneOf(table, creature))];
  const clocks = places.filter(({ timeline }) => timeline === from.timeline).map(({ clock }) => clock);
  return { timeline: from.timeline, clock: Math.min(...clocks) };
}

/** Timers are times on a scene's clock. This moves a creature's, so that as long is left on each as before. */
export function delayCreature(creature: Creature, seconds: number): void {
  if (seconds === 0) return;
  creature.heliumSince = creature.heliumSince === null ? null : creature.heliumSince + seconds;
  creature.climate &&= { ...creature.climate, checkAt: creature.climate.checkAt + seconds };
}

/** Moves a scene's clock on while nothing happens there, but for work on its buildings. */
export function skipTime(scene: Scene, inside: readonly Creature[], seconds: number): void {
  if (seconds <= 0) return;
  scene.clock += seconds;
  scene.weather = { ...scene.weather, since: scene.weather.since + seconds };
  scene.hazards = scene.hazards.map((hazard) => ({
    ...hazard,
    dueAt: hazard.dueAt === null ? null : hazard.dueAt + seconds,
  }));
  for (const creature of inside) delayCreature(creature, seconds);
}
