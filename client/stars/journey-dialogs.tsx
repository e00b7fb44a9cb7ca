import { useState } from "preact/hooks";
import { paintedAt } from "../../shared/board/squares.ts";
import { likelyWear } from "../../shared/environment/biomes.ts";
import { climateOf } from "../../shared/environment/temperature.ts";
import { openSquares } from "../../shared/environment/weather.ts";
import { BIOME_NAMES } from "../../shared/model/biome-names.ts";
import { COSMOS_LIMITS } from "../../shared/model/cosmos.ts";
import { AIRS, GRAVITIES, PLAIN_SQUARE, TEMPERATURE_STEPS } from "../../shared/model/square.ts";
import { SKIES, temperatureUnder } from "../../shared/model/surroundings.ts";
import { titled } from "../../shared/model/words.ts";
import { spanText } from "../../shared/world/measures.ts";
import { LONGEST_EASY_MARCH, legSeconds, localeOfLeg, perilsOf } from "../../shared/world/overland.ts";
import { encountersFor } from "../../shared/world/sites/generate-site.ts";
import { travellersTo } from "../../shared/world/voyages.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { addAndVisit, moveGroup } from "../scenes/adding.ts";
import { whoAre } from "../scenes/banner.tsx";
import { editsAreSaved, sendHereInTurn } from "../table/in-turn.ts";
import { closeDialog } from "../table/screen.ts";
import { creatures, isGm, scene, view } from "../table/session.ts";
import { DOUBLE_CLICK_MS } from "../ui/double-clicks.ts";
import { CheckField, NumberField, named, type Option, SelectField, TextField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { guardDraft } from "../ui/unsaved.ts";
import "./stars.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Leg, Route } from "../../shared/model/cosmos.ts";
import { dialog } from "../table/screen.ts";

function wearText({ biome }: Leg, seconds: number): string {
  const wear = likelyWear(biome, seconds);
  return wear ? `${titled(wear.stuff)} gear that is not in a pack loses about ${wear.hp} HP.` : "";
}

function LegFacts({ route, leg, isAhead }: { route: Route; leg: Leg; isAhead: boolean }): JSX.Element {
  const perils = perilsOf(leg).map(
    ({ name, chance, ability, damage }) => `${name} (${chance}%): ${titled(ability)}, or ${damage} damage.`,
  );
  const seconds = legSeconds(route, leg);
  const temperature = temperatureUnder(leg.sky, localeOfLeg(route, leg, []).temperature);
  return (
    <>
      <small>
        {/* The route's gravity may have changed since a leg was travelled. The log has the time that it took. */}
        {isAhead && <b>{spanText(seconds)}</b>}
        {isAhead && (seconds > LONGEST_EASY_MARCH ? ", which tires. " : ". ")}
        {climateOf(temperature).label}. {perils.join(" ")} {isAhead && wearText(leg, seconds)}
      </small>
      {isGm.value && (
        <details>
          <summary>
            <small>Encounter table</small>
          </summary>
          {encountersFor("wilderness", leg.biome, leg.sky).map(({ weight, text }) => (
            <p key={text}>
              <small>
                {weight} × {text}
              </small>
            </p>
          ))}
        </details>
      )}
    </>
  );
}

interface RouteProps {
  route: Route;
  done: number;
  /** Without this it can only be read. */
  onChange?(edit: (now: Route) => Route): unknown;
}

function Legs({ route, done, onChange }: RouteProps): JSX.Element {
  const { legs } = route;
  // A leg is known by its place, which a removal changes. Until that has shown, the rows would be taken for others.
  const [isRemoving, setRemoving] = useState(false);
  async function remove(index: number): Promise<void> {
    if (isRemoving) return;
    setRemoving(true);
    await onChange?.((now) => ({ ...now, legs: now.legs.toSpliced(index, 1) }));
    setTimeout(() => setRemoving(false), DOUBLE_CLICK_MS);
  }
  return (
    <ol class="people legs" aria-busy={isRemoving}>
      {legs.map((leg, index) => {
        const set = (to: Partial<Leg>): unknown =>
          !isRemoving &&
          onChange?.((now) => ({
            ...now,
            legs: now.legs.map((each, at) => (at === index ? { ...each, ...to } : each)),
          }));
        return (
          <li key={index} aria-label={`Leg ${index + 1}`}>
            {onChange && index >= done ? (
              <div class="body-part">
                <SelectField
                  label={`Leg ${index + 1}: biome`}
                  value={leg.biome}
                  options={named(BIOME_NAMES)}
                  onCommit={(biome) => set({ biome })}
                />
                <SelectField label="Weather" value={leg.sky} options={named(SKIES)} onCommit={(sky) => set({ sky })} />
                <NumberField
                  label="Kilometres"
                  value={leg.km}
                  unit="km"
                  within={[1, COSMOS_LIMITS.legKm]}
                  onCommit={(km) => set({ km: Math.round(km) })}
                />
                <IconButton
                  icon="trash"
                  label={`Remove leg ${index + 1}`}
                  disabled={legs.length === 1}
                  onClick={() => void remove(index)}
                />
              </div>
            ) : (
              <p>
                <strong>
                  {leg.km} km of {titled(leg.biome).toLowerCase()}
                </strong>
                {leg.sky !== "none" && `, ${leg.sky}`} {index < done && <span class="tag lit">travelled</span>}
              </p>
            )}
            <LegFacts route={route} leg={leg} isAhead={index >= done} />
          </li>
        );
      })}
    </ol>
  );
}

const CLIMATES: readonly Option<number | undefined>[] = [
  [undefined, "Each biome's own"],
  ...TEMPERATURE_STEPS.map((step): Option<number> => [step, climateOf(step).label]),
];

function withClimate(route: Route, temperature: number | undefined): Route {
  const { temperature: _replaced, ...rest } = route;
  return temperature === undefined ? rest : { ...rest, temperature };
}

function RouteForm({ route, done, onChange }: Required<RouteProps>): JSX.Element {
  const { legs } = route;
  const seconds = legs.slice(done).reduce((sum, leg) => sum + legSeconds(route, leg), 0);
  return (
    <>
      <div class="fields wide">
        <SelectField
          label="Gravity"
          value={route.gravity}
          options={named(GRAVITIES)}
          onCommit={(gravity) => onChange((now) => ({ ...now, gravity }))}
        />
        <SelectField
          label="Air"
          value={route.air}
          options={named(AIRS)}
          onCommit={(air) => onChange((now) => ({ ...now, air }))}
        />
        <SelectField
          label="Climate"
          value={route.temperature}
          options={CLIMATES}
          onCommit={(temperature) => onChange((now) => withClimate(now, temperature))}
        />
      </div>
      <Legs route={route} done={done} onChange={onChange} />
      <div class="chips">
        <IconButton
          icon="plus"
          label="Add a leg"
          class=""
          worded
          disabled={legs.length >= COSMOS_LIMITS.legs}
          onClick={() => onChange((now) => ({ ...now, legs: [...now.legs, ...now.legs.slice(-1)] }))}
        />
        <span class="dim">{spanText(seconds)} to go. Speeds, hazards and encounters are our own.</span>
      </div>
      <CheckField
        label="Players see the legs ahead"
        value={route.revealed}
        onCommit={(revealed) => onChange((now) => ({ ...now, revealed }))}
      />
    </>
  );
}

/** A first leg through the country that is on the screen. */
function routeFromHere(): Route {
  const here = scene.value;
  const [open] = openSquares(here);
  const { gravity, air, temperature } = open ? paintedAt(here, open) : PLAIN_SQUARE;
  const biome = BIOME_NAMES.find((name) => name === here.biome) ?? "grassland";
  const leg: Leg = { biome, sky: here.biome ? here.weather.sky : "sun", km: 12 };
  const route = { gravity, air, revealed: false, legs: [leg] };
  const isWorldsOwn = here.biome && temperature !== localeOfLeg(route, leg, []).temperature;
  return withClimate(route, here.trek?.temperature ?? (isWorldsOwn ? temperature : undefined));
}

/** It outlasts the dialog, which one stray Esc or click would close on a route of many legs. */
const unsavedPlan = signal<{ name: string; route: Route } | null>(null);
guardDraft(() => unsavedPlan.peek() !== null);

export function NewJourneyDialog(): JSX.Element {
  const [firstPlan] = useState(() => ({ name: "The road", route: routeFromHere() }));
  const plan = (): typeof firstPlan => unsavedPlan.value ?? firstPlan;
  const change = (to: Partial<typeof firstPlan>): unknown => (unsavedPlan.value = { ...plan(), ...to });
  async function add(): Promise<void> {
    if (!(await addAndVisit({ type: "add-trek", ...plan() }))) return;
    unsavedPlan.value = null;
    dialog.value = "journey";
  }
  return (
    <Dialog title="Plan a journey">
      <TextField label="Name" value={plan().name} onCommit={(name) => change({ name })} />
      <RouteForm route={plan().route} done={0} onChange={(edit) => change({ route: edit(plan().route) })} />
      <footer>
        {unsavedPlan.value && (
          <button type="button" onClick={() => (unsavedPlan.value = null)}>
            Start again
          </button>
        )}
        <button type="button" class="primary" onClick={add}>
          Save the journey
        </button>
      </footer>
    </Dialog>
  );
}

export function JourneyDialog(): JSX.Element {
  const { id, trek, name } = scene.value;
  if (!trek) return <Dialog title="Journey">This scene is not a journey.</Dialog>;
  const { done, ...route } = trek;
  const change = (edit: (now: Route) => Route): Promise<boolean> =>
    sendHereInTurn(() => {
      const { done: _travelled, ...now } = scene.peek().trek ?? trek;
      return { type: "set-trek", route: edit(now) };
    });
  async function travel(): Promise<void> {
    // Those whom the party has met are left behind as a matter of course, but these have been prepared for nothing.
    const prepared = travellersTo(view.value, scene.value).length > 0 ? [] : creatures.value;
    const warning = `The leg ends on a new map, and ${whoAre(prepared)} will be gone with this one. Travel all the same?`;
    if (prepared.length > 0 && !confirm(warning)) return;
    if (!(await editsAreSaved()) || scene.peek().id !== id) return;
    if (await moveGroup({ type: "march", leg: done + 1 })) closeDialog();
  }
  return (
    <Dialog title={name}>
      {isGm.value ? (
        <>
          <RouteForm route={route} done={done} onChange={change} />
          <small>Each leg ends on a new map. Whatever is on this one, but for the party, is left behind.</small>
          <footer>
            <button type="button" class="primary" disabled={done >= route.legs.length} onClick={travel}>
              {done < route.legs.length ? `Travel leg ${done + 1}` : "The journey is over"}
            </button>
          </footer>
        </>
      ) : (
        <>
          <Legs route={route} done={done} />
          {!route.revealed && <p class="dim">The way ahead is unknown.</p>}
        </>
      )}
    </Dialog>
  );
}
