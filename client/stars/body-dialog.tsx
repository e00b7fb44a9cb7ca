import type { ComponentChildren, JSX } from "preact";
import { apart } from "../../shared/board/measuring.ts";
import { nodeDesigns } from "../../shared/content/systems/deposits.ts";
import { climateOf } from "../../shared/environment/temperature.ts";
import type { Id } from "../../shared/model/basics.ts";
import { BIOME_NAMES } from "../../shared/model/biome-names.ts";
import type { BodyPart, CelestialBody } from "../../shared/model/cosmos.ts";
import { bodyIn, COSMOS_LIMITS } from "../../shared/model/cosmos.ts";
import { AIRS, GRAVITIES, TEMPERATURE_STEPS } from "../../shared/model/square.ts";
import { SKIES } from "../../shared/model/surroundings.ts";
import { titled } from "../../shared/model/words.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { couldHold, inOrbitOf, starOf } from "../../shared/world/orbits.ts";
import { bearingOf, KM_IN_A_GM, massOf, rounded } from "../../shared/world/physics.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { UndoButton } from "../panels/top-bar.tsx";
import { closeDialog } from "../table/screen.ts";
import { send, view } from "../table/session.ts";
import { CheckField, NumberField, named, SelectField, TextField } from "../ui/fields.tsx";
import { Adder } from "../ui/form.tsx";
import { Icon, IconButton } from "../ui/icon.tsx";
import { bodies, chosenBody } from "./chart.ts";

function editor({ id }: CelestialBody): (set: Fields<"edit-body">["set"]) => Promise<boolean> {
  return (set) => send({ type: "edit-body", body: id, set });
}

function Part({
  body,
  part,
  children,
}: {
  body: CelestialBody;
  part: BodyPart;
  children: ComponentChildren;
}): JSX.Element {
  const isLocked = body.locks.includes(part);
  const locks = isLocked ? body.locks.filter((other) => other !== part) : [...body.locks, part];
  const followsDistance = part === "temperature";
  return (
    <div class="body-part">
      <div class="grow">{children}</div>
      <IconButton
        icon="dices"
        label={`Reroll ${part}`}
        hint={followsDistance ? "Unlocked, it follows from the distance to the star" : undefined}
        disabled={isLocked || followsDistance}
        onClick={() => void send({ type: "reroll-system", body: body.id, part })}
      />
      <IconButton
        icon={isLocked ? "lock" : "lock-open"}
        label={`Lock ${part}`}
        pressed={isLocked}
        onClick={() => void editor(body)({ locks })}
      />
    </div>
  );
}

interface ChipsProps<Name extends string> {
  label: string;
  chosen: readonly Name[];
  possible: readonly Name[];
  onChange(chosen: Name[]): unknown;
}

function Chips<Name extends string>({ label, chosen, possible, onChange }: ChipsProps<Name>): JSX.Element {
  return (
    <div class="chips">
      <Adder
        label={label}
        options={named(possible.filter((name) => !chosen.includes(name)))}
        onAdd={(name) => onChange([...chosen, name])}
      />
      {chosen.map((name) => (
        <button
          key={name}
          type="button"
          aria-label={`Remove ${titled(name)}`}
          onClick={() => onChange(chosen.filter((other) => other !== name))}
        >
          {titled(name)} <Icon name="x" />
        </button>
      ))}
    </div>
  );
}

function Orbit({ body }: { body: CelestialBody }): JSX.Element {
  const centre = bodyIn(bodies.value, body.orbits) ?? starOf(bodies.value);
  const unit = centre.kind === "star" ? { name: "Gm", each: 1 } : { name: "km", each: KM_IN_A_GM };
  const now = {
    around: centre.id,
    distance: apart(centre.at, body.at),
    bearing: Math.round(bearingOf(centre.at, body.at)),
  };
  const move = (to: Partial<typeof now>): Promise<boolean> => send({ type: "move-body", body: body.id, ...now, ...to });
  const hosts = bodies.value.filter((other) => other.kind === "star" || couldHold(other, body));
  const moveTo = (host: CelestialBody): Promise<boolean> =>
    move({
      around: host.id,
      distance: host.kind === "star" ? apart(host.at, body.at) * 1.1 : apart(host.at, inOrbitOf(host, 0.7, 0)),
    });
  return (
    <div class="fields wide">
      <SelectField
        label="Around"
        hint="Only a denser, heavier body can hold it"
        value={centre}
        options={hosts.map((host) => [host, host.name] as const)}
        onCommit={moveTo}
      />
      <NumberField
        label={`Distance (${unit.name})`}
        unit={unit.name}
        value={rounded(now.distance * unit.each, 4)}
        onCommit={(distance) => move({ distance: distance / unit.each })}
      />
      <NumberField label="Bearing (°)" unit="°" value={now.bearing} onCommit={(bearing) => move({ bearing })} />
      <CheckField
        label="Rogue"
        hint="The star does not hold it"
        value={body.rogue}
        onCommit={(rogue) => editor(body)({ rogue })}
      />
    </div>
  );
}

const CLIMATE_OPTIONS = TEMPERATURE_STEPS.map((step) => [step, climateOf(step).label] as const);

export function BodyDialog(): JSX.Element {
  const body = chosenBody.value;
  if (!body) return <Dialog title="Body">It is no longer in this system.</Dialog>;
  const edit = editor(body);
  const warning = `Remove ${body.name}, and whatever orbits it?`;
  async function remove(id: Id): Promise<void> {
    if (!confirm(warning)) return;
    if (await send({ type: "remove-body", body: id })) closeDialog();
  }
  return (
    <Dialog title={body.name} wide>
      <p class="dim">What you set is locked. Unlocked parts are kept in agreement with it, by numbers of our own.</p>
      <Part body={body} part="name">
        <TextField label="Name" value={body.name} onCommit={(name) => edit({ name })} />
      </Part>
      <Part body={body} part="size">
        <div class="fields wide">
          <NumberField
            label="Diameter (km)"
            unit="km"
            value={body.diameter}
            onCommit={(diameter) => edit({ diameter })}
          />
          <NumberField label="Density (g/cm³)" value={body.density} onCommit={(density) => edit({ density })} />
          <NumberField
            label="Mass (Earths)"
            hint="It sets the density, and then follows the diameter"
            value={rounded(massOf(body))}
            onCommit={(mass) => edit({ mass })}
          />
          <SelectField
            label="Gravity"
            value={body.gravity}
            options={named(GRAVITIES)}
            onCommit={(gravity) => edit({ gravity })}
          />
        </div>
      </Part>
      {body.kind !== "star" && (
        <Part body={body} part="orbit">
          <Orbit body={body} />
        </Part>
      )}
      <div class="body-parts">
        <Part body={body} part="temperature">
          <SelectField
            label="Temperature"
            value={body.temperature}
            options={CLIMATE_OPTIONS}
            onCommit={(temperature) => edit({ temperature })}
          />
        </Part>
        <Part body={body} part="atmosphere">
          <SelectField
            label="Atmosphere"
            value={body.atmosphere}
            options={named(AIRS)}
            onCommit={(atmosphere) => edit({ atmosphere })}
          />
        </Part>
        <Part body={body} part="weather">
          <SelectField
            label="Weather"
            value={body.weather}
            options={named(SKIES)}
            onCommit={(weather) => edit({ weather })}
          />
        </Part>
      </div>
      <Part body={body} part="biomes">
        <Chips label="Biomes" chosen={body.biomes} possible={BIOME_NAMES} onChange={(biomes) => edit({ biomes })} />
      </Part>
      <Part body={body} part="nodes">
        <Chips
          label="Resource nodes"
          chosen={body.nodes}
          possible={nodeDesigns(view.value).map(({ name }) => name)}
          onChange={(nodes) => edit({ nodes })}
        />
      </Part>
      <Part body={body} part="hook">
        <TextField
          label={body.hookRevealed ? "Hook, which players can read" : "Hook"}
          multiline
          maxLength={COSMOS_LIMITS.hook}
          value={body.hook}
          onCommit={(hook) => edit({ hook })}
        />
      </Part>
      <footer>
        {/* One wrong distance rerolls a whole world, and the top bar is out of reach. */}
        <UndoButton />
        <IconButton
          icon="dices"
          label="Reroll what is unlocked"
          class=""
          worded
          onClick={() => void send({ type: "reroll-system", body: body.id })}
        />
        {body.kind !== "star" && (
          <IconButton
            icon="trash"
            label="Remove"
            hint="Remove it, and what orbits it"
            class=""
            worded
            onClick={() => void remove(body.id)}
          />
        )}
      </footer>
    </Dialog>
  );
}
