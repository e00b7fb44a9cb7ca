import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";

/** What a scene that is made from another takes from it. */
export function whenOf({ timeline, clock }: Scene): Pick<Scene, "timeline" | "clock"> {
  return { timeline, clock };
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
