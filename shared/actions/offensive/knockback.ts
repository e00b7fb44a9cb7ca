import { squareOf } from "../../board/space.ts";
import { knockedTo } from "../../combat/blows.ts";
import type { Clash } from "../../combat/clash.ts";
import { type Flight, flightOf, wallImpact } from "../../combat/fling.ts";
import type { Fate } from "../../combat/harm.ts";
import { oddsOf } from "../../combat/odds.ts";
import { fallDamage, fateOfFall } from "../../environment/falling.ts";
import type { Creature } from "../../model/creature.ts";
import type { Use } from "../action.ts";
import { flightWarnings } from "../movement/fall-warnings.ts";

const FATES_AFTER_BLOW = {
  death: "After the blow, that can be fatal.",
  wound: "After the blow, that can cost a wound.",
  "deaths-door": "After the blow, that can mean death's door.",
} as const;

function fateOfFlight({ table }: Use, flier: Creature, flight: Flight): Fate | undefined {
  const landing = squareOf(table, flier, flight.end);
  if (landing.gravity === "zero")
    return fateOfFall(table, flier, wallImpact(table, flier, flight)?.total ?? 0, flight.path.length - 1);
  return fateOfFall(table, flier, fallDamage(flier, landing, flight.altitude, false).total, flight.altitude);
}

/** Where a hit would knock its target, if anywhere. */
export function knockbackOf({ table }: Use, clash: Clash): Flight | undefined {
  const to = knockedTo(clash);
  const flight = to && flightOf(table, clash.target, to);
  return flight && flight.path.length > 1 ? flight : undefined;
}

/** What comes of a flight that follows a blow of up to so much damage. */
export function warningsAfterBlow(use: Use, target: Creature, flight: Flight, mostDamage: number): string[] {
  const weakened = { ...target, hp: Math.max(0, target.hp - mostDamage) };
  const worst = target.veiled ? undefined : fateOfFlight(use, weakened, flight);
  const worsened = worst && worst !== fateOfFlight(use, target, flight) ? [FATES_AFTER_BLOW[worst]] : [];
  return [...flightWarnings(use, target, flight), ...worsened];
}

export function knockbackWarnings(use: Use, clash: Clash): string[] {
  const flight = knockbackOf(use, clash);
  if (!flight) return [];
  const [, mostDamage] = oddsOf(clash).damage;
  return [`On a hit, ${warningsAfterBlow(use, clash.target, flight, mostDamage).join(" ")}`];
}
