import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { CelestialBody, StarSystem } from "../../shared/model/cosmos.ts";
import { bodyIn } from "../../shared/model/cosmos.ts";
import { PARTY } from "../../shared/model/creature.ts";
import { listed, namesOf } from "../../shared/model/words.ts";
import { describeFlight } from "../../shared/world/line-of-fire.ts";
import { spanText } from "../../shared/world/measures.ts";
import { starOf } from "../../shared/world/orbits.ts";
import { AVERAGE_PACE } from "../../shared/world/star-system.ts";
import { voyageSeconds } from "../../shared/world/voyages.ts";
import { deckShown, dialog, sheetFor } from "../table/screen.ts";
import { creatures, isGm, mySeat, scene, send, view } from "../table/session.ts";
import { ConditionTags } from "../ui/creature-bits.tsx";
import { NumberField, named } from "../ui/fields.tsx";
import { Adder } from "../ui/form.tsx";
import { IconButton } from "../ui/icon.tsx";
import { BodyCard } from "./body-card.tsx";
import { aiming, bodies, chosenBody, flight, frameSystem, ownShot, pickOnChart, system } from "./chart.ts";
import { coloursOf } from "./looks.ts";

function depthOf(body: CelestialBody): number {
  const primary = bodyIn(bodies.value, body.orbits);
  return primary && primary.kind !== "star" ? depthOf(primary) + 1 : 0;
}

function BodyRow({ body, within }: { body: CelestialBody; within: StarSystem }): JSX.Element {
  const { id, name, revealed, kind } = body;
  const isChosen = body === chosenBody.value && !aiming.value;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isChosen) row.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  return (
    <li ref={row} data-body={name}>
      <div class="row">
        <button type="button" class="quiet grow body-name" aria-pressed={isChosen} onClick={() => pickOnChart(id)}>
          <i style={{ background: coloursOf(body)[0], marginLeft: `${depthOf(body) * 16}px` }} />
          <span class={revealed ? "grow" : "grow dim"}>{name}</span>
          {within.party === id ? (
            <span class="tag lit">the party</span>
          ) : (
            within.party && <small>{spanText(voyageSeconds(within, body))}</small>
          )}
        </button>
        {isGm.value && kind !== "star" && (
          <IconButton
            icon={revealed ? "eye" : "eye-off"}
            label={`${revealed ? "Hide" : "Reveal"} ${name}`}
            onClick={() => void send({ type: "reveal-body", body: id, what: "body", shown: !revealed })}
          />
        )}
      </div>
      {isChosen && <BodyCard key={id} body={body} within={within} />}
    </li>
  );
}

function LineOfFire({ within }: { within: StarSystem }): JSX.Element | null {
  if (!aiming.value && !flight.value) return null;
  const shot = ownShot.value;
  const asking = aiming.value?.from ? "Now pick its target." : "Pick where the shot starts: a body, or any point.";
  return (
    <section class="line-of-fire" aria-label="Line of fire">
      <p role="status">{flight.value && (shot || !aiming.value) ? describeFlight(flight.value) : asking}</p>
      <small>Red marks each body's range. How sharply a shot bends there is our own number.</small>
      {isGm.value && (
        <div class="row">
          {shot && (
            <button type="button" onClick={() => void send({ type: "set-system", shot })}>
              Show everyone
            </button>
          )}
          {within.shot && (
            <button type="button" onClick={() => void send({ type: "set-system", shot: null })}>
              Stop showing
            </button>
          )}
        </div>
      )}
    </section>
  );
}

function Shaping({ within }: { within: StarSystem }): JSX.Element {
  const near = (chosenBody.value ?? starOf(within.bodies)).id;
  const kinds = named(["planet", "giant", "moon", "belt", "station"] as const);
  function rerollAll(): void {
    const known = within.bodies.filter(({ revealed, kind }) => revealed && kind !== "star");
    const warning = `The players know of ${namesOf(known)}. Reroll what they know too, names and all?`;
    if (known.length === 0 || confirm(warning)) void send({ type: "reroll-system" });
  }
  return (
    <details class="shaping">
      <summary>Change the system</summary>
      <Adder
        label="Add a body (a moon or station goes by the chosen one)"
        options={kinds}
        onAdd={(kind) => send({ type: "add-body", kind, near })}
      />
      <NumberField
        label={`Ship's seconds per Gm (the book's average is ${AVERAGE_PACE})`}
        value={within.pace}
        onCommit={(pace) => send({ type: "set-system", pace })}
      />
      <IconButton icon="dices" label="Reroll all that is unlocked" class="" worded onClick={rerollAll} />
      {within.seed && (
        <small>
          First generated from the seed <code>{within.seed}</code>.
        </small>
      )}
    </details>
  );
}

/** The ship leaves without them, and nothing else on the chart would say so. */
function Ashore(): JSX.Element {
  const places = view.value.sceneList.filter(
    ({ id, timeline }) => id !== scene.value.id && timeline === scene.value.timeline,
  );
  const lines = places.map(({ id, name, cast }) => {
    const left = cast.filter(({ side, seat }) => side === PARTY && seat !== null);
    return (
      left.length > 0 && (
        <small key={id} class="caution">
          Not aboard: {listed(left.map((each) => each.name))}, in {name}.
        </small>
      )
    );
  });
  return <>{lines}</>;
}

function Aboard(): JSX.Element | null {
  if (creatures.value.length === 0) return null;
  return (
    <div class="aboard">
      <small>Aboard</small>
      {creatures.value.map((each) => (
        <button key={each.id} type="button" title={`${each.name}'s sheet`} onClick={() => (sheetFor.value = each.id)}>
          {each.name} {each.side !== PARTY && <span class="tag bad">{each.side}</span>}
          {each.hidden && <span class="tag">hidden</span>}
          <ConditionTags creature={each} />
        </button>
      ))}
      <Ashore />
      {mySeat.value && (
        <IconButton
          icon="footprints"
          label="Show the deck"
          hint="To act aboard, such as to tend the wounded"
          worded
          onClick={() => (deckShown.value = scene.value.id)}
        />
      )}
    </div>
  );
}

export function SystemPanel(): JSX.Element | null {
  const within = system.value;
  if (!within) return null;
  return (
    <aside class="system-panel panel" aria-label="Star system">
      <header>
        <h2 class="grow">{scene.value.name}</h2>
        <IconButton
          icon="crosshair"
          label="Line of fire"
          pressed={aiming.value !== null}
          onClick={() => (aiming.value = aiming.value ? null : {})}
        />
        <IconButton
          icon="orbit"
          label="Galaxies"
          hint={`Galaxies: this system is in ${within.galaxy.name}`}
          onClick={() => (dialog.value = "galaxies")}
        />
        <IconButton icon="maximize" label="Show the whole system" onClick={frameSystem} />
      </header>
      <LineOfFire within={within} />
      <div class="system-scroll">
        <Aboard />
        <ul>
          {within.bodies.map((body) => (
            <BodyRow key={body.id} body={body} within={within} />
          ))}
        </ul>
        {isGm.value && within.bodies.some(({ revealed }) => !revealed) && (
          <IconButton
            icon="eye"
            label="Reveal every body"
            class=""
            worded
            onClick={() => void send({ type: "reveal-body", what: "body", shown: true })}
          />
        )}
        {isGm.value && <Shaping within={within} />}
      </div>
    </aside>
  );
}
