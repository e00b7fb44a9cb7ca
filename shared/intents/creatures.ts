import { occupantAt } from "../board/space.ts";
import { onMap } from "../board/squares.ts";
import { kill, matchConditionsToHp } from "../combat/harm.ts";
import { afflict, has } from "../creature/conditions.ts";
import { describeChanges } from "../creature/describe-changes.ts";
import { checkItems } from "../creature/gear.ts";
import { newCreature } from "../creature/stats.ts";
import { creatureNamed, type Game, tell } from "../engine/game.ts";
import { withdraw } from "../engine/queue.ts";
import { refuse } from "../engine/refusal.ts";
import { without } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { LIMITS } from "../model/limits.ts";
import { phrase } from "../model/log.ts";
import { activeScene, creaturesIn, sceneOf, type Table } from "../model/table.ts";
import type { Fields } from "../protocol/commands.ts";

function checkRoom(table: Table, creature: Creature): void {
  if (!onMap(sceneOf(table, creature), creature.at, creature.size)) refuse(`${creature.name} would be off the map.`);
  const occupant = occupantAt(table, creature, creature.at, creature.altitude);
  if (occupant) refuse(`${occupant.name} is in that square.`);
}

/** Pools never exceed their maximum, conditions never stack, and nobody is in a fight that is not running. */
function keepConsistent(table: Table, creature: Creature): void {
  checkItems(creature.items);
  creature.hp = Math.min(creature.hp, creature.maxHp);
  creature.sp = Math.min(creature.sp, creature.maxSp);
  creature.mp = Math.min(creature.mp, creature.maxMp);
  creature.inFight &&= sceneOf(table, creature).fight !== null;
  const listed = creature.conditions;
  creature.conditions = [];
  for (const condition of listed) afflict(creature, condition);
  if (has(creature, "dead") || has(creature, "deaths-door")) creature.hp = 0;
}

/** "Raider", then "Raider 2". Only creatures as visible as this one count, or the number would betray a hidden one. */
function numberedName(table: Table, { name, hidden }: Creature): string {
  const rivals = Object.values(table.creatures).filter((other) => hidden || !other.hidden);
  const taken = new Set(rivals.map((other) => other.name));
  const stem = name.replace(/ \d+$/, "").slice(0, LIMITS.name - 4);
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${stem} ${number}`;
  return candidate;
}

export function addCreature(game: Game, { at, sheet }: Fields<"add-creature">): void {
  const { table } = game;
  const scene = activeScene(table);
  if (creaturesIn(table, scene).length >= LIMITS.creatures)
    refuse(`A map holds at most ${LIMITS.creatures} creatures.`);
  const creature = newCreature(game.dice.newId(), scene.id, at, { inFight: !sheet.hidden, ...sheet });
  creature.name = numberedName(table, creature);
  keepConsistent(table, creature);
  checkRoom(table, creature);
  table.creatures[creature.id] = creature;
  tell(game, { kind: "gm", text: phrase`The GM adds ${creature}${creature.hidden ? ", hidden" : ""}.` });
}

function tellVisibility(game: Game, creature: Creature): void {
  if (creature.hidden) tell(game, { kind: "gm", text: phrase`The GM hides ${creature}.` });
  else tell(game, { kind: "gm", text: phrase`${creature} appears.` });
}

export function editCreature(game: Game, { creature: id, set }: Fields<"edit-creature">): void {
  const creature = creatureNamed(game.table, id);
  const before = { ...creature };
  Object.assign(creature, set);
  // Typing in more HP than the maximum is an override like any other, so the maximum follows.
  if (set.hp !== undefined && set.maxHp === undefined) creature.maxHp = Math.max(creature.maxHp, set.hp);
  if (before.hidden && !creature.hidden && set.inFight === undefined) creature.inFight = true;
  if (creature.size > before.size) checkRoom(game.table, creature);

  const changes = describeChanges(before, creature);
  if (changes) {
    const text = phrase`The GM changes ${creature}: ${changes}.`;
    const veiled = phrase`The GM changes ${creature}.`;
    // What it was while hidden stays a secret.
    tell(game, { kind: "gm", text, veiled, ...(before.hidden && { only: [] }) });
  }
  if (before.hidden !== creature.hidden) tellVisibility(game, creature);
  matchConditionsToHp(game, creature, before.hp);
  keepConsistent(game.table, creature);
  if (set.wounds === 0 && has(creature, "deaths-door")) kill(game, creature);
}

export function placeCreature(game: Game, { creature: id, at }: Fields<"place-creature">): void {
  const creature = creatureNamed(game.table, id);
  creature.at = at;
  creature.altitude = 0;
  checkRoom(game.table, creature);
  tell(game, { kind: "gm", text: phrase`The GM moves ${creature}.` });
}

export function removeCreature(game: Game, { creature: id }: Fields<"remove-creature">): void {
  const creature = creatureNamed(game.table, id);
  withdraw(sceneOf(game.table, creature), id);
  game.table.creatures = without(game.table.creatures, [id]);
  tell(game, { kind: "gm", text: phrase`The GM removes ${creature}.` });
}
