import { footprint, shifted, squaresApart } from "../board/shapes.ts";
import { freeSquareNear, groundDistance, levelOf, squareOf } from "../board/space.ts";
import { onMap, squareAt } from "../board/squares.ts";
import { isLevelWay, STEP_HEIGHT } from "../board/steps.ts";
import { type Damage, toughnessOf } from "../combat/damage.ts";
import { bringToDeathsDoor, type Fate, fateOfHit, hurtBy, knockOut } from "../combat/harm.ts";
import { has, incapacity, lift } from "../creature/conditions.ts";
import { type Game, tell } from "../engine/game.ts";
import { type Point, samePoint } from "../model/basics.ts";
import type { Creature, Fall } from "../model/creature.ts";
import { addUp, type Note, nonZero, phrase } from "../model/log.ts";
import type { Square } from "../model/square.ts";
import { sceneOf, type Table } from "../model/table.ts";
import { gravityForbids } from "./gravity.ts";

const DAMAGE_AN_INTERVAL = 50;
const MOST_DAMAGE = 2500;
const DELIBERATE_METRES = 10;
export const SOFT_METRES = 30;
export const FIRST_ROUND_METRES = 10;
const TERMINAL_METRES = 50;
const CRIPPLING = { metres: 10, hp: 100 };

/** The metres of a fall that deal 50. Zero gravity's is for being flung into a wall. */
const INTERVALS = { zero: 2, low: 4, normal: 2, high: 1, extreme: 1 } as const;

export function fallDamage(creature: Creature, landing: Square, metres: number, deliberate: boolean): Damage {
  const spared = nonZero([
    ["a deliberate drop", deliberate ? DELIBERATE_METRES : 0],
    ["a soft landing", landing.surface === "soft" ? SOFT_METRES : 0],
  ]);
  const counted = Math.max(0, metres - addUp(spared));
  const allowances = spared.map(([reason, length]) => `, after ${length} m off for ${reason}`).join("");
  const interval = INTERVALS[landing.gravity];
  const raw = Math.min(MOST_DAMAGE, Math.floor(counted / interval) * DAMAGE_AN_INTERVAL);
  const [isLow, isLiquid] = [landing.gravity === "low", landing.surface === "liquid"];
  const { dt } = toughnessOf(creature);
  const terms = nonZero([
    [
      `(${DAMAGE_AN_INTERVAL} for each ${interval} m of ${counted} m${allowances}${raw === MOST_DAMAGE ? ", capped" : ""})`,
      raw,
    ],
    ["low gravity", isLow ? "×½" : 0],
    ["liquid", isLiquid ? "×½" : 0],
    ["passive DT", -dt],
  ]);
  return { total: Math.max(0, Math.floor(raw / (isLow ? 2 : 1) / (isLiquid ? 2 : 1)) - dt), terms };
}

function cripples(metres: number, hpLeft: number): boolean {
  return metres >= CRIPPLING.metres && hpLeft < CRIPPLING.hp;
}

/** The worst that so much damage, from so long a fall, would do to it. Undefined if it would only hurt. */
export function fateOfFall(table: Table, creature: Creature, damage: number, metres: number): Fate | undefined {
  if (damage === 0) return undefined;
  if (damage > creature.hp && table.settings.lethalFalls === "death") return "death";
  return fateOfHit(creature, damage) ?? (cripples(metres, creature.hp - damage) ? "deaths-door" : undefined);
}

/** Whether dropping so far on purpose would bring it to death's door, or worse. */
export function fallFells(table: Table, creature: Creature, landing: Square, metres: number): boolean {
  const damage = landing.gravity === "zero" ? 0 : fallDamage(creature, landing, metres, true).total;
  return fateOfFall(table, creature, damage, metres) !== undefined;
}

/** Death's door with HP to spare would look like a fault. */
function tellOfCrippling(game: Game, creature: Creature): void {
  tell(game, {
    kind: "result",
    text: phrase`${creature} has under ${CRIPPLING.hp} HP left after ${CRIPPLING.metres} m or more, and loses the rest.`,
    veiled: phrase`${creature} takes the impact badly.`,
  });
}

/** The end of a fall, or of a flight into a wall. */
export function sufferImpact(
  game: Game,
  creature: Creature,
  damage: Damage,
  metres: number,
  causedBy?: Creature,
): void {
  if (damage.total === 0 || has(creature, "dead")) return;
  const fate = fateOfFall(game.table, creature, damage.total, metres);
  const wasUp = creature.stance !== "prone";
  creature.stance = "prone";
  hurtBy(game, creature, damage, { kills: fate === "death", causedBy });
  if (has(creature, "dead")) return;
  if (cripples(metres, creature.hp)) {
    if (creature.hp > 0) tellOfCrippling(game, creature);
    bringToDeathsDoor(game, creature);
    knockOut(game, creature);
  } else if (wasUp) {
    tell(game, { kind: "result", text: phrase`${creature} is knocked prone.` });
  }
}

/**
 * Nobody lands inside someone else: they tumble to the nearest free square, on the level if there is one, and else downhill if that is as near. Undefined for
 * one who lands where it fell.
 */
export function tumbleOf(table: Table, faller: Creature): { at: Point; drop: number } | undefined {
  const scene = sceneOf(table, faller);
  const nearest = freeSquareNear(table, faller);
  if (!nearest || samePoint(nearest, faller.at)) return undefined;
  const { height } = squareOf(table, faller);
  const dropTo = (to: Point): number => height - squareOf(table, faller, to).height;
  const isNearAndDownhill = (to: Point): boolean =>
    dropTo(to) > 0 && squaresApart(to, faller.at) <= squaresApart(nearest, faller.at);
  const at =
    freeSquareNear(table, faller, (to) => isLevelWay(scene, faller, to, height)) ??
    freeSquareNear(table, faller, isNearAndDownhill) ??
    nearest;
  const drop = dropTo(at);
  return { at, drop: drop > STEP_HEIGHT ? drop : 0 };
}

const TUMBLES = " tumbles aside.";

export function tellOfTumble(game: Game, creature: Creature): void {
  tell(game, { kind: "result", text: phrase`${creature}${TUMBLES}` });
}

export function isTumble({ text }: Note): boolean {
  return text.at(-1) === TUMBLES;
}

function descend(game: Game, creature: Creature, { fallen, deliberate, ...fall }: Fall, causedBy?: Creature): void {
  // Outside a fight no round would come to finish it.
  const speed = sceneOf(game.table, creature).fight ? fall.speed : Infinity;
  const metres = fallen + Math.min(speed, creature.altitude);
  creature.altitude = Math.max(0, creature.altitude - speed);
  if (creature.altitude > 0) {
    creature.fall = { fallen: metres, speed: Math.min(TERMINAL_METRES, speed * 2), deliberate };
    tell(game, { kind: "harm", text: phrase`${creature} has fallen ${metres} m, with ${creature.altitude} m to go.` });
    return;
  }
  creature.fall = null;
  const damage = fallDamage(creature, squareOf(game.table, creature), metres, deliberate);
  tell(game, {
    kind: "result",
    text: phrase`${creature} ${deliberate ? "drops" : "falls"} ${metres} m${damage.total === 0 ? ", unhurt" : ""}.`,
  });
  const tumble = tumbleOf(game.table, creature);
  if (tumble) tellOfTumble(game, creature);
  creature.at = tumble?.at ?? creature.at;
  sufferImpact(game, creature, damage, metres, causedBy);
  if (!tumble?.drop) return;
  creature.altitude = tumble.drop;
  startFall(game, creature, false, causedBy);
}

/**
 * Lets a creature in the air fall: 10 m at once, and the rest as rounds begin. In zero gravity it floats. `causedBy` is
 * not kept for a later landing, which would name it to those who have only come to see it since.
 */
export function startFall(game: Game, creature: Creature, deliberate: boolean, causedBy?: Creature): void {
  lift(creature, "climbing");
  if (creature.altitude === 0 || squareOf(game.table, creature).gravity === "zero") return;
  descend(game, creature, { fallen: 0, speed: FIRST_ROUND_METRES, deliberate }, causedBy);
}

export function keepFalling(game: Game, creature: Creature): void {
  if (creature.fall) descend(game, creature, creature.fall);
}

export function hasFaceToHold(table: Table, creature: Creature): boolean {
  const scene = sceneOf(table, creature);
  const around = footprint(shifted(creature.at, [-1, -1]), creature.size + 2).filter(
    (at) => groundDistance(creature, { at, size: 1, altitude: 0 }) === 1,
  );
  return around.some((at) => onMap(scene, at) && squareAt(scene, at).height >= levelOf(scene, creature));
}

/** Whatever is in the air with nothing holding it there starts to fall, however it came to be so. */
export function obeyGravity(game: Game, creature: Creature): void {
  if (has(creature, "climbing")) {
    if (
      creature.altitude > 0 &&
      creature.stance !== "prone" &&
      !incapacity(creature) &&
      !gravityForbids(squareOf(game.table, creature).gravity, "climb", creature) &&
      hasFaceToHold(game.table, creature)
    )
      return;
    lift(creature, "climbing");
  }
  const isAfloat = creature.altitude > 0 && squareOf(game.table, creature).gravity === "zero";
  if (isAfloat && creature.fall)
    tell(game, { kind: "result", text: phrase`${creature} stops falling, and floats ${creature.altitude} m up.` });
  if (isAfloat || creature.altitude === 0) creature.fall = null;
  else if (!creature.fall) startFall(game, creature, false);
  else if (!sceneOf(game.table, creature).fight) keepFalling(game, creature);
}
