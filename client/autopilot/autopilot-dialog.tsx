import type { JSX } from "preact";
import { sidesOf } from "../../shared/autopilot/outcome.ts";
import { has } from "../../shared/creature/conditions.ts";
import { playerOf } from "../../shared/model/table.ts";
import { titled } from "../../shared/model/words.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { Setting } from "../dialogs/settings.tsx";
import { creatures, scene, view } from "../table/session.ts";
import { ForecastPanel } from "./forecast-panel.tsx";
import { GroupOrders, PilotFields } from "./pilot-fields.tsx";

function Side({ side }: { side: string }): JSX.Element {
  const members = creatures.value.filter((each) => each.side === side && !has(each, "dead"));
  // Handing over a side must not take anyone's character from them.
  const gms = members.filter((each) => !playerOf(view.value, each));
  return (
    <section class="pilot-side" aria-label={titled(side)}>
      <div class="pilot-row">
        <h3>{titled(side)}</h3>
        {gms.length > 0 && <PilotFields group={gms} />}
      </div>
      {gms.length > 0 && <GroupOrders group={gms} />}
      <details>
        <summary>One by one</summary>
        {members.map((creature) => (
          <div key={creature.id} class="pilot-row">
            <strong>
              {creature.name} <small class="dim">{playerOf(view.value, creature)?.name}</small>
            </strong>
            <PilotFields group={[creature]} />
          </div>
        ))}
      </details>
    </section>
  );
}

export function AutopilotDialog(): JSX.Element {
  const living = creatures.value.filter((each) => !has(each, "dead"));
  const fighters = living.filter(({ inFight, hidden }) => (scene.value.fight ? inFight : !hidden));
  return (
    <Dialog title="Autopilot" wide>
      <p class="dim">It knows only what its side knows. Play a creature yourself, at any moment, to take it back.</p>
      {sidesOf(living).map((side) => (
        <Side key={side} side={side} />
      ))}
      <ForecastPanel fighters={fighters.map(({ id }) => id)} />
      <Setting name="autopilotPace" />
      <Setting name="coverAbsent" />
    </Dialog>
  );
}
