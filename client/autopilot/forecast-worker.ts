import type { Forecast } from "../../shared/autopilot/forecast.ts";
import { FORECAST_RUNS, forecastFight } from "../../shared/autopilot/forecast.ts";
import type { Table } from "../../shared/model/table.ts";
export interface ForecastJob {
  readonly arena: Table;
  readonly seed: number;
}

/** A number is how many fights are done so far. */
export type ForecastNews = number | Forecast;

addEventListener("message", ({ data: { arena, seed } }: MessageEvent<ForecastJob>) => {
  const tell = (news: ForecastNews): void => postMessage(news);
  tell(forecastFight(arena, FORECAST_RUNS, seed, tell));
});
