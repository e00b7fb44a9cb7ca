import type { JSX } from "preact";
import { canRunOut, has } from "../../shared/creature/conditions.ts";
import { keysOf } from "../../shared/model/basics.ts";
import { CONDITIONS, type Condition } from "../../shared/model/conditions.ts";
import { STANCES } from "../../shared/model/creature.ts";
import { isGm } from "../table/session.ts";
import { NumberField, named, SelectField } from "../ui/fields.tsx";
import { Adder } from "../ui/form.tsx";
import { GameIcon, IconButton } from "../ui/icon.tsx";
import { edit, type SheetProps } from "./editing.ts";

function ConditionRow({ creature, condition }: SheetProps & { condition: Condition }): JSX.Element {
  const { label, icon, effect } = CONDITIONS[condition.name];
  const replace = (...by: Condition[]): Promise<boolean> =>
    edit(creature, { conditions: creature.conditions.flatMap((each) => (each === condition ? by : each)) });
  const { rounds = 0, ...lasting } = condition;
  const hurts = condition.name === "burning" || condition.name === "gashed";
  const setRounds = (to: number): unknown => replace(to === 0 ? lasting : { ...lasting, rounds: to });
  return (
    <li class="condition">
      <GameIcon name={icon} />
      <span>
        <strong>{label}</strong>
        <small>{effect}</small>
      </span>
      {((isGm.value && canRunOut(condition.name)) || rounds > 0) && (
        <NumberField
          label="Rounds"
          hint="0 lasts until it is removed"
          value={rounds}
          disabled={!isGm.value}
          onCommit={setRounds}
        />
      )}
      {isGm.value && hurts && (
        <NumberField
          label="Damage"
          value={condition.amount ?? 0}
          onCommit={(amount) => replace({ ...condition, amount })}
        />
      )}
      {isGm.value && <IconButton icon="x" label={`Remove ${label}`} onClick={() => void replace()} />}
    </li>
  );
}

export function Conditions({ creature }: SheetProps): JSX.Element {
  const addable = keysOf(CONDITIONS).filter((name) => !has(creature, name));
  const options = addable.map((name) => [name, CONDITIONS[name].label] as const);
  return (
    <section>
      <ul>
        {creature.conditions.map((condition) => (
          <ConditionRow key={condition.name} creature={creature} condition={condition} />
        ))}
      </ul>
      {isGm.value && (
        <div class="fields wide">
          <Adder
            label="Add a condition"
            options={options}
            onAdd={(name) => edit(creature, { conditions: [...creature.conditions, { name }] })}
          />
          <SelectField
            label="Stance"
            value={creature.stance}
            options={named(STANCES)}
            onCommit={(stance) => edit(creature, { stance })}
          />
        </div>
      )}
    </section>
  );
}
