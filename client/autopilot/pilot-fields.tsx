import type { JSX } from "preact";
import { styleOf, TEMPERS } from "../../shared/autopilot/styles.ts";
import type { Creature, Directive, Pilot, PilotStyle } from "../../shared/model/creature.ts";
import { NO_PILOT, PILOT_STYLES } from "../../shared/model/creature.ts";
import { closeDialog } from "../table/screen.ts";
import { scene, send } from "../table/session.ts";
import type { Option } from "../ui/fields.tsx";
import { named, SelectField } from "../ui/fields.tsx";
import { pendingOrder } from "./advice.ts";

const MIXED = "mixed";
const MODES: Option<Pilot["mode"]>[] = [
  ["off", "Off"],
  ["acts", "Acts"],
  ["suggests", "Only suggests"],
];

interface GroupProps {
  group: readonly Creature[];
}

/** A field for several creatures at once, which says so when they differ. */
function SharedField<Value>({
  label,
  values,
  options,
  hint,
  onCommit,
}: {
  label: string;
  values: readonly Value[];
  options: readonly Option<Value>[];
  hint?: string;
  onCommit(value: Value): unknown;
}): JSX.Element {
  const isMixed = new Set(values).size > 1;
  return (
    <SelectField<Value | typeof MIXED | undefined>
      label={label}
      hint={hint}
      acts
      value={isMixed ? MIXED : values[0]}
      options={isMixed ? [[MIXED, "Mixed"], ...options] : options}
      onCommit={(value) => value !== MIXED && value !== undefined && onCommit(value)}
    />
  );
}

export function PilotFields({ group }: GroupProps): JSX.Element {
  const ids = group.map(({ id }) => id);
  const only = group.length === 1 ? group[0] : undefined;
  const byWeapons = only ? `By weapons (${styleOf({ ...only, pilot: NO_PILOT })})` : "By weapons";
  return (
    <>
      <SharedField
        label="Autopilot"
        values={group.map(({ pilot }) => pilot.mode)}
        options={MODES}
        onCommit={(mode) => send({ type: "set-autopilot", creatures: ids, mode })}
      />
      <SharedField<PilotStyle | null>
        label="Style"
        hint={only && TEMPERS[styleOf(only)].summary}
        values={group.map(({ pilot }) => pilot.style)}
        options={[[null, byWeapons], ...named(PILOT_STYLES)]}
        onCommit={(style) => send({ type: "set-autopilot", creatures: ids, style })}
      />
    </>
  );
}

export function GroupOrders({ group }: GroupProps): JSX.Element | null {
  const ids = group.map(({ id }) => id);
  const order = (directive: Directive | null): void => void send({ type: "set-autopilot", creatures: ids, directive });
  function aim(kind: "attack" | "move"): void {
    pendingOrder.value = { kind, creatures: ids };
    closeDialog();
  }
  if (!scene.value.fight) return null;
  return (
    <div class="group-orders">
      <button type="button" onClick={() => aim("attack")}>
        Attack…
      </button>
      <button type="button" onClick={() => aim("move")}>
        Move to…
      </button>
      <button type="button" onClick={() => order({ kind: "hold" })}>
        Hold
      </button>
      <button type="button" disabled={group.every(({ pilot }) => !pilot.directive)} onClick={() => order(null)}>
        At will
      </button>
    </div>
  );
}
