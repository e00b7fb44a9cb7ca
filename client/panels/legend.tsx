import type { JSX } from "preact";
import { SKY_SUMMARY } from "../../shared/environment/weather.ts";
import type { Weather } from "../../shared/model/surroundings.ts";
import { titled } from "../../shared/model/words.ts";
import { MATERIAL_PLANE } from "../../shared/model/world.ts";
import { type Overlay, overlaysInUse, switchedOff, THREAT_LABEL } from "../board/overlays.ts";
import { PATTERNS } from "../board/patterns.ts";
import { planeShown } from "../board/plane-shown.ts";
import { scene } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { Icon } from "../ui/icon.tsx";

type Keyed = Pick<Overlay, "label" | "summary" | "colour" | "pattern">;

const THREAT: Keyed = {
  label: THREAT_LABEL,
  summary: "Leaving it, or a careless action inside it, gives that enemy a swing.",
  colour: COLOURS.danger,
  pattern: PATTERNS.hatching,
};

type Look = Pick<Overlay, "colour" | "pattern">;

const FALLING: Look = { colour: "#b9d4ff", pattern: PATTERNS.streaks };
const SKY_LOOKS: Partial<Record<Weather["sky"], Look>> = {
  sun: { colour: "#ffe08a", pattern: PATTERNS.rings },
  overcast: { colour: "#c3ccdb", pattern: PATTERNS.waves },
};

export function Swatch({ colour, pattern }: Look): JSX.Element {
  return (
    <svg class="swatch" viewBox="0 0 64 64" aria-hidden="true">
      <rect width="64" height="64" fill={colour} opacity={pattern.wash + 0.1} />
      <path
        d={pattern.path}
        fill={pattern.filled ? colour : "none"}
        stroke={colour}
        stroke-width={pattern.filled ? 0 : 5}
      />
    </svg>
  );
}

function toggle(label: string): void {
  const off = switchedOff.value;
  switchedOff.value = off.includes(label) ? off.filter((each) => each !== label) : [...off, label];
}

/** On a smaller screen it would cover too much of the map. */
const STARTS_OPEN = matchMedia("(min-width: 1400px)").matches;

export function Legend(): JSX.Element | null {
  const { sky } = scene.value.weather;
  const weather = { label: titled(sky), summary: SKY_SUMMARY[sky], ...(SKY_LOOKS[sky] ?? FALLING) };
  const keys: Keyed[] = [
    ...overlaysInUse.value,
    ...(sky === "none" ? [] : [weather]),
    ...(scene.value.fight ? [THREAT] : []),
  ];
  if (keys.length === 0) return null;
  return (
    <details class="legend panel" open={STARTS_OPEN}>
      <summary>
        <Icon name="layers" /> <span class="word">Legend</span>
        {planeShown.value !== MATERIAL_PLANE && <span class="tag lit word">{planeShown.value}</span>}
      </summary>
      {keys.map(({ label, summary, colour, pattern }) => (
        <button
          key={label}
          type="button"
          aria-pressed={!switchedOff.value.includes(label)}
          title={summary}
          onClick={() => toggle(label)}
        >
          <Swatch colour={colour} pattern={pattern} />
          {label}
        </button>
      ))}
    </details>
  );
}
