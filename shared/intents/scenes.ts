import { freeSquareNear } from "../board/space.ts";
import { onMap } from "../board/squares.ts";
import { loseLongAction } from "../combat/bonds.ts";
import { refresh } from "../combat/rounds.ts";
import { has } from "../creature/conditions.ts";
import type { Game } from "../engine/game.ts";
import { announce, confide, creatureNamed, tell } from "../engine/game.ts";
import { withdraw } from "../engine/queue.ts";
import { refuse } from "../engine/refusal.ts";
import type { Point } from "../model/basics.ts";
import { lookUp, without } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { LIMITS } from "../model/limits.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { newScene } from "../model/scene.ts";
import { activeScene, creaturesIn, playerOf, removeCreatures, sceneOf } from "../model/table.ts";
import { counted } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { addTo, fieldOf, packedField, removeFrom, unpackedField } from "../sight/field.ts";
import { forget, remember } from "../sight/memory.ts";
import { playersSides } from "../view/knowledge.ts";
import { finishBuildings } from "../world/building.ts";
import { tiesIn } from "../world/contacts.ts";
import { delayCreature, skipTime } from "../world/timers.ts";
import { squaresOfStroke } from "./map.ts";
import { importScene } from "./pictures.ts";
export function addScene(game: Game, { name, size }: Fields<"add-scene">): void {
  importScene(game, { scene: newScene(game.dice.newId(), name, size) });
}

const FOG_WORDS = {
  off: "The fog lifts.",
  sight: "You now see only what your side's eyes do.",
  manual: "You now see only what the GM reveals.",
} as const;

export function setScene(game: Game, { name, fog, lighting }: Fields<"set-scene">): void {
  const { scene } = game;
  if (name && name !== scene.name) announce(game, `This scene is now called ${name}.`);
  if (fog && fog !== scene.fog) announce(game, FOG_WORDS[fog]);
  if (lighting && lighting !== scene.lighting) announce(game, `It is now ${lighting}.`);
  Object.assign(scene, name && { name }, fog && { fog }, lighting && { lighting });
}

export function removeScene(game: Game, { scene: id }: Fields<"remove-scene">): void {
  const { table } = game;
  const scene = lookUp(table.scenes, id) ?? refuse("That scene is already gone.");
  if (id === table.activeScene) refuse("The group is in that scene. Bring them to another first.");
  const inside = creaturesIn(table, scene);
  const character = inside.find((creature) => playerOf(table, creature));
  if (character) refuse(`${character.name} is in that scene. Bring them to another first.`);
  removeCreatures(table, inside);
  table.scenes = without(table.scenes, [id]);
  const ties = Object.keys(tiesIn(table.world, scene.timeline));
  if (ties.length > 0 && !Object.values(table.scenes).some(({ timeline }) => timeline === scene.timeline))
    table.world = { ...table.world, ties: without(table.world.ties, ties) };
  confide(game, `The GM removes a scene: ${scene.name}.`);
}

/** A creature crosses with its wounds, gear and conditions. What belonged to the place that it left stays there. */
function cross(game: Game, creature: Creature, at: Point): void {
  const { table, scene } = game;
  const origin = sceneOf(table, creature);
  if (origin.stack.length > 0) refuse(`An action is in progress in ${origin.name}. Let it finish first.`);
  if (origin !== scene && creaturesIn(table, scene).length >= LIMITS.creatures)
    refuse(`A map holds at most ${LIMITS.creatures} creatures.`);
  withdraw(origin, creature.id);
  loseLongAction(game, creature);
  delayCreature(creature, scene.clock - origin.clock);
  Object.assign(creature, {
    scene: scene.id,
    at,
    altitude: 0,
    fall: null,
    inFight: scene.fight !== null && !creature.hidden,
  });
  if (origin !== scene) creature.sneak &&= { ...creature.sneak, eluded: [], noticedBy: [] };
  if (!origin.fight || !scene.fight) refresh(creature);
  creature.at =
    freeSquareNear(table, creature) ??
    refuse(`There is no room there for ${creature.name}. Choose a more open square.`);
}

/** Players bring their hour with them, unless they come from another timeline. */
function catchUp({ table, scene }: Game, origins: readonly Scene[]): void {
  const hours = origins.filter(({ timeline }) => timeline === scene.timeline).map(({ clock }) => clock);
  skipTime(scene, creaturesIn(table, scene), Math.max(...hours) - scene.clock);
}

/** Brings creatures to the scene that the GM is looking at. With `group`, spectators and everyone without a creature come too. */
export function bring(game: Game, { creatures, at, group }: Fields<"bring">): void {
  const { table, scene } = game;
  const travellers = [...new Set(creatures)].map((id) => creatureNamed(table, id));
  if (travellers.length === 0 && !group) refuse("Choose who comes.");
  if (travellers.length > 0 && !(at && onMap(scene, at))) refuse("Choose a square on the map for them to arrive at.");
  const origins = travellers.filter((creature) => playerOf(table, creature)).map((each) => sceneOf(table, each));
  catchUp(game, group ? [...origins, activeScene(table)] : origins);
  if (group) table.activeScene = scene.id;
  // Those already here are not told, since whoever comes may be unseen.
  const newcomers = new Set(travellers.flatMap((creature) => playerOf(table, creature)?.id ?? []));
  tell(game, { kind: "round", text: [scene.name], ...(!group && { only: [...newcomers] }) });
  for (const creature of at ? travellers : []) {
    cross(game, creature, at ?? creature.at);
    tell(game, { kind: "gm", text: phrase`${creature} arrives.` });
  }
  finishBuildings(game, scene);
}

/** Under manual fog this is what players see. Under sight, it gives or takes their memory of the ground. */
export function reveal(game: Game, { shape, shown }: Fields<"reveal">): void {
  const { table, scene } = game;
  if (scene.fog === "off") refuse("This scene has no fog. Turn it on first.");
  const squares = squaresOfStroke(scene, { shape, layers: {} }).filter((at) => onMap(scene, at));
  if (squares.length === 0) refuse("That is off the map.");
  const field = fieldOf(scene, squares);
  if (scene.fog === "manual")
    scene.revealed = packedField((shown ? addTo : removeFrom)(unpackedField(scene.revealed), field));
  for (const side of playersSides(table)) (shown ? remember : forget)(scene, `side:${side}`, field);
  confide(game, `The GM ${shown ? "reveals" : "covers"} ${counted(squares.length, "square")}.`);
}

/** They come out of hiding and into the fight, with a full round's TP. */
export function reinforce(game: Game, { creatures }: Fields<"reinforce">): void {
  if (creatures.length === 0) refuse("Choose who joins.");
  for (const creature of new Set(creatures.map((id) => creatureNamed(game.table, id)))) {
    if (!sceneOf(game.table, creature).fight) refuse("No fight is running.");
    if (!creature.inFight) refresh(creature);
    Object.assign(creature, { hidden: false, inFight: true });
    tell(game, { kind: "gm", text: phrase`${creature} joins the fight.` });
  }
}

export function couldJoinFight(creature: Creature): boolean {
  return !creature.inFight && !has(creature, "dead");
}
