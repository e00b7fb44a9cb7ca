import type { JSX } from "preact";
import { SKY_SUMMARY } from "../../shared/environment/weather.ts";
import { HOUR, MINUTE } from "../../shared/model/surroundings.ts";
import { titled } from "../../shared/model/words.ts";
import { switchedOff } from "../board/overlays.ts";
import { scene } from "../table/session.ts";

/** A still veil over the map: it costs no frames, and the legend can switch it off. */
export function WeatherVeil(): JSX.Element | null {
  const { sky } = scene.value.weather;
  return sky === "none" || switchedOff.value.includes(titled(sky)) ? null : <div class={`weather ${sky}`} />;
}

export function ClockFace(): JSX.Element {
  const { timeline, clock } = scene.value;
  const hours = Math.floor(clock / HOUR);
  const { sky } = scene.value.weather;
  const minutes = String(Math.floor((clock % HOUR) / MINUTE)).padStart(2, "0");
  return (
    <small class="clock" title={`Time since the table began. ${SKY_SUMMARY[sky]}`}>
      {timeline && `${timeline} · `}
      {hours >= 24 && `Day ${Math.floor(hours / 24) + 1}, `}
      {hours % 24} h {minutes}
      {sky !== "none" && ` · ${titled(sky)}`}
    </small>
  );
}
