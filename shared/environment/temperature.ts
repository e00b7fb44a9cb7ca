import { squareOf } from "../board/space.ts";
import { throughArmour } from "../combat/damage.ts";
import { hurtBy } from "../combat/harm.ts";
import { afflict, has } from "../creature/conditions.ts";
import { hasTrait, isSealedOff } from "../creature/traits.ts";
import { settleCheck } from "../engine/checks.ts";
import { type Game, tell } from "../engine/game.ts";
import type { ConditionName } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import { HOUR, MINUTE } from "../model/surroundings.ts";
import { clockOf } from "../model/table.ts";

const FIRST_DC = 50;
const DC_RISE = 25;

interface Severity {
  readonly word: string;
  readonly summary: string;
  readonly harm?: {
    readonly onEntry?: ConditionName;
    readonly eachRound?: number;
    /** Nonlethal damage with each Endure check. */
    readonly eachCheck?: number;
    readonly checkEvery: number;
    readonly onFailure: ConditionName;
  };
}

/** By distance from mild. The two coldest are the book's; the rest, and all heat, are ours. */
const SEVERITIES: readonly Severity[] = [
  { word: "Mild", summary: "No effect." },
  { word: "Slight", summary: "Uncomfortable, but harmless." },
  { word: "Severe", summary: "Endure each hour, or be tired.", harm: { checkEvery: HOUR, onFailure: "tired" } },
  {
    word: "Extreme",
    summary: "Tires at once. Each 10 minutes: 10 nonlethal damage, and Endure or be exhausted. Nothing restores.",
    harm: { onEntry: "tired", eachCheck: 10, checkEvery: 10 * MINUTE, onFailure: "exhausted" },
  },
  {
    word: "Ultra",
    summary: "Exhausts at once. 50 damage a round, and Endure each 10 minutes or fall unconscious. Nothing restores.",
    harm: { onEntry: "exhausted", eachRound: 50, checkEvery: 10 * MINUTE, onFailure: "unconscious" },
  },
];

type Climate = Severity & { readonly label: string };

/** Built once, since a long advance of the clock asks for every creature in every round. */
const CLIMATES = new Map<number, Climate>(
  SEVERITIES.flatMap((severity, step): [number, Climate][] => [
    [-step, { ...severity, label: `${severity.word} cold` }],
    [step, { ...severity, label: step === 0 ? severity.word : `${severity.word} heat` }],
  ]),
);

export function climateOf(step: number): Climate {
  return CLIMATES.get(step) ?? { word: "", summary: "", label: "" };
}

export function suffersAt(creature: Creature, step: number): boolean {
  if (Math.abs(step) < 2 || has(creature, "dead")) return false;
  return !isSealedOff(creature) && !hasTrait(creature, step < 0 ? "cold-proof" : "heat-proof");
}

/** The milder steps take longer than a fight to do real harm. */
export function suffersEachRound(creature: Creature, step: number): boolean {
  return suffersAt(creature, step) && climateOf(step).harm?.eachRound !== undefined;
}

export function reviewTemperature(game: Game, creature: Creature): void {
  const step = squareOf(game.table, creature).temperature;
  const { label, harm } = climateOf(step);
  if (!harm || !suffersAt(creature, step)) {
    creature.climate = null;
    return;
  }
  if (creature.climate?.step === step) return;
  // Going from one harmful step to another is no respite.
  const checkAt = Math.min(creature.climate?.checkAt ?? Infinity, clockOf(game.table, creature) + harm.checkEvery);
  creature.climate = { step, checkAt, dc: creature.climate?.dc ?? FIRST_DC };
  if (harm.onEntry) afflict(creature, { name: harm.onEntry });
  tell(game, {
    kind: "harm",
    text: phrase`${creature} is unprotected in ${label.toLowerCase()}${harm.onEntry ? `, and ${harm.onEntry}` : ""}.`,
  });
}

/** The DC climbs with each check until one is failed. */
export function endureAtRoundEnd(game: Game, creature: Creature): void {
  const { climate } = creature;
  if (!climate || has(creature, "dead")) return;
  const { label, harm } = climateOf(climate.step);
  const suffer = (amount: number, nonlethal: boolean): void =>
    hurtBy(game, creature, throughArmour(creature, [label.toLowerCase(), amount], "passive DT only"), {
      lingering: true,
      nonlethal,
    });
  if (harm?.eachRound) suffer(harm.eachRound, false);
  if (!harm || clockOf(game.table, creature) < climate.checkAt) return;
  if (harm.eachCheck && creature.hp > 0) suffer(harm.eachCheck, true);
  const [endures, fails] = [
    phrase`${creature} endures the ${label.toLowerCase()}.`,
    phrase`${creature} gives way to the ${label.toLowerCase()}, and is ${harm.onFailure}.`,
  ];
  const passed =
    has(creature, harm.onFailure) ||
    settleCheck(game, { roller: creature, ability: "endure", dc: climate.dc }, endures, fails);
  if (!passed) afflict(creature, { name: harm.onFailure });
  const dc = has(creature, harm.onFailure) ? FIRST_DC : climate.dc + DC_RISE;
  creature.climate = { ...climate, checkAt: climate.checkAt + harm.checkEvery, dc };
}
