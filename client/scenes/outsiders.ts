import { computed } from "@preact/signals";
import { footprint } from "../../shared/board/shapes.ts";
import { couldJoinFight } from "../../shared/intents/scenes.ts";
import { type Creature, PARTY } from "../../shared/model/creature.ts";
import { playerOf } from "../../shared/model/table.ts";
import { inField, unpackedField } from "../../shared/sight/field.ts";
import { visionOf } from "../../shared/sight/vision.ts";
import { playersSides } from "../../shared/view/knowledge.ts";
import { creatures, scene, view } from "../table/session.ts";

/**
 * Those outside the fight whom any players' side has in sight. Under fog, most of a map's creatures are in other rooms.
 * A rival player's character counts wherever it is, since it cannot so much as move while it is left out.
 */
export const outsidersInSight = computed(() => {
  const { fog, inSight } = scene.value;
  // A GM is sent only the party's sight, but has all that it takes to work out a rival's.
  const rivals = fog === "sight" ? playersSides(view.value).filter((side) => side !== PARTY) : [];
  const fields = [unpackedField(inSight), ...rivals.map((side) => visionOf(view.value, scene.value, side).field)];
  const isInSight = ({ at, size }: Creature): boolean =>
    footprint(at, size).some((square) => fields.some((field) => inField(field, square)));
  return creatures.value
    .filter((creature) => couldJoinFight(creature) && !creature.hidden)
    .filter((creature) => fog === "off" || playerOf(view.value, creature) || isInSight(creature));
});
