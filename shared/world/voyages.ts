import { apart } from "../board/measuring.ts";
import { onMap } from "../board/squares.ts";
import type { Game } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { settle } from "../engine/stack.ts";
import { bring, regroup } from "../intents/crossing.ts";
import type { Point } from "../model/basics.ts";
import type { CelestialBody, StarSystem } from "../model/cosmos.ts";
import { bodyIn } from "../model/cosmos.ts";
import type { Creature } from "../model/creature.ts";
import { PARTY } from "../model/creature.ts";
import { LIMITS } from "../model/limits.ts";
import type { Scene } from "../model/scene.ts";
import { MINUTE, ROUND_SECONDS } from "../model/surroundings.ts";
import type { Table } from "../model/table.ts";
import { activeScene, creaturesIn, everyoneAt, keepsToItsTimeline, sceneOf } from "../model/table.ts";

/** The book's jump drive crosses the universe in about half an hour. */
export const JUMP_SECONDS = 30 * MINUTE;

/** From where the party is, in whole rounds. From outside the system it is a jump. */
export function voyageSeconds({ bodies, party, pace }: StarSystem, to: CelestialBody): number {
  const from = bodyIn(bodies, party);
  if (!from) return JUMP_SECONDS;
  return Math.ceil((apart(from.at, to.at) * pace) / ROUND_SECONDS) * ROUND_SECONDS;
}

/** Who comes along: the party's side, from the group's scene and from these. */
export function travellersTo(table: Table, destination: Scene, ...others: readonly Scene[]): Creature[] {
  const places = [table.activeScene, destination.id, ...others.map(({ id }) => id)];
  const staysBehind = (creature: Creature): boolean =>
    keepsToItsTimeline(table, creature) && sceneOf(table, creature).timeline !== destination.timeline;
  return everyoneAt(table).filter(
    (creature) =>
      creature.side === PARTY && !creature.hidden && places.includes(creature.scene) && !staysBehind(creature),
  );
}

export function checkFreeToLeave(table: Table, scene: Scene): void {
  const fighting = [activeScene(table), scene].find(({ fight }) => fight);
  if (fighting) refuse(`A fight is running in ${fighting.name}. End it first.`);
}

/** Brings the group to a scene, and lets its air and warmth take hold before any time passes. */
export function bringParty(game: Game, scene: Scene, at: Point, travellers: readonly Creature[]): void {
  game.scene = scene;
  bring(game, { creatures: travellers.map(({ id }) => id), at, group: true });
  settle(game, scene);
}

/** As `bringParty`, for a step that tells of the move in its own words: a party that is here already makes no crossing. */
export function gatherParty(game: Game, scene: Scene, at: Point, travellers: readonly Creature[]): void {
  if (game.table.activeScene !== scene.id || travellers.some((each) => each.scene !== scene.id)) {
    bringParty(game, scene, at, travellers);
    return;
  }
  game.scene = scene;
  regroup(game, travellers, at);
  settle(game, scene);
}

export function middleOfDeck({ size }: Scene): Point {
  return [Math.floor(size[0] / 2), Math.floor(size[1] / 2)];
}

/** Each system has a deck of its own, but it is one ship: passengers and cargo come along on a jump. */
export function moveDeck(game: Game, berth: Scene, deck: Scene): void {
  const middle = middleOfDeck(deck);
  const passengers = creaturesIn(game.table, berth).filter(({ hidden }) => !hidden);
  if (passengers.length > 0) {
    bring(game, { creatures: passengers.map(({ id }) => id), at: middle, group: false });
    settle(game, deck);
  }
  const cargo = Object.entries(berth.loot);
  if (cargo.length === 0) return;
  if (cargo.length + Object.keys(deck.loot).length > LIMITS.things)
    refuse(`There is too much lying on the decks of ${berth.name} and ${deck.name} for one map.`);
  const stowed = cargo.map(([id, loot]) => [id, onMap(deck, loot.at) ? loot : { ...loot, at: middle }] as const);
  deck.loot = { ...deck.loot, ...Object.fromEntries(stowed) };
  berth.loot = {};
}
