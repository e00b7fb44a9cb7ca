import type { JSX } from "preact";
import { READY_HAZARDS } from "../../shared/content/hazards.ts";
import { BIOMES, harmedIn, WEAR_AN_HOUR } from "../../shared/environment/biomes.ts";
import { casualtiesOf } from "../../shared/environment/forecast.ts";
import { isSpent, roundsUntil } from "../../shared/environment/hazards.ts";
import { nextWeatherEvent } from "../../shared/environment/weather.ts";
import { keysOf } from "../../shared/model/basics.ts";
import type { BiomeName } from "../../shared/model/biome-names.ts";
import { type Hazard, MINUTE, PLAIN_HAZARD, SKIES, type Zone } from "../../shared/model/surroundings.ts";
import { counted, listed } from "../../shared/model/words.ts";
import { Palette } from "../editing/palette.tsx";
import { scene, send, view } from "../table/session.ts";
import { type Draft, openForm, outline, planOf, saveDraft, template } from "../tools/hazard.ts";
import { CheckField, named, type Option, SelectField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { hasLostDoor, WHEN } from "./forms.tsx";

const TEMPLATES: readonly Draft[] = [
  { zone: { name: "Zone", shape: PLAIN_HAZARD.shape, layers: {}, on: true, hidden: false } },
  { hazard: { ...PLAIN_HAZARD, name: "Own hazard" } },
  ...Object.values(READY_HAZARDS).map((hazard) => ({ hazard })),
];

const nameOf = (each: Draft): string => ("hazard" in each ? each.hazard.name : each.zone.name);
const dueIn = (hazard: Hazard): number => roundsUntil(scene.value, hazard) ?? Number.MAX_SAFE_INTEGER;

function HazardRow({ hazard }: { hazard: Hazard }): JSX.Element {
  const rounds = roundsUntil(scene.value, hazard);
  const trigger = hasLostDoor(hazard)
    ? "Its door is gone"
    : WHEN.find(([when]) => when === hazard.when)?.[1].replace(/\bN\b/, String(hazard.round));
  const timing =
    rounds !== null ? `In ${counted(rounds, "round")}` : isSpent(hazard) || hazard.when === "now" ? "Spent" : trigger;
  const verb = hazard.delay > 0 && hazard.dueAt === null ? "Start the countdown of" : "Fire";
  function fire(): void {
    const hit = casualtiesOf(view.value, hazard, hazard.quarry).map(
      ({ creature, damage: [, most], worst }) =>
        `${creature.name} (${[...(most > 0 ? [`up to ${most} HP`] : []), ...worst].join(", ")})`,
    );
    if (confirm(`${verb} ${hazard.name}? It would hit ${listed(hit) || "nobody"}.`))
      void send({ type: "fire-hazard", id: hazard.id });
  }
  return (
    <li class="row">
      <button type="button" class="option grow" onClick={() => openForm({ id: hazard.id, hazard: planOf(hazard) })}>
        <span>
          {hazard.name} <small>{timing}</small>
        </span>
      </button>
      <IconButton icon="zap" label={`${verb} ${hazard.name}`} onClick={fire} />
    </li>
  );
}

function ZoneRow({ zone: { id, ...zone } }: { zone: Zone }): JSX.Element {
  return (
    <li class="row">
      <button type="button" class="option grow" onClick={() => openForm({ id, zone })}>
        <span>
          {zone.name} <small>{zone.hidden && "Hidden"}</small>
        </span>
      </button>
      <CheckField label="On" value={zone.on} onCommit={(on) => saveDraft({ id, zone: { ...zone, on } })} />
    </li>
  );
}

function Timeline(): JSX.Element {
  const { hazards, zones, weather, clock } = scene.value;
  const minutesToWeather = Math.ceil((nextWeatherEvent(weather, clock) - clock) / MINUTE);
  return (
    <>
      <h2>Timeline</h2>
      {hazards.length === 0 && <p class="dim">No hazard is armed.</p>}
      <ul class="timeline">
        {hazards
          .toSorted((a, b) => dueIn(a) - dueIn(b))
          .map((hazard) => (
            <HazardRow key={hazard.id} hazard={hazard} />
          ))}
      </ul>
      {minutesToWeather < Infinity && (
        <p class="dim">{`${weather.sky === "storm" ? "Lightning" : "Deep snow"} in ${counted(minutesToWeather, "minute")}`}</p>
      )}
      {zones.length > 0 && <h2>Zones, topmost last</h2>}
      <ul>
        {zones.map((zone) => (
          <ZoneRow key={zone.id} zone={zone} />
        ))}
      </ul>
    </>
  );
}

/** A biome is paint, so it can be replaced or undone, but not taken off. */
const NO_BIOME: Option<null>[] = [[null, "None"]];

const STEPS = { "1 min": 1, "10 min": 10, "1 h": 60, "8 h": 480 };

function SkyAndClock(): JSX.Element {
  const { weather, biome, fight } = scene.value;
  const { sky, slick } = weather;
  const harmed = harmedIn(scene.value);
  function chooseBiome(name: BiomeName | null): void {
    if (name && confirm("A biome repaints the terrain, air and temperature of all open ground. Go on?"))
      void send({ type: "set-biome", biome: name });
  }
  return (
    <>
      <h2>Sky and clock</h2>
      <SelectField
        acts
        label="Weather"
        value={sky}
        options={named(SKIES)}
        onCommit={(to) => send({ type: "set-weather", sky: to, slick })}
      />
      {(sky === "rain" || sky === "storm") && (
        <CheckField
          label="Ground is slick"
          value={slick}
          onCommit={(to) => send({ type: "set-weather", sky, slick: to })}
        />
      )}
      <SelectField
        acts
        label="Biome"
        value={biome as BiomeName | null}
        options={[...(biome ? [] : NO_BIOME), ...named(keysOf(BIOMES))]}
        onCommit={chooseBiome}
      />
      {harmed && <small>{`It wears ${WEAR_AN_HOUR} HP an hour off ${harmed} gear.`}</small>}
      <div class="ways">
        {Object.entries(STEPS).map(([label, minutes]) => (
          <button
            key={label}
            type="button"
            disabled={fight !== null}
            title={fight ? "In a fight the clock moves by rounds" : "Advance the clock"}
            onClick={() => void send({ type: "advance", minutes, untilDanger: true })}
          >
            +{label}
          </button>
        ))}
      </div>
    </>
  );
}

export function HazardConsole(): JSX.Element {
  return (
    <Palette label="Hazards and zones" plain>
      <Timeline />
      <h2>Add</h2>
      <p class="dim">
        {template.value
          ? `Drag on the map to place: ${nameOf(template.value)}.`
          : "Pick one, or drag what is on the map to move it."}
      </p>
      <SelectField
        label="Shape"
        value={outline.value}
        options={named(["rectangle", "circle", "brush"] as const)}
        onCommit={(to) => (outline.value = to)}
      />
      <div class="ways">
        {TEMPLATES.map((each) => (
          <button
            key={nameOf(each)}
            type="button"
            aria-pressed={template.value === each}
            onClick={() => (template.value = template.value === each ? null : each)}
          >
            {nameOf(each)}
          </button>
        ))}
      </div>
      <SkyAndClock />
    </Palette>
  );
}
