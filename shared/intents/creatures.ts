import { isSolo } from "../autopilot/piloting.ts";
import { freeSquareNear } from "../board/space.ts";
import { bringToDeathsDoor } from "../combat/harm.ts";
import { belongsAtDeathsDoor, lift } from "../creature/conditions.ts";
import { numberedName } from "../creature/names.ts";
import { newCreature } from "../creature/stats.ts";
import { creatureNamed, type Game, tell } from "../engine/game.ts";
import { withdraw } from "../engine/queue.ts";
import { refuse } from "../engine/refusal.ts";
import type { Point } from "../model/basics.ts";
import { without } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { LIMITS } from "../model/limits.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn, everyoneAt, putCreature, type Seat, sceneOf, type Table } from "../model/table.ts";
import type { Fields } from "../protocol/commands.ts";
import { knownTo } from "../view/ground.ts";
import { startingSquare } from "../world/starting-square.ts";
import { handOver } from "./seats.ts";
import { checkRoom, keepConsistent, warnIfAstride } from "./sheets.ts";

function checkCreatureLimit(table: Table, scene: Scene): void {
  if (creaturesIn(table, scene).length >= LIMITS.creatures)
    refuse(`A map holds at most ${LIMITS.creatures} creatures.`);
}

export function addCreature(game: Game, { at, sheet }: Fields<"add-creature">): void {
  const { table } = game;
  const { scene } = game;
  checkCreatureLimit(table, scene);
  const creature = newCreature(game.dice.newId(), scene.id, at, { inFight: !sheet.hidden, ...sheet });
  creature.name = numberedName(table, creature);
  keepConsistent(table, creature);
  checkRoom(table, creature);
  putCreature(table, creature);
  tell(game, { kind: "gm", text: phrase`The GM adds ${creature}${creature.hidden ? ", hidden" : ""}.` });
  if (belongsAtDeathsDoor(creature)) bringToDeathsDoor(game, creature);
  warnIfAstride(game, creature);
}

/** A player with no character makes one, which appears beside the party. */
export function createCharacter(game: Game, { name }: Fields<"create-character">, seat: Seat): void {
  const { table } = game;
  if (seat.role === "gm") refuse("A GM adds creatures with the map's tool.");
  // The autopilot would not wait while a sheet was filled in.
  if (isSolo(table)) refuse("This fight is for its ready characters. Pick one of those.");
  if (everyoneAt(table).some((creature) => seat.creatures.includes(creature.id)))
    refuse("You already have a character. Ask the GM for another.");
  const { scene } = game;
  checkCreatureLimit(table, scene);
  const companion = creaturesIn(table, scene).find(({ side, hidden }) => side === seat.side && !hidden);
  const sheet = { name, side: seat.side, playable: true, pointBuy: "normal", inFight: scene.fight !== null } as const;
  const creature = newCreature(game.dice.newId(), scene.id, companion?.at ?? [0, 0], sheet);
  if (!companion) creature.at = startingSquare(table, creature);
  creature.name = numberedName(knownTo(table, seat.side, scene), creature);
  creature.at = freeSquareNear(table, creature) ?? refuse("There is no room beside the party. Ask the GM to add you.");
  putCreature(table, creature);
  game.undoable = true;
  // The first line names the step for Undo.
  tell(game, { kind: "gm", text: phrase`${creature} is a new character, made by ${seat.name}.` });
  handOver(game, creature, seat.id);
}

const UNDER_WAY: readonly string[] = ["concentrating", "climbing"];

/** A copy stands beside its original, with gear of its own and no part in what the original is caught up in. */
export function addCopy(game: Game, original: Creature): void {
  const { table, dice } = game;
  checkCreatureLimit(table, sceneOf(table, original));
  const id = dice.newId();
  const copy: Creature = {
    ...original,
    id,
    name: numberedName(table, { ...original, id }),
    items: original.items.map((item) => ({ ...item, id: dice.newId() })),
    conditions: original.conditions.filter(
      ({ name, source }) => name === "deaths-door" || !(source || UNDER_WAY.includes(name)),
    ),
    longAction: null,
    passed: false,
    actionsThisRound: 0,
    actionsThisFight: 0,
    lastActed: 0,
    caughtSpent: false,
  };
  putDown(copy, freeSquareNear(table, copy) ?? refuse(`There is no room beside ${original.name}.`));
  putCreature(table, copy);
}

export function putDown(creature: Creature, at: Point): void {
  creature.at = at;
  creature.altitude = 0;
  creature.fall = null;
  lift(creature, "buried");
}

export function placeCreature(game: Game, { creature: id, at }: Fields<"place-creature">): void {
  const creature = creatureNamed(game.table, id);
  putDown(creature, at);
  checkRoom(game.table, creature);
  tell(game, { kind: "gm", text: phrase`The GM moves ${creature}.` });
  warnIfAstride(game, creature);
}

export function removeCreature(game: Game, { creature: id }: Fields<"remove-creature">): void {
  const creature = creatureNamed(game.table, id);
  withdraw(sceneOf(game.table, creature), id);
  game.table.creatures = without(game.table.creatures, [id]);
  tell(game, { kind: "gm", text: phrase`The GM removes ${creature}.` });
}
