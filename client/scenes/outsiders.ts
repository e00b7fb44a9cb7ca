import { computed } from "@preact/signals";
import { footprint } from "../../shared/board/shapes.ts";
import { couldJoinFight } from "../../shared/intents/scenes.ts";
import { inField, unpackedField } from "../../shared/sight/field.ts";
import { creatures, scene } from "../table/session.ts";

/** Those outside the fight whom the party has in sight. Under fog, most of a map's creatures are in other rooms. */
export const outsidersInSight = computed(() => {
  const { fog, inSight } = scene.value;
  const field = unpackedField(inSight);
  return creatures.value
    .filter((creature) => couldJoinFight(creature) && !creature.hidden)
    .filter(({ at, size }) => fog === "off" || footprint(at, size).some((square) => inField(field, square)));
});
