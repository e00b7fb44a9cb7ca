import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Forecast } from "../../shared/autopilot/forecast.ts";
import { chanceText, FORECAST_CAVEAT, FORECAST_RUNS, lengthText } from "../../shared/autopilot/forecast.ts";
import { arenaOf } from "../../shared/autopilot/simulation.ts";
import { attempt } from "../../shared/engine/refusal.ts";
import type { Id } from "../../shared/model/basics.ts";
import { PARTY } from "../../shared/model/creature.ts";
import type { Table } from "../../shared/model/table.ts";
import { titled } from "../../shared/model/words.ts";
import { scene, view } from "../table/session.ts";
import { Icon } from "../ui/icon.tsx";
import type { ForecastJob, ForecastNews } from "./forecast-worker.ts";

type Stage =
  | { readonly is: "idle"; readonly problem?: string }
  | { readonly is: "running"; readonly done: number }
  | { readonly is: "done"; readonly arena: Table; readonly forecast: Forecast };

function Chances({
  title,
  rows,
  runs,
}: {
  title: string;
  rows: readonly (readonly [key: string, label: string, count: number])[];
  runs: number;
}): JSX.Element {
  return (
    <table>
      <caption>{title}</caption>
      <tbody>
        {rows.map(([key, label, count]) => (
          <tr key={key}>
            <th scope="row">{label}</th>
            <td>
              <progress value={count} max={runs} aria-hidden="true" />
            </td>
            <td>{chanceText(count, runs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Figures({ arena, forecast }: { arena: Table; forecast: Forecast }): JSX.Element {
  const { runs, wins, draws, drops } = forecast;
  const sides = Object.entries(wins).map(([side, count]) => [side, titled(side), count] as const);
  const cast = Object.values(arena.creatures).sort((a, b) => Number(b.side === PARTY) - Number(a.side === PARTY));
  return (
    <div class="forecast-figures">
      <div>
        <Chances title="Chance to win" runs={runs} rows={draws > 0 ? [...sides, ["", "A draw", draws]] : sides} />
        <p>{lengthText(forecast)}</p>
        <p class="dim">From {runs} fights. Each ± is the margin of error in points, at 95% confidence.</p>
      </div>
      <Chances title="Chance to drop" runs={runs} rows={cast.map(({ id, name }) => [id, name, drops[id] ?? 0])} />
    </div>
  );
}

/** Plays the fight many times in a worker, so that neither this page nor the server waits for it. */
export function ForecastPanel({ fighters }: { fighters: readonly Id[] }): JSX.Element {
  const [stage, setStage] = useState<Stage>({ is: "idle" });
  const worker = useRef<Worker | undefined>(undefined);

  function stop(problem?: string): void {
    worker.current?.terminate();
    setStage({ is: "idle", problem });
  }
  function start(): void {
    const arena = attempt(() => arenaOf(view.value, scene.value, fighters));
    if (!arena.ok) {
      stop(arena.reason);
      return;
    }
    const running = new Worker(new URL("./forecast-worker.ts", import.meta.url), { type: "module" });
    running.onerror = () => stop("The forecast could not be run. Reload the page, and try again.");
    running.onmessage = ({ data }: MessageEvent<ForecastNews>) => {
      if (typeof data === "number") return setStage({ is: "running", done: data });
      running.terminate();
      setStage({ is: "done", arena: arena.value, forecast: data });
    };
    running.postMessage({ arena: arena.value, seed: Date.now() } satisfies ForecastJob);
    worker.current = running;
    setStage({ is: "running", done: 0 });
  }
  // Figures for another cast, or for other tactics, would mislead.
  const cast = fighters.map((id) => `${id} ${view.value.creatures[id]?.pilot.style}`).join();
  useEffect(() => () => stop(), [cast]);

  return (
    <section class="forecast" aria-label="Forecast">
      <div class="row">
        {stage.is === "running" ? (
          <>
            <button type="button" onClick={() => stop()}>
              Cancel
            </button>
            <progress value={stage.done} max={FORECAST_RUNS} aria-label="Fights played" />
            <span>
              {stage.done} of {FORECAST_RUNS}
            </span>
          </>
        ) : (
          <>
            <button type="button" onClick={start}>
              <Icon name="chart-line" />
              Forecast the fight
            </button>
            <small class="dim">{FORECAST_CAVEAT}</small>
          </>
        )}
      </div>
      {stage.is === "idle" && stage.problem && (
        <p class="problem" role="alert">
          {stage.problem}
        </p>
      )}
      {stage.is === "done" && <Figures arena={stage.arena} forecast={stage.forecast} />}
    </section>
  );
}
