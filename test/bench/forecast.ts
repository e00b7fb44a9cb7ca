import { FORECAST_RUNS, forecastFight } from "../../shared/autopilot/forecast.ts";
import { arenaOf } from "../../shared/autopilot/simulation.ts";
import { activeScene } from "../../shared/model/table.ts";
import { script } from "../../shared/script/format.ts";
import { setUp } from "../../shared/script/set-up.ts";

const GUN = { kind: "ranged", score: "senses", range: 10 };

/** Four against four across an open map: three with blades and one with a gun on each side. */
export function fourAgainstFour() {
  const rank = (side, x) =>
    [3, 5, 7, 9].map((y, index) => ({ id: `${side}-${index}`, side, at: [x, y], ...(index === 3 && { weapon: GUN }) }));
  const table = setUp(script.parse({ creatures: [...rank("red", 3), ...rank("blue", 16)] }));
  return arenaOf(table, activeScene(table), Object.keys(table.creatures));
}

/** Fights a second on one core, with no warm-up, as a GM who presses the button gets it. */
export function measureForecast(runs = FORECAST_RUNS) {
  const arena = fourAgainstFour();
  const start = performance.now();
  const { wins, draws, rounds } = forecastFight(arena, runs, 1);
  const fightsPerSecond = runs / ((performance.now() - start) / 1000);
  return { runs, fightsPerSecond, medianRounds: rounds.median, ...wins, draws };
}
