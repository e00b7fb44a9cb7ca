import { has } from "../creature/conditions.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { creaturesIn } from "../model/table.ts";

export function isConscious(creature: Creature): boolean {
  return !has(creature, "dead") && !has(creature, "unconscious");
}

export function isDown(creature: Creature): boolean {
  return creature.hp <= 0 || !isConscious(creature);
}

/** Those of other sides that a side knows to be in the fight, up or down. */
export function opponentsOf(known: Table, side: string): Creature[] {
  return Object.values(known.creatures).filter((each) => each.side !== side && each.inFight);
}

/** Those of them that this creature could ever get at. */
export function opponentsOnItsPlane(known: Table, { side, plane }: Creature): Creature[] {
  return opponentsOf(known, side).filter((each) => each.plane === plane);
}

export function sidesOf(creatures: readonly Pick<Creature, "side">[]): string[] {
  return [...new Set(creatures.map(({ side }) => side))];
}

export function soleSideOf(creatures: readonly Pick<Creature, "side">[]): string | undefined {
  const sides = sidesOf(creatures);
  return sides.length === 1 ? sides[0] : undefined;
}

export function fightersIn(table: Table, scene: Scene): Creature[] {
  return creaturesIn(table, scene).filter(({ inFight }) => inFight);
}

/** Someone at death's door fights on until the round ends, and so still counts. */
export function sidesStanding(table: Table, scene: Scene): string[] {
  return sidesOf(fightersIn(table, scene).filter(isConscious));
}

/** A fight of one side, against a trap or the weather, is the GM's to end. */
export function isDecided(table: Table, scene: Scene): boolean {
  return sidesStanding(table, scene).length < 2 && sidesOf(fightersIn(table, scene)).length > 1;
}

/** The one side with anybody who will still be up when the round ends. */
export function winnerIn(table: Table, scene: Scene): string | undefined {
  return soleSideOf(fightersIn(table, scene).filter((creature) => !isDown(creature)));
}
