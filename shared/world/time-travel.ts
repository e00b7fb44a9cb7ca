import { freeSquareNear } from "../board/space.ts";
import type { Game } from "../engine/game.ts";
import { confide } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { advanceSafely } from "../environment/clock.ts";
import type { Id } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { NO_PILOT } from "../model/creature.ts";
import { sameName } from "../model/library.ts";
import { LIMITS } from "../model/limits.ts";
import type { Scene } from "../model/scene.ts";
import { MINUTE } from "../model/surroundings.ts";
import type { Past, Table } from "../model/table.ts";
import { creaturesById, creaturesIn, everyoneAt, putCreature, removeCreatures } from "../model/table.ts";
import { counted } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { finishBuildings } from "./building.ts";
import { tiesIn } from "./contacts.ts";
import { delayCreature, skipTime } from "./timers.ts";

/** One timeline of a table, as it was. */
export function pastOf(table: Table, timeline: string | null): Past {
  const scenes = Object.values(table.scenes).filter((scene) => scene.timeline === timeline);
  // The scene that the group was in comes first.
  scenes.sort((a, b) => Number(b.id === table.activeScene) - Number(a.id === table.activeScene));
  return {
    scenes,
    creatures: scenes.flatMap((scene) => creaturesIn(table, scene)),
    ties: Object.values(tiesIn(table.world, timeline)),
  };
}

type Twinning = (id: Id) => Id;

function twinScene(old: Scene, timeline: string, twinOf: Twinning): Scene {
  const hazards = old.hazards.map((hazard) => ({
    ...hazard,
    inside: hazard.inside.map(twinOf),
    quarry: hazard.quarry && twinOf(hazard.quarry),
  }));
  const system = old.system && {
    ...old.system,
    landings: old.system.landings.map((landing) => ({ ...landing, scene: twinOf(landing.scene) })),
  };
  return { ...old, id: twinOf(old.id), timeline, hazards, system, rest: null, stack: [], prompts: [], queue: [] };
}

function twinCreature(old: Creature, twinOf: Twinning): Creature {
  // A character may meet its own past, and the two must be told apart.
  const suffix = old.playable ? " (then)" : "";
  return {
    ...old,
    name: old.name.slice(0, LIMITS.name - suffix.length) + suffix,
    id: twinOf(old.id),
    scene: twinOf(old.scene),
    conditions: old.conditions.map((each) => (each.source ? { ...each, source: twinOf(each.source) } : each)),
    longAction: null,
    sneak: null,
    follows: false,
    pilot: NO_PILOT,
  };
}

/** Copies a past's scenes, creatures and ties into the table, as a new timeline. `first` is the id that its first scene gets. */
export function forkTimeline(game: Game, { name, past, first }: Fields<"fork-timeline">): void {
  const { table, dice } = game;
  const all = Object.values(table.scenes);
  if (past.scenes.length === 0) refuse("This timeline did not exist then.");
  if (all.some(({ timeline }) => timeline && sameName(timeline, name)))
    refuse(`There is already a timeline called ${name}.`);
  if (all.length + past.scenes.length > LIMITS.scenes)
    refuse(`A table holds at most ${LIMITS.scenes} scenes, and this would add ${past.scenes.length}.`);
  const twins = new Map(
    [...past.scenes, ...past.creatures].map(({ id }, index) => [id, index === 0 ? first : dice.newId()]),
  );
  const twinOf = (id: Id): Id => twins.get(id) ?? id;
  for (const old of past.scenes) table.scenes[twinOf(old.id)] = twinScene(old, name, twinOf);
  table.creatures = creaturesById([...everyoneAt(table), ...past.creatures.map((old) => twinCreature(old, twinOf))]);
  const ties = past.ties.map((tie) => [dice.newId(), { ...tie, timeline: name }]);
  if (ties.length > 0) table.world = { ...table.world, ties: { ...table.world.ties, ...Object.fromEntries(ties) } };
  game.undoable = true;
  confide(game, `A new timeline, ${name}, with ${counted(past.scenes.length, "scene")}.`);
}

/** Time passes for all but the travellers. The first day is played out; after that, the scene is taken to stay as it is. */
export function jumpForward(game: Game, travellers: readonly Creature[], seconds: number): void {
  const { table, scene } = game;
  const played = Math.min(seconds, LIMITS.minutesAtOnce * MINUTE);
  removeCreatures(table, travellers);
  advanceSafely(game, played, "that time");
  skipTime(scene, creaturesIn(table, scene), seconds - played);
  finishBuildings(game, scene);
  for (const traveller of travellers) {
    delayCreature(traveller, seconds);
    traveller.at = freeSquareNear(table, traveller) ?? traveller.at;
    putCreature(table, traveller);
  }
}
