import type { JSX } from "preact";
import { playerOf } from "../../shared/model/table.ts";
import { PilotFields } from "../autopilot/pilot-fields.tsx";
import { PlayedBy } from "../dialogs/people.tsx";
import { scene, send, view } from "../table/session.ts";
import { CheckField, NumberField, SelectField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { SideField } from "../ui/side-field.tsx";
import { planeOptions } from "../world/plane-options.ts";
import { edit, type SheetProps } from "./editing.ts";

/** Hiding a character or changing its side takes it from its player, which is easy to do unawares. */
function Withheld({ creature }: SheetProps): JSX.Element | null {
  const seat = Object.values(view.value.seats).find(({ creatures }) => creatures.includes(creature.id));
  if (!seat || playerOf(view.value, creature)) return null;
  const until = creature.hidden ? "revealed" : `back on the ${seat.side} side, or you choose them under Played by`;
  return <p class="warning" role="status">{`${seat.name} cannot play ${creature.name} until it is ${until}.`}</p>;
}

export function GmControls({ creature }: SheetProps): JSX.Element {
  const { hidden, inFight, playable, side } = creature;
  return (
    <section>
      <div class="row">
        <IconButton
          icon={hidden ? "eye-off" : "eye"}
          label={hidden ? "Reveal" : "Hide"}
          class=""
          worded
          onClick={() => void edit(creature, { hidden: !hidden })}
        />
        <IconButton
          icon="trash"
          label="Remove"
          class=""
          worded
          onClick={() => void send({ type: "remove-creature", creature: creature.id })}
        />
      </div>
      <div class="fields wide">
        <PlayedBy creature={creature.id} seat={playerOf(view.value, creature)?.id ?? null} label="Played by" />
        <SideField value={side} onCommit={(to) => edit(creature, { side: to })} />
        <PilotFields group={[creature]} />
        <SelectField
          acts
          label="Plane"
          value={creature.plane}
          options={planeOptions()}
          onCommit={(plane) => edit(creature, { plane })}
        />
        <CheckField label="Players may pick it" value={playable} onCommit={(to) => edit(creature, { playable: to })} />
        <CheckField label="Lock the sheet" value={creature.locked} onCommit={(locked) => edit(creature, { locked })} />
        <NumberField
          label="Altitude (m)"
          value={creature.altitude}
          onCommit={(altitude) => edit(creature, { altitude })}
        />
        {creature.breath !== null && (
          <NumberField
            label="Breath (rounds)"
            value={creature.breath}
            onCommit={(breath) => edit(creature, { breath })}
          />
        )}
        {scene.value.fight && (
          <CheckField label="In the fight" value={inFight} onCommit={(to) => edit(creature, { inFight: to })} />
        )}
      </div>
      <Withheld creature={creature} />
    </section>
  );
}
