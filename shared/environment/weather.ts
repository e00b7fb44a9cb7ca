import { squaresIn } from "../board/shapes.ts";
import { isUnderSky, paint, paintedAt } from "../board/squares.ts";
import { has } from "../creature/conditions.ts";
import { rollCheck } from "../engine/checks.ts";
import { announce, type Game, tell } from "../engine/game.ts";
import type { Id, Point } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Square } from "../model/square.ts";
import { HOUR, MINUTE, PLAIN_HAZARD, ROUND_SECONDS, type Weather } from "../model/surroundings.ts";
import { creaturesIn, sceneOf, type Table } from "../model/table.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import { isOutdoors } from "./outdoors.ts";

const LIGHTNING = { every: 30 * MINUTE, damage: 1000, die: 2, escapeMetres: 10, luck: 1, luckWithMetal: 10 };
const DEEP_SNOW_AFTER = 8 * HOUR;

export const SKY_SUMMARY: Readonly<Record<Weather["sky"], string>> = {
  none: "No weather.",
  sun: "Open ground is lit, even in a dark scene.",
  overcast: "Dim light: sight reaches 30 m, and −20 to notice a sneak.",
  rain: "Dim light. Voices carry a fifth less far, and a further −20 to notice a sneak.",
  storm: "As rain. Each 30 minutes, lightning may seek a character in the open, with a round's warning.",
  snow: "Dim light, and a step colder. Open water freezes, and after 8 hours open ground is difficult.",
};

export function openSquares(scene: Scene, test: (square: Square) => boolean = () => true): Point[] {
  return squaresIn([0, 0, scene.size[0] - 1, scene.size[1] - 1]).filter(
    (at) => isUnderSky(paintedAt(scene, at)) && test(paintedAt(scene, at)),
  );
}

/** Ice is fragile ground that remembers the depth beneath it. */
export function isIce({ surface, terrain, depth }: Square): boolean {
  return surface === "solid" && terrain === "fragile" && depth > 0;
}

/** Snow freezes water. A liquid that is dangerous or hot is taken to be something else. */
function canFreeze({ surface, terrain, temperature }: Square): boolean {
  return surface === "liquid" && terrain !== "dangerous" && temperature < 2;
}

export function changeSky(scene: Scene, sky: Weather["sky"], slick: boolean): void {
  const before = scene.weather;
  scene.weather = sky === before.sky ? { ...before, slick } : { sky, slick, since: scene.clock, deep: false };
  if (sky === before.sky) return;
  if (lightningGathers(scene)) scene.hazards = scene.hazards.filter(({ quarry }) => quarry === null);
  if (sky === "snow") {
    paint(
      scene,
      openSquares(scene, (square) => canFreeze(square) && square.depth === 0),
      { depth: 1 },
    );
    paint(scene, openSquares(scene, canFreeze), { surface: "solid", terrain: "fragile" });
  } else if (before.sky === "snow") {
    paint(
      scene,
      openSquares(scene, (square) => isIce(square) && square.temperature >= 0),
      { surface: "liquid", terrain: "smooth" },
    );
  }
}

export function nextWeatherEvent({ sky, since, deep }: Weather, now: number): number {
  if (sky === "storm") return since + (Math.floor((now - since) / LIGHTNING.every) + 1) * LIGHTNING.every;
  return sky === "snow" && !deep ? since + DEEP_SNOW_AFTER : Infinity;
}

function carriesMetal(creature: Creature): boolean {
  return creature.items.some(({ stuff }) => stuff === "metal");
}

export function drawsLightning(table: Table, creature: Creature, resting: readonly Id[]): boolean {
  return (
    sceneOf(table, creature).weather.sky === "storm" &&
    creature.playable &&
    creature.plane === MATERIAL_PLANE &&
    !creature.hidden &&
    !has(creature, "dead") &&
    isOutdoors(table, creature, resting)
  );
}

export function lightningGathers({ hazards }: Scene): boolean {
  return hazards.some(({ quarry }) => quarry !== null);
}

function seekWithLightning(game: Game, scene: Scene): void {
  const { table, dice } = game;
  const exposed = creaturesIn(table, scene).filter((creature) => drawsLightning(table, creature, game.resting));
  const quarry = exposed[dice.roll(exposed.length || 1, "") - 1];
  if (!quarry) return;
  const metal = carriesMetal(quarry);
  const { passed, sums } = rollCheck(game, {
    roller: quarry,
    ability: "luck",
    dc: (metal ? LIGHTNING.luckWithMetal : LIGHTNING.luck) + 1,
  });
  const fate = passed ? "is lucky" : `is struck in one round, unless ${LIGHTNING.escapeMetres} m away or under cover`;
  tell(game, { kind: "action", text: phrase`Lightning gathers. ${quarry} ${fate}.`, sums });
  if (passed) return;
  const [[x, y], reach] = [quarry.at, LIGHTNING.escapeMetres - 1];
  const strike = {
    name: "Lightning",
    warning: "Lightning",
    damage: LIGHTNING.damage * (metal ? 2 : 1),
    die: LIGHTNING.die,
  };
  const state = { id: dice.newId(), dueAt: scene.clock + ROUND_SECONDS, fired: 0, inside: [], quarry: quarry.id };
  scene.hazards = [
    ...scene.hazards,
    { ...PLAIN_HAZARD, ...strike, ...state, shape: { area: [x - reach, y - reach, x + reach, y + reach] } },
  ];
}

export function weatherAtRoundEnd(game: Game, scene: Scene): void {
  const { clock } = scene;
  if (nextWeatherEvent(scene.weather, clock - ROUND_SECONDS) > clock) return;
  if (scene.weather.sky === "storm") {
    seekWithLightning(game, scene);
    return;
  }
  scene.weather = { ...scene.weather, deep: true };
  announce(game, "The snow lies deep: open ground is now difficult.");
}
