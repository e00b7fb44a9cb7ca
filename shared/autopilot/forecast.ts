import type { ById } from "../model/basics.ts";
import type { Table } from "../model/table.ts";
import { counted } from "../model/words.ts";
import { sidesOf } from "./outcome.ts";
import type { FightResult } from "./simulation.ts";
import { diceOfRun, playOut } from "./simulation.ts";
export const FORECAST_RUNS = 200;

export const FORECAST_CAVEAT =
  "This measures autopilot play on every side, with everyone in plain sight. People will play differently.";

export interface Forecast {
  readonly runs: number;
  readonly wins: ById<number>;
  readonly draws: number;
  /** Eight fights in ten last from `least` to `most` rounds. */
  readonly rounds: { readonly median: number; readonly least: number; readonly most: number };
  /** In how many runs each creature was down at some point. */
  readonly drops: ById<number>;
}

function quantile(sorted: readonly number[], share: number): number {
  return sorted[Math.round((sorted.length - 1) * share)] ?? 0;
}

function medianOf(sorted: readonly number[]): number {
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** Plays an arena's fight so many times. The same seed gives the same forecast. */
export function forecastFight(arena: Table, runs: number, seed: number, onProgress?: (done: number) => void): Forecast {
  const results = Array.from({ length: runs }, (_, run) => {
    const result = playOut(arena, diceOfRun(seed, run));
    onProgress?.(run + 1);
    return result;
  });
  const count = (counts: (result: FightResult) => boolean): number => results.filter(counts).length;
  const cast = Object.values(arena.creatures);
  const lengths = results.map(({ rounds }) => rounds).sort((a, b) => a - b);
  return {
    runs,
    wins: Object.fromEntries(sidesOf(cast).map((side) => [side, count(({ winner }) => winner === side)])),
    draws: count(({ winner }) => winner === undefined),
    rounds: { median: medianOf(lengths), least: quantile(lengths, 0.1), most: quantile(lengths, 0.9) },
    drops: Object.fromEntries(cast.map(({ id }) => [id, count(({ dropped }) => dropped.has(id))])),
  };
}

const Z_95 = 1.96;

/** How far a share may be off, at 95% confidence. Wilson's interval, which unlike the usual one is not 0 at 0% and 100%. */
export function marginOf(count: number, runs: number): number {
  const share = count / runs;
  const weight = Z_95 ** 2 / runs;
  const centre = (share + weight / 2) / (1 + weight);
  const spread = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return Math.abs(centre - share) + spread;
}

/** "62% ± 7" */
export function chanceText(count: number, runs: number): string {
  return `${Math.round((count / runs) * 100)}% ± ${Math.ceil(marginOf(count, runs) * 100)}`;
}

export function lengthText({ rounds: { median, least, most } }: Forecast): string {
  return `About ${counted(median, "round")}${least < most ? `; eight fights in ten last ${least} to ${most}` : ""}.`;
}
