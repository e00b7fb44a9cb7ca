import { squaresIn } from "../board/shapes.ts";
import { isUnderSky, paintedAt } from "../board/squares.ts";
import { hasTrait } from "../creature/traits.ts";
import { latestAnswers } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { creaturesIn } from "../model/table.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import type { Field } from "./field.ts";
import { fieldOf } from "./field.ts";
import { castFromSquare } from "./kept-casts.ts";
import { castFrom } from "./shadows.ts";
export const SIGHT_METRES = { bright: 60, dim: 30, dark: 1 } as const;
const DARKVISION_METRES = 12;

/** Cloud dims a bright scene. */
export function lightingOf({ lighting, weather: { sky } }: Scene): Scene["lighting"] {
  return lighting === "bright" && sky !== "none" && sky !== "sun" ? "dim" : lighting;
}

/** How far a creature sees where no light falls. */
export function unlitRange(scene: Scene, creature: Creature): number {
  return Math.max(SIGHT_METRES[lightingOf(scene)], hasTrait(creature, "darkvision") ? DARKVISION_METRES : 0);
}

/** A hidden creature's lamp is out, and one on another plane lights nothing here. */
export function hasLampLit({ lamp, hidden, plane }: Creature): boolean {
  return lamp > 0 && !hidden && plane === MATERIAL_PLANE;
}

const fixedLight = latestAnswers<Field>();
const lampLight = latestAnswers<Field>();
function fixedLightIn(scene: Scene): Field {
  const isSunny = scene.weather.sky === "sun";
  return fixedLight(scene.lights, [scene.walls, scene.size, isSunny && scene.chunks], () => {
    const [width, height] = scene.size;
    const sunlit = isSunny
      ? squaresIn([0, 0, width - 1, height - 1]).filter((at) => isUnderSky(paintedAt(scene, at)))
      : [];
    const field = fieldOf(scene, sunlit);
    for (const { at, range } of Object.values(scene.lights)) castFrom(scene, at, range, field);
    return field;
  });
}

/** What the lights and the sun fall on, then each lamp. None in a bright scene, where they add nothing. */
export function lightsIn(table: Table, scene: Scene): Field[] {
  if (lightingOf(scene) === "bright") return [];
  const lit = [fixedLightIn(scene)];
  for (const { at, lamp } of creaturesIn(table, scene).filter(hasLampLit))
    lit.push(lampLight(at, [lamp, scene.walls, scene.size], () => castFromSquare(scene, at, lamp)));
  return lit;
}
