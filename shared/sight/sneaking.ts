import { isUnderSky, squareAt } from "../board/squares.ts";
import { enemiesOf, threatens } from "../combat/threat.ts";
import { incapacity } from "../creature/conditions.ts";
import { rollCheck } from "../engine/checks.ts";
import type { Game } from "../engine/game.ts";
import { tell } from "../engine/game.ts";
import type { Creature, Sneak } from "../model/creature.ts";
import type { Note, Term } from "../model/log.ts";
import { nonZero, phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { isRainy } from "../model/surroundings.ts";
import type { Table } from "../model/table.ts";
import { audiencesOf, eyesOf } from "../view/knowledge.ts";
import { sneaksPast, witnessOf } from "../view/witness.ts";
import type { Field } from "./field.ts";
import { inField } from "./field.ts";
import { lightsIn } from "./light.ts";
import { gazeFallsOn, gazeOf } from "./vision.ts";

const HINDRANCE = -20;

/** What the weather and the light take off a watcher's Perception. */
function hindrances(scene: Scene, sneak: Creature, lit: readonly Field[]): Term[] {
  const { sky } = scene.weather;
  return nonZero([
    ["rain", isRainy(sky) && isUnderSky(squareAt(scene, sneak.at)) ? HINDRANCE : 0],
    ["poor light", lit.length > 0 && !lit.some((light) => inField(light, sneak.at)) ? HINDRANCE : 0],
  ]);
}

/** Keeps a line about what a sneak does from those who have yet to notice it, even if they are about to. */
export function onTheQuiet(table: Table, creature: Creature): Pick<Note, "keptFrom"> {
  if (!creature.sneak) return {};
  const keptFrom = audiencesOf(table).filter((audience) => {
    const side = eyesOf(table, audience);
    return side !== undefined && sneaksPast(creature, side);
  });
  return { keptFrom };
}

/** Ends a creature's sneaking, if any, and marks the line that tells of what it does in the open. */
export function breakCover(creature: Creature): Pick<Note, "showsItself"> {
  if (!creature.sneak) return {};
  creature.sneak = null;
  return { showsItself: creature.id };
}

/** A token that appears from nowhere needs a word. */
function tellOfNoticing(game: Game, watcher: Creature, sneak: Creature): void {
  const { table } = game;
  const toldTo = audiencesOf(table).filter(
    (audience) => eyesOf(table, audience) === watcher.side && witnessOf(table, audience).sees(sneak),
  );
  // It is in their sight now, so its name is plain text, and stays even if it walks on out of sight.
  if (toldTo.length > 0) tell(game, { kind: "result", text: phrase`${watcher} notices ${sneak.name}.`, toldTo });
}

/**
 * Each enemy gets one Perception roll when it first has a sneak in sight or in reach. Only the GM reads it: a failure
 * would tell of the sneak, and a pass of the watcher.
 */
export function watchForSneak(game: Game, scene: Scene, creature: Creature): void {
  if (!creature.sneak || creature.hidden) return;
  if (incapacity(creature)) {
    creature.sneak = null;
    return;
  }
  const lit = lightsIn(game.table, scene);
  for (const watcher of enemiesOf(game.table, creature)) {
    const sneak: Sneak = creature.sneak;
    const { total, eluded, noticedBy } = sneak;
    if (eluded.includes(watcher.id) || noticedBy.includes(watcher.side) || incapacity(watcher)) continue;
    if (!gazeFallsOn(scene, gazeOf(scene, watcher, lit), creature) && !threatens(game.table, watcher, creature))
      continue;
    const { passed, sums } = rollCheck(game, {
      roller: watcher,
      ability: "perception",
      dc: total,
      situation: hindrances(scene, creature, lit),
    });
    creature.sneak = passed
      ? { total, eluded, noticedBy: [...noticedBy, watcher.side] }
      : { total, noticedBy, eluded: [...eluded, watcher.id] };
    tell(game, {
      kind: "result",
      text: phrase`${watcher} ${passed ? "notices" : "does not notice"} ${creature}.`,
      sums,
      only: [],
    });
    if (passed) tellOfNoticing(game, watcher, creature);
  }
}

/** No roll is needed to notice someone by walking into them. */
export function bumpInto(game: Game, mover: Creature, other: Creature): void {
  if (!other.sneak || other.hidden || !sneaksPast(other, mover.side)) return;
  other.sneak = { ...other.sneak, noticedBy: [...other.sneak.noticedBy, mover.side] };
  tell(game, { kind: "result", text: phrase`${mover} walks into ${other}.` });
}
