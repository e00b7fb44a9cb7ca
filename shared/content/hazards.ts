import { type HazardPlan, PLAIN_HAZARD } from "../model/surroundings.ts";

function ready(name: string, plan: Partial<HazardPlan>): HazardPlan {
  return { ...PLAIN_HAZARD, name, ...plan };
}

/** Ready to drop on a map. The numbers are ours, but for lightning's. */
export const READY_HAZARDS = {
  breach: ready("Hull breach", { breach: true, layers: { air: "vacuum" }, push: -4 }),
  failure: ready("Gravity failure", { layers: { gravity: "zero" }, warning: "Gravity failing", delay: 1 }),
  surge: ready("Gravity surge", { layers: { gravity: "extreme" }, warning: "Gravity surging", delay: 1 }),
  floor: ready("Collapsing floor", { when: "enter", collapse: true }),
  fire: ready("Spreading fire", {
    warning: "Fire",
    layers: { temperature: 3 },
    damage: 60,
    die: 2,
    fire: true,
    save: "agility",
    condition: "burning",
    rounds: 2,
    spread: 1,
    times: 6,
  }),
  water: ready("Rising water", { warning: "Water rising", flood: 1, spread: 1, times: 4 }),
  gas: ready("Gas leak", { warning: "Gas", layers: { air: "hydrogen" }, spread: 2, times: 4 }),
  rockfall: ready("Rockfall", {
    warning: "Rocks shifting",
    delay: 1,
    layers: { terrain: "difficult" },
    damage: 200,
    die: 4,
    save: "agility",
    dc: 60,
  }),
  lightning: ready("Lightning", { warning: "Lightning", delay: 1, damage: 1000, die: 2 }),
  sand: ready("Sandslide", { layers: { surface: "soft" }, save: "agility", condition: "buried" }),
} as const;
