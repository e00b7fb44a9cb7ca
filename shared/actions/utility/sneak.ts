import { captiveOf, has } from "../../creature/conditions.ts";
import { rollCheck } from "../../engine/checks.ts";
import { tell } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { phrase } from "../../model/log.ts";
import type { Action } from "../action.ts";
export const sneak: Action = {
  id: "sneak",
  name: "Sneak",
  group: "Utility",
  icon: "hooded-figure",
  summary:
    "Hide by rolling Agility, which only the GM reads. Each enemy that could see you gets one Perception roll against it; until one passes, its side neither sees you nor strikes at you. Anything but walking, crawling, climbing, stances, doors and Study ends it, and so does an attack roll against you.",
  ours: true,
  quiet: true,
  tp: 1,
  provokes: true,
  aimsAt: "nothing",
  ready({ table, actor }) {
    if (actor.sneak) refuse(`${actor.name} is already sneaking.`);
    if (has(actor, "grappled") || captiveOf(table, actor)) refuse(`${actor.name} cannot sneak in a grapple.`);
  },
  announce: ({ actor }) => phrase`${actor} starts to sneak.`,
  resolve(game, { actor }) {
    const [roll] = rollCheck(game, { roller: actor, ability: "agility", dc: 0, isTask: true }).sums;
    actor.sneak = { total: roll.total, eluded: [], noticedBy: [] };
    // A player who knew the roll could step out and try again, for nothing outside a fight, until nobody could beat it.
    tell(game, { kind: "result", text: phrase`${actor} is sneaking.`, sums: [roll], only: [], slipsAway: actor.id });
    return undefined;
  },
};

export const stopSneaking: Action = {
  id: "stop-sneaking",
  name: "Step Out",
  group: "Utility",
  icon: "walk",
  summary: "Give up sneaking.",
  ours: true,
  onBar: "when-ready",
  tp: 0,
  provokes: false,
  uncounted: true,
  aimsAt: "nothing",
  // Starting any action that is not quiet is what ends a Sneak, so by the time that this resolves its work is done.
  variants: ({ actor }) => (actor.sneak ? [{ label: "Step Out", order: {} }] : []),
  withoutVariants: "is not sneaking.",
  announce: ({ actor }) => phrase`${actor} steps out.`,
  resolve: () => undefined,
};
