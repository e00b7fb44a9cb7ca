import type { Forecast } from "../../shared/autopilot/forecast.ts";
import { chanceText, FORECAST_CAVEAT, forecastFight, lengthText } from "../../shared/autopilot/forecast.ts";
import { arenaOf } from "../../shared/autopilot/simulation.ts";
import { refuse } from "../../shared/engine/refusal.ts";
import { readJson } from "../../shared/files/read-json.ts";
import type { Table } from "../../shared/model/table.ts";
import { activeScene } from "../../shared/model/table.ts";
import { counted } from "../../shared/model/words.ts";
import { script } from "../../shared/script/format.ts";
import { setUp } from "../../shared/script/set-up.ts";
import { readUserFile } from "./read-file.ts";

const MOST_RUNS = 100_000;

function wholeOption(flag: string, text: string, least: number, most: number): number {
  const number = /^\s*-?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  return number >= least && number <= most
    ? number
    : refuse(`${flag} must be a whole number from ${least} to ${most}, not "${text}".`);
}

function report(arena: Table, forecast: Forecast): string {
  const { runs, wins, draws, drops } = forecast;
  return [
    `${counted(runs, "fight")}. ${FORECAST_CAVEAT}`,
    "\nChance to win",
    ...Object.entries(wins).map(([side, count]) => `  ${side}: ${chanceText(count, runs)}`),
    `  a draw: ${chanceText(draws, runs)}`,
    `\n${lengthText(forecast)}`,
    "\nChance to drop",
    ...Object.values(arena.creatures).map(({ id, name }) => `  ${name}: ${chanceText(drops[id] ?? 0, runs)}`),
  ].join("\n");
}

/** Plays a fight script's map and creatures many times by autopilot. */
export async function simulate(file: string, options: { runs: string; seed: string; json?: boolean }): Promise<void> {
  const simulated = await readUserFile(file, (bytes) => {
    const runs = wholeOption("--runs", options.runs, 1, MOST_RUNS);
    const seed = wholeOption("--seed", options.seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    const table = setUp(readJson(bytes, script));
    const arena = arenaOf(table, activeScene(table), Object.keys(table.creatures));
    return { arena, forecast: forecastFight(arena, runs, seed) };
  });
  if (!simulated.ok) {
    process.exitCode = 1;
    if (options.json) console.log(JSON.stringify({ error: simulated.reason }));
    else console.error(`${file}: ${simulated.reason}`);
    return;
  }
  const { arena, forecast } = simulated.value;
  const { runs, wins, draws, rounds } = forecast;
  console.log(
    options.json ? JSON.stringify({ runs, wins, draws, rounds: { median: rounds.median } }) : report(arena, forecast),
  );
}
