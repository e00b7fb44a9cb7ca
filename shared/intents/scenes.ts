import { onMap } from "../board/squares.ts";
import { refresh } from "../combat/rounds.ts";
import { has } from "../creature/conditions.ts";
import { numberedName } from "../creature/names.ts";
import type { Game } from "../engine/game.ts";
import { announce, confide, creatureNamed, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { lookUp, without } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import { newScene } from "../model/scene.ts";
import { creaturesIn, holderOf, homeScene, removeCreatures, sceneOf } from "../model/table.ts";
import { counted } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { addTo, fieldOf, packedField, removeFrom, unpackedField } from "../sight/field.ts";
import { forget, remember } from "../sight/memory.ts";
import { playersSides } from "../view/knowledge.ts";
import { tiesIn } from "../world/contacts.ts";
import { squaresOfStroke } from "./map.ts";
import { importScene } from "./pictures.ts";
export function addScene(game: Game, { name, size }: Fields<"add-scene">): void {
  importScene(game, { scene: newScene(game.dice.newId(), name, size) });
}

const FOG_WORDS = {
  off: "The fog lifts.",
  sight: "Each side now sees only what its own eyes do.",
  manual: "Players now see only what the GM reveals.",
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
  const character = inside.find((creature) => holderOf(table, creature));
  if (character) refuse(`${character.name} is in that scene. Bring them to another first.`);
  const waiting = Object.values(table.seats).find((seat) => homeScene(table, seat).id === id);
  if (waiting) refuse(`${waiting.name} waits in that scene for their character. Give it back to them first.`);
  removeCreatures(table, inside);
  table.scenes = without(table.scenes, [id]);
  const ties = Object.keys(tiesIn(table.world, scene.timeline));
  if (ties.length > 0 && !Object.values(table.scenes).some(({ timeline }) => timeline === scene.timeline))
    table.world = { ...table.world, ties: without(table.world.ties, ties) };
  confide(game, `The GM removes a scene: ${scene.name}.`);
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
    if (creature.hidden) creature.name = numberedName(game.table, { ...creature, hidden: false });
    Object.assign(creature, { hidden: false, inFight: true });
    tell(game, { kind: "gm", text: phrase`${creature} joins the fight.` });
  }
}

export function couldJoinFight(creature: Creature): boolean {
  return !creature.inFight && !has(creature, "dead");
}
