import { freeSquareNear } from "../board/space.ts";
import type { Game } from "../engine/game.ts";
import { tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { advanceClock } from "../environment/clock.ts";
import type { Id } from "../model/basics.ts";
import { without } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { NO_PILOT } from "../model/creature.ts";
import { sameName } from "../model/library.ts";
import { LIMITS } from "../model/limits.ts";
import type { Scene } from "../model/scene.ts";
import { MINUTE } from "../model/surroundings.ts";
import type { Past, Table } from "../model/table.ts";
import { creaturesIn, putCreature } from "../model/table.ts";
import { counted } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { finishBuildings } from "./building.ts";

/** Timers are times on the table's clock. These move them later, so that as long is left on each as before. */
function delayCreature(creature: Creature, seconds: number): void {
  creature.heliumSince = creature.heliumSince === null ? null : creature.heliumSince + seconds;
  creature.climate &&= { ...creature.climate, checkAt: creature.climate.checkAt + seconds };
}

function delayScene(scene: Scene, seconds: number): void {
  scene.weather = { ...scene.weather, since: scene.weather.since + seconds };
  scene.hazards = scene.hazards.map((hazard) => ({
    ...hazard,
    dueAt: hazard.dueAt === null ? null : hazard.dueAt + seconds,
  }));
}

/** One timeline of a table, as it was. */
export function pastOf(table: Table, timeline: string | undefined): Past {
  const scenes = Object.values(table.scenes).filter((scene) => scene.timeline?.name === timeline);
  // The scene that the group was in comes first.
  scenes.sort((a, b) => Number(b.id === table.activeScene) - Number(a.id === table.activeScene));
  return { clock: table.clock, scenes, creatures: scenes.flatMap((scene) => creaturesIn(table, scene)) };
}

/** Copies a past's scenes and creatures into the table, as a new timeline. `first` is the id that its first scene gets. */
export function forkTimeline(game: Game, { name, past, first }: Fields<"fork-timeline">): void {
  const { table, dice } = game;
  const all = Object.values(table.scenes);
  if (past.scenes.length === 0) refuse("This timeline did not exist then.");
  if (all.some(({ timeline }) => timeline && sameName(timeline.name, name)))
    refuse(`There is already a timeline called ${name}.`);
  if (all.length + past.scenes.length > LIMITS.scenes)
    refuse(`A table holds at most ${LIMITS.scenes} scenes, and this would add ${past.scenes.length}.`);
  const gap = table.clock - past.clock;
  const twins = new Map(
    [...past.scenes, ...past.creatures].map(({ id }, index) => [id, index === 0 ? first : dice.newId()]),
  );
  const twinOf = (id: Id): Id => twins.get(id) ?? id;
  for (const old of past.scenes) {
    const hazards = old.hazards.map((hazard) => ({
      ...hazard,
      inside: hazard.inside.map(twinOf),
      quarry: hazard.quarry && twinOf(hazard.quarry),
    }));
    const buildings = Object.entries(old.buildings).map(([id, each]) => [
      id,
      { ...each, work: each.work && { ...each.work, doneAt: each.work.doneAt + gap } },
    ]);
    const scene: Scene = {
      ...old,
      id: twinOf(old.id),
      timeline: { name, behind: (old.timeline?.behind ?? 0) + gap },
      hazards,
      buildings: Object.fromEntries(buildings),
      rest: null,
      stack: [],
      prompts: [],
      queue: [],
    };
    delayScene(scene, gap);
    table.scenes[scene.id] = scene;
  }
  const creatures = past.creatures.map((old): Creature => {
    const conditions = old.conditions.map((each) => (each.source ? { ...each, source: twinOf(each.source) } : each));
    // A character may meet its own past, and the two must be told apart.
    const suffix = old.playable ? " (then)" : "";
    const twinsName = old.name.slice(0, LIMITS.name - suffix.length) + suffix;
    const twin = {
      ...old,
      name: twinsName,
      id: twinOf(old.id),
      scene: twinOf(old.scene),
      conditions,
      longAction: null,
      sneak: null,
      follows: false,
      pilot: NO_PILOT,
    };
    delayCreature(twin, gap);
    return twin;
  });
  table.creatures = { ...table.creatures, ...Object.fromEntries(creatures.map((creature) => [creature.id, creature])) };
  tell(game, {
    kind: "gm",
    text: [`A new timeline, ${name}, with ${counted(past.scenes.length, "scene")}.`],
    only: [],
  });
}

/** Time passes for all but the travellers. The first day is played out; after that, the scene is taken to stay as it is. */
export function jumpForward(game: Game, travellers: readonly Creature[], seconds: number): void {
  const { table, scene } = game;
  const played = Math.min(seconds, LIMITS.minutesAtOnce * MINUTE);
  table.creatures = without(
    table.creatures,
    travellers.map(({ id }) => id),
  );
  advanceClock(game, scene, played);
  table.clock += seconds - played;
  delayScene(scene, seconds - played);
  finishBuildings(game, scene);
  for (const creature of creaturesIn(table, scene)) delayCreature(creature, seconds - played);
  for (const traveller of travellers) {
    delayCreature(traveller, seconds);
    traveller.at = freeSquareNear(table, traveller) ?? traveller.at;
    putCreature(table, traveller);
  }
}
