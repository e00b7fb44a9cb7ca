import { floodFrom } from "../board/flood.ts";
import { squaresIn } from "../board/shapes.ts";
import { levelOf } from "../board/space.ts";
import { onMap, paint } from "../board/squares.ts";
import { has } from "../creature/conditions.ts";
import { announce, type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { reviewAir } from "../environment/air.ts";
import { keepHold } from "../environment/shifting-ground.ts";
import { climateOf } from "../environment/temperature.ts";
import { type Point, samePoint } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
import type { Layers } from "../model/square.ts";
import { creaturesIn } from "../model/table.ts";
import { counted, inFigures, listed } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";

export function squaresOfStroke(
  scene: Scene,
  { shape, layers }: Pick<Fields<"paint">, "shape" | "layers">,
): readonly Point[] {
  if ("squares" in shape) return shape.squares;
  if ("area" in shape) return squaresIn(shape.area);
  return onMap(scene, shape.fillFrom) ? floodFrom(scene, shape.fillFrom, layers) : [];
}

function describeLayer([layer, value]: [string, Layers[keyof Layers]]): string {
  if (layer === "air" && value !== "breathable") return value === "airless" ? "a lack of air" : String(value);
  if (layer === "temperature") return value === 0 ? "a mild climate" : climateOf(Number(value)).label.toLowerCase();
  if (typeof value === "boolean") return value ? layer : `not ${layer}`;
  return typeof value === "number" ? `a ${layer} of ${inFigures(value)} m` : `${value} ${layer}`;
}

function describeLayers(layers: Layers): string {
  return listed(Object.entries(layers).map(describeLayer));
}

export function paintSquares(game: Game, fields: Fields<"paint">): void {
  const { scene } = game;
  const squares = squaresOfStroke(scene, fields).filter((at) => onMap(scene, at));
  if (squares.length === 0) refuse("That is off the map.");
  if (Object.keys(fields.layers).length === 0) refuse("Choose what to paint.");
  const climbers = creaturesIn(game.table, scene).filter((creature) => has(creature, "climbing"));
  const levels = climbers.map((climber) => [climber, levelOf(scene, climber)] as const);
  paint(scene, squares, fields.layers);
  for (const [climber, level] of levels) keepHold(scene, climber, level);
  const text = `The GM paints ${describeLayers(fields.layers)} on ${counted(squares.length, "square")}.`;
  tell(game, { kind: "gm", text: [text] });
  if (fields.warned) for (const creature of creaturesIn(game.table, scene)) reviewAir(game, creature, true);
}

/** Paint and walls beyond the new edge are kept, and come back if the map grows again. */
export function resizeMap(game: Game, { size }: Fields<"resize-map">): void {
  const { scene } = game;
  if (samePoint(size, scene.size)) return;
  scene.size = size;
  const outside = creaturesIn(game.table, scene).find((creature) => !onMap(scene, creature.at, creature.size));
  if (outside) refuse(`${outside.name} would be off the map. Move it first.`);
  announce(game, `The map is now ${size[0]} × ${size[1]} squares.`);
}

/** Whether the whole group can see everything on this map that is not hidden. */
export function isInPlainView({ table, scene }: Game): boolean {
  return scene.fog === "off" && scene.id === table.activeScene;
}
