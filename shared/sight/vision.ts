import { footprint, shifted } from "../board/shapes.ts";
import { eyeLevelOf } from "../board/space.ts";
import { has } from "../creature/conditions.ts";
import type { Point } from "../model/basics.ts";
import { latestAnswers, recentAnswers } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { creaturesIn } from "../model/table.ts";
import type { Field } from "./field.ts";
import { addTo, fieldOf, inField, squaresOfField, unionOf, unpackedField } from "./field.ts";
import { castFromSquare } from "./kept-casts.ts";
import { lightsIn, SIGHT_METRES, unlitRange } from "./light.ts";
import { clearsGround, heightIn, reliefOf } from "./relief.ts";

/** Ground counts as seen if something this tall on it would be. */
const THING_METRES = 1;

/** What one creature sees. */
export interface Gaze {
  /** Its middle square, or the four around its middle. */
  readonly eyes: readonly Point[];
  readonly eyeLevel: number;
  /** Lit, in range and behind no wall. Something tall or aloft is seen here even where the ground is not. */
  readonly clear: Field;
  readonly ground: Field;
}

const gazes = latestAnswers<Gaze>();

const sightLines = latestAnswers<Field>();
const unaidedViews = latestAnswers<Field>();

/** A lamp that moves changes what everyone sees, but not their lines of sight, so those are kept apart. */
function look(scene: Scene, at: Point, eye: Point, range: number, lit: readonly Field[]): Field {
  const inputs = [scene.walls, scene.size, ...eye];
  const unaided = unaidedViews(at, [range, ...inputs], () => castFromSquare(scene, eye, range));
  if (lit.length === 0) return unaided;
  const inLine = sightLines(at, inputs, () => castFromSquare(scene, eye, SIGHT_METRES.bright));
  return lit.reduce((seen, light) => addTo(seen, inLine, light), addTo(new Map(), unaided));
}

/** `lit` is the scene's `lightsIn`. The blinded and the unconscious know only what they could touch. */
export function gazeOf(scene: Scene, creature: Creature, lit: readonly Field[]): Gaze {
  const { at, size, altitude } = creature;
  const isBlind = has(creature, "blinded") || has(creature, "unconscious");
  const inset = Math.floor((size - 1) / 2);
  const range = (isBlind ? 1 : unlitRange(scene, creature)) + inset;
  const relief = reliefOf(scene);
  return gazes(at, [scene.walls, scene.size, relief, isBlind, range, size, altitude, ...lit], () => {
    const eyes = footprint(shifted(at, [inset, inset]), size - 2 * inset);
    const eyeLevel = eyeLevelOf(scene, creature);
    const views = eyes.map((eye) => look(scene, at, eye, range, isBlind ? [] : lit));
    const clear = views.length === 1 && views[0] ? views[0] : unionOf(views);
    if (!relief) return { eyes, eyeLevel, clear, ground: clear };
    const isInView = (square: Point): boolean =>
      eyes.some((eye) => clearsGround(relief, eye, eyeLevel, square, heightIn(relief, square) + THING_METRES));
    return { eyes, eyeLevel, clear, ground: fieldOf(scene, squaresOfField(clear).filter(isInView)) };
  });
}

export function gazeFallsOn(scene: Scene, { eyes, eyeLevel, clear, ground }: Gaze, other: Creature): boolean {
  return footprint(other.at, other.size).some((at) => {
    if (inField(ground, at)) return true;
    const relief = inField(clear, at) && reliefOf(scene);
    return relief && eyes.some((eye) => clearsGround(relief, eye, eyeLevel, at, eyeLevelOf(scene, other)));
  });
}

/** What a whole side sees of one scene, sneaks aside. */
export interface Vision {
  readonly field: Field;
  covers(creature: Creature): boolean;
}

const sideFields = latestAnswers<Field>();

function living(creatures: readonly Creature[]): Creature[] {
  return creatures.filter((creature) => !has(creature, "dead"));
}

function visionByHand(scene: Scene, lookers: readonly Creature[]): Vision {
  const field = sideFields(
    lookers[0]?.at ?? scene.revealed,
    [scene.revealed, scene.size, ...lookers.flatMap(({ at, size }) => [at, size])],
    () => {
      const underfoot = fieldOf(
        scene,
        lookers.flatMap(({ at, size }) => footprint(at, size)),
      );
      return addTo(unpackedField(scene.revealed), underfoot);
    },
  );
  return { field, covers: ({ at, size }) => footprint(at, size).some((square) => inField(field, square)) };
}

export function visionOf(table: Table, scene: Scene, side: string): Vision {
  const members = creaturesIn(table, scene).filter((creature) => creature.side === side && !creature.hidden);
  return scene.fog === "manual" ? visionByHand(scene, living(members)) : visionByEye(table, scene, members);
}

/** What these creatures see between them, whatever the GM has revealed. */
export function visionByEye(table: Table, scene: Scene, creatures: readonly Creature[]): Vision {
  const lookers = living(creatures);
  const lit = lightsIn(table, scene);
  const all = lookers.map((looker) => gazeOf(scene, looker, lit));
  const field = sideFields(all[0] ?? scene.size, all, () => unionOf(all.map(({ ground }) => ground)));
  const isFlat = reliefOf(scene) === null;
  const plane = lookers[0]?.plane;
  const sharedPlane = lookers.every((looker) => looker.plane === plane) ? plane : undefined;
  return {
    field,
    covers(creature) {
      if (creature.plane !== sharedPlane)
        return all.some(
          (gaze, index) => lookers[index]?.plane === creature.plane && gazeFallsOn(scene, gaze, creature),
        );
      if (creature.size === 1 && inField(field, creature.at)) return true;
      return (creature.size > 1 || !isFlat) && all.some((gaze) => gazeFallsOn(scene, gaze, creature));
    },
  };
}

/** A record asks about the table before it and after it, and a table may have rival sides. */
const recentVisions = recentAnswers<Vision>(4);

/** `visionOf` for a table that is no draft, and so cannot have changed since it was last asked about. */
export function lastingVisionOf(table: Table, scene: Scene, side: string): Vision {
  return recentVisions([table, scene, side], () => visionOf(table, scene, side));
}
