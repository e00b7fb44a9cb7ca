import { computed } from "@preact/signals";
import { footprint } from "../../shared/board/shapes.ts";
import { couldJoinFight } from "../../shared/intents/scenes.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { playerOf } from "../../shared/model/table.ts";
import { inField, unpackedField } from "../../shared/sight/field.ts";
import { creatures, scene, view } from "../table/session.ts";

/**
 * Those outside the fight whom the party has in sight. Under fog, most of a map's creatures are in other rooms.
 * A rival player's character counts wherever it is, since it cannot so much as move while it is left out.
 */
export const outsidersInSight = computed(() => {
  const { fog, inSight } = scene.value;
  const field = unpackedField(inSight);
  const isInSight = ({ at, size }: Creature): boolean => footprint(at, size).some((square) => inField(field, square));
  return creatures.value
    .filter((creature) => couldJoinFight(creature) && !creature.hidden)
    .filter((creature) => fog === "off" || playerOf(view.value, creature) || isInSight(creature));
});
