import { computed } from "@preact/signals";
import { outsidersIn } from "../../shared/view/outsiders.ts";
import { view } from "../table/session.ts";

export const outsidersInSight = computed(() => outsidersIn(view.value));
