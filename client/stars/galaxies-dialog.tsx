import type { JSX } from "preact";
import { apart } from "../../shared/board/measuring.ts";
import type { Id } from "../../shared/model/basics.ts";
import { clamp } from "../../shared/model/basics.ts";
import type { Galaxy, StarSystem } from "../../shared/model/cosmos.ts";
import { findNamed, sameName } from "../../shared/model/library.ts";
import { figure } from "../../shared/world/measures.ts";
import { driftOf } from "../../shared/world/orbits.ts";
import { bearingOf } from "../../shared/world/physics.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { editsAreSaved, sendHereInTurn } from "../table/in-turn.ts";
import { closeDialog } from "../table/screen.ts";
import { isGm, lookAt, scene, send } from "../table/session.ts";
import { CheckField, NumberField, SelectField, TextField } from "../ui/fields.tsx";
import { system } from "./chart.ts";

function radiusOnChart({ mass }: Galaxy): number {
  return clamp(Math.cbrt(mass) * 1.4, 4, 22);
}

function GalaxyMark({
  galaxy,
  toward,
  isHere,
}: {
  galaxy: Galaxy;
  toward: Galaxy | undefined;
  isHere: boolean;
}): JSX.Element {
  const [[x, y], radius] = [galaxy.at, radiusOnChart(galaxy)];
  const reach = toward
    ? Math.max(radius + 8, Math.min(radius + 32, apart(galaxy.at, toward.at) - radiusOnChart(toward)))
    : 0;
  return (
    <g transform={`translate(${x} ${y})`} class={isHere ? "here" : ""}>
      <g transform={`rotate(${(galaxy.mass % 70) - 35})`}>
        {[1, 0.7, 0.42, 0.2].map((share) => (
          <ellipse key={share} rx={radius * share} ry={radius * share * 0.55} />
        ))}
      </g>
      {toward && (
        <path transform={`rotate(${bearingOf(galaxy.at, toward.at)})`} d={`M${radius + 2} 0H${reach}m-4-3l4 3-4 3`} />
      )}
      <text y={radius * 0.7 + 9}>{galaxy.name}</text>
    </g>
  );
}

function GalaxyFields({ within, galaxies }: { within: StarSystem; galaxies: readonly Galaxy[] }): JSX.Element {
  const { galaxy, charted } = within;
  const latest = (): Galaxy => scene.peek().system?.galaxy ?? galaxy;
  const edit = (to: () => Partial<Galaxy>): Promise<boolean> =>
    sendHereInTurn(() => ({ type: "set-system", galaxy: { ...latest(), ...to() } }));
  const set = (to: Partial<Galaxy>): Promise<boolean> => edit(() => to);
  const [x, y] = galaxy.at;
  return (
    <section>
      <h3>{scene.value.name}</h3>
      <div class="fields wide">
        <SelectField
          label="Is in"
          value={galaxy.name}
          options={galaxies.map(({ name }) => [name, name] as const)}
          onCommit={(name) => set(findNamed(galaxies, name) ?? {})}
        />
        <TextField
          label="Or in a new galaxy called"
          value=""
          onCommit={(name) => set(findNamed(galaxies, name.trim()) ?? { name })}
        />
        <NumberField label="Mass (billion suns)" value={galaxy.mass} onCommit={(mass) => set({ mass })} />
        <NumberField
          label="Across (−100 to 100)"
          value={x}
          onCommit={(across) => edit(() => ({ at: [across, latest().at[1]] }))}
        />
        <NumberField
          label="Down (−100 to 100)"
          value={y}
          onCommit={(down) => edit(() => ({ at: [latest().at[0], down] }))}
        />
      </div>
      <CheckField
        label="It is on the players' chart"
        value={charted}
        onCommit={(on) => send({ type: "set-system", charted: on })}
      />
    </section>
  );
}

export function GalaxiesDialog(): JSX.Element {
  const within = system.value;
  if (!within) return <Dialog title="Galaxies">This scene is not a star system.</Dialog>;
  const all = within.chart.map(({ galaxy }) => galaxy);
  const galaxies = all.filter((galaxy) => findNamed(all, galaxy.name) === galaxy);
  async function visit(id: Id): Promise<void> {
    await editsAreSaved();
    lookAt(id);
    closeDialog();
  }
  return (
    <Dialog title="Galaxies">
      <svg class="galaxies" viewBox="-170 -115 340 240" role="img" aria-label="A chart of the galaxies, listed below">
        {galaxies.map((galaxy) => (
          <GalaxyMark
            key={galaxy.name}
            galaxy={galaxy}
            toward={driftOf(galaxies, galaxy)}
            isHere={sameName(galaxy.name, within.galaxy.name)}
          />
        ))}
      </svg>
      <ul class="people">
        {galaxies.map((galaxy) => {
          const toward = driftOf(galaxies, galaxy);
          return (
            <li key={galaxy.name}>
              <p>
                <strong>{galaxy.name}</strong>{" "}
                <span class="dim">
                  {figure(galaxy.mass)} billion suns.{" "}
                  {toward ? `Drifts toward ${toward.name}.` : "Nothing on the chart is heavier."}
                </span>
              </p>
              <div class="chips">
                {within.chart
                  .filter((entry) => sameName(entry.galaxy.name, galaxy.name))
                  .map(({ scene: id, name, hasParty }) => {
                    const text = hasParty ? `${name} (the party)` : name;
                    return isGm.value ? (
                      <button key={id} type="button" onClick={() => void visit(id)}>
                        {text}
                      </button>
                    ) : (
                      <span key={id} class="tag">
                        {text}
                      </span>
                    );
                  })}
              </div>
            </li>
          );
        })}
      </ul>
      {isGm.value && <GalaxyFields within={within} galaxies={galaxies} />}
    </Dialog>
  );
}
