import type { JSX } from "preact";
import { keysOf } from "../../shared/model/basics.ts";
import { type ItemDesign, WEAPON_KINDS } from "../../shared/model/item.ts";
import { SCORES } from "../../shared/model/scores.ts";
import { titled } from "../../shared/model/words.ts";
import { NumberField, named, SelectField, TextField } from "../ui/fields.tsx";

const WEAPON_NUMBERS = {
  damage: "Damage",
  die: "Die",
  range: "Range",
  tp: "TP",
  crit: "Critical ×",
  capacity: "Capacity",
  reload: "Reload TP",
} as const;
const ARMOUR_NUMBERS = { dr: "DR", dt: "Passive DT", block: "Block DT" } as const;

export function itemSummary({ weapon, armour, weight }: ItemDesign): string {
  const facts = [
    weapon && `${weapon.damage} (d${weapon.die}) + ${titled(weapon.score)} · ${weapon.range} m · ${weapon.tp} TP`,
    armour?.dr && `DR ${armour.dr}%`,
    armour?.dt && `DT ${armour.dt}`,
    armour?.block && `Block +${armour.block}`,
    armour?.maxAgility !== undefined && `Agility up to ${armour.maxAgility}`,
    weight && `${weight} kg`,
  ];
  return facts.filter(Boolean).join(" · ");
}

export function ItemFields({
  design,
  onChange,
}: {
  design: ItemDesign;
  onChange(set: Partial<ItemDesign>): unknown;
}): JSX.Element {
  const { weapon, armour } = design;
  return (
    <div class="fields">
      <div class="double">
        <TextField label="Item name" value={design.name} onCommit={(name) => onChange({ name })} />
      </div>
      <NumberField label="Weight" value={design.weight} onCommit={(weight) => onChange({ weight })} />
      {weapon && (
        <>
          {keysOf(WEAPON_NUMBERS).map((key) => (
            <NumberField
              key={key}
              label={WEAPON_NUMBERS[key]}
              value={weapon[key]}
              onCommit={(value) => onChange({ weapon: { ...weapon, [key]: value } })}
            />
          ))}
          <div class="double">
            <SelectField
              label="Kind"
              value={weapon.kind}
              options={named(WEAPON_KINDS)}
              onCommit={(kind) => onChange({ weapon: { ...weapon, kind } })}
            />
          </div>
          <div class="double">
            <SelectField
              label="Score"
              value={weapon.score}
              options={named(SCORES)}
              onCommit={(score) => onChange({ weapon: { ...weapon, score } })}
            />
          </div>
        </>
      )}
      {armour && (
        <>
          {keysOf(ARMOUR_NUMBERS).map((key) => (
            <NumberField
              key={key}
              label={ARMOUR_NUMBERS[key]}
              value={armour[key]}
              onCommit={(value) => onChange({ armour: { ...armour, [key]: value } })}
            />
          ))}
          <NumberField
            label="Max Agility"
            value={armour.maxAgility ?? 100}
            onCommit={(maxAgility) => onChange({ armour: { ...armour, maxAgility } })}
          />
        </>
      )}
    </div>
  );
}
