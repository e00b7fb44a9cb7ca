import { footprint } from "../board/shapes.ts";
import { couldJoinFight } from "../intents/scenes.ts";
import { type Creature, PARTY } from "../model/creature.ts";
import { activeScene, everyoneAt, playerOf, type Table } from "../model/table.ts";
import { inField, unpackedField } from "../sight/field.ts";
import { visionOf } from "../sight/vision.ts";
import { playersSides } from "./knowledge.ts";

/**
 * In a GM's view, those outside the fight whom any players' side has in sight. Under fog, most of a map's creatures are
 * in other rooms. A rival player's character counts wherever it is, since it cannot so much as move while it is left out.
 */
export function outsidersIn(view: Table): Creature[] {
  const scene = activeScene(view);
  // A GM is sent only the party's sight, but has all that it takes to work out a rival's.
  const rivals = scene.fog === "sight" ? playersSides(view).filter((side) => side !== PARTY) : [];
  const fields = [unpackedField(scene.inSight), ...rivals.map((side) => visionOf(view, scene, side).field)];
  const isInSight = ({ at, size }: Creature): boolean =>
    footprint(at, size).some((square) => fields.some((field) => inField(field, square)));
  return everyoneAt(view)
    .filter((creature) => couldJoinFight(creature) && !creature.hidden)
    .filter((creature) => scene.fog === "off" || playerOf(view, creature) || isInSight(creature));
}
