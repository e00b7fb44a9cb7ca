import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { BiomeName } from "../../shared/model/biome-names.ts";
import type { CelestialBody, Site, StarSystem } from "../../shared/model/cosmos.ts";
import { listed, titled } from "../../shared/model/words.ts";
import { factsOf, kindText, spanText } from "../../shared/world/measures.ts";
import { dangerTo } from "../../shared/world/overland.ts";
import { localeOf, sitesOn } from "../../shared/world/sites/generate-site.ts";
import { isHostile, type Outside, severeClimateOf } from "../../shared/world/sites/outdoors.ts";
import { SITE_NAMES } from "../../shared/world/travel-intents.ts";
import { travellersTo, voyageSeconds } from "../../shared/world/voyages.ts";
import { addAndVisit, moveGroup } from "../scenes/adding.ts";
import { dialog } from "../table/screen.ts";
import { isGm, scene, send, view } from "../table/session.ts";
import { SelectField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { frameCloseUp } from "./chart.ts";

interface CardProps {
  body: CelestialBody;
  within: StarSystem;
}

interface Destination {
  readonly label: string;
  readonly site: Site;
  readonly biome?: BiomeName;
}

function destinationsOn(body: CelestialBody): Destination[] {
  return sitesOn(body).flatMap((site): Destination[] =>
    site === "wilderness" && body.biomes.length > 0
      ? body.biomes.map((biome) => ({ site, biome, label: `${SITE_NAMES[site]}: ${titled(biome).toLowerCase()}` }))
      : [{ site, label: SITE_NAMES[site] }],
  );
}

function troubleWith(outside: Outside): string {
  const [{ air }, climate] = [outside, severeClimateOf(outside)];
  if (air === "breathable") return `With its weather, there is ${climate} outside`;
  const breath =
    air === "helium" || air === "argon" ? `The air outside is ${air}` : "There is no air to breathe outside";
  return climate ? `${breath}, in ${climate}` : breath;
}

function HostileWarning({ body, site }: { body: CelestialBody; site: Site }): JSX.Element | null {
  const outside =
    site === "space" ? ({ air: "vacuum", temperature: 0, sky: "none" } as const) : localeOf(body, site, []);
  if (site === "station" || !isHostile(outside)) return null;
  const travellers = travellersTo(view.value, scene.value);
  const endangered = travellers.filter((creature) => dangerTo(creature, outside)).map(({ name }) => name);
  return (
    <small class="problem">
      {troubleWith(outside)}, so the party starts in a sealed lander.
      {endangered.length > 0 && ` ${listed(endangered)} would not last out there unprotected.`}
      {travellers.length === 0 && " Check what they wear before they step out."}
    </small>
  );
}

function Going({ body, within }: CardProps): JSX.Element {
  const destinations = destinationsOn(body);
  const [choice, setChoice] = useState(0);
  const { site, biome } = destinations[choice] ?? destinations[0] ?? { site: "space" };
  const landing = { type: "land", body: body.id, site, biome } as const;
  const { sceneList } = view.value;
  const isThere = within.party === body.id;
  const isAboard = sceneList.some(({ id, active }) => active && id === scene.value.id);
  const earlier = within.landings.flatMap(
    (each) => (each.body === body.id && sceneList.find(({ id }) => id === each.scene)) || [],
  );
  const isAshore = earlier.some(({ active }) => active);
  const voyageLabel = isThere
    ? "Return to the ship"
    : `${within.party ? "Travel" : "Jump"} here (${spanText(voyageSeconds(within, body))})`;
  return (
    <>
      {/* It stays once the party has arrived, or the rest of a double click would press a landing. */}
      <IconButton
        icon="rocket"
        label={isThere && isAboard ? "The party is aboard here" : voyageLabel}
        class={isAshore ? "primary" : ""}
        worded
        disabled={isThere && isAboard}
        onClick={() => void moveGroup({ type: "voyage", body: body.id })}
      />
      {earlier.map(({ id, name, active }) => (
        <button
          key={id}
          type="button"
          class={id === earlier.at(-1)?.id && !isAshore ? "primary" : ""}
          disabled={active}
          onClick={() => void moveGroup({ type: "land-again", scene: id })}
        >
          {active ? `The party is at ${name}` : `Land at ${name}`}
        </button>
      ))}
      <SelectField
        label="Landing site"
        value={choice}
        options={destinations.map(({ label }, index) => [index, label] as const)}
        onCommit={setChoice}
      />
      <HostileWarning body={body} site={site} />
      <div class="row">
        <button
          type="button"
          class={earlier.length > 0 ? "grow" : "primary grow"}
          title={isThere ? undefined : "The party travels here first"}
          onClick={() => void moveGroup({ ...landing, bring: true })}
        >
          {earlier.length > 0 ? "Land on a new map" : "Land here"}
        </button>
        <button
          type="button"
          title="Make the map, and leave the party where they are"
          onClick={() => void addAndVisit({ ...landing, bring: false })}
        >
          Prepare unseen
        </button>
      </div>
    </>
  );
}

export function BodyCard({ body, within }: CardProps): JSX.Element {
  const { id, hook, hookRevealed } = body;
  return (
    <div class="body-card">
      <div class="row">
        <span class="grow dim">{kindText(within.bodies, body)}</span>
        <IconButton icon="zoom-in" label="Look closely" onClick={() => frameCloseUp(body)} />
        {isGm.value && <IconButton icon="pencil" label={`Edit ${body.name}`} onClick={() => (dialog.value = "body")} />}
      </div>
      <dl>
        {factsOf(body).map(([label, text]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
      {hook && (
        <div class="row hook">
          <p class="grow">
            {hook} {!hookRevealed && <span class="tag">secret</span>}
          </p>
          {isGm.value && (
            <IconButton
              icon={hookRevealed ? "eye" : "eye-off"}
              label={hookRevealed ? "Hide the hook" : "Reveal the hook"}
              onClick={() => void send({ type: "reveal-body", body: id, what: "hook", shown: !hookRevealed })}
            />
          )}
        </div>
      )}
      {isGm.value && <Going body={body} within={within} />}
    </div>
  );
}
