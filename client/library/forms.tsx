import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { contentOf } from "../../shared/content/starter.ts";
import { RULED_TRAITS } from "../../shared/creature/traits.ts";
import { keysOf, without } from "../../shared/model/basics.ts";
import { CONDITIONS, type ConditionName, INFLICTABLE } from "../../shared/model/conditions.ts";
import { EFFECT_ROLLS, type Effect, NO_EFFECT, type Power } from "../../shared/model/effect.ts";
import {
  DAMAGE_TYPES,
  type ItemDesign,
  PLAIN_ARMOUR,
  PLAIN_WEAPON,
  STUFFS,
  WEAPON_KINDS,
  type Weapon,
} from "../../shared/model/item.ts";
import { MATERIAL_GROUPS, type Materials, type NodeDesign, type Recipe } from "../../shared/model/library.ts";
import { type Ability, SCORES, SKILLS } from "../../shared/model/scores.ts";
import { titled } from "../../shared/model/words.ts";
import { CAMP_GEAR } from "../../shared/world/rest.ts";
import { view } from "../table/session.ts";
import { CheckField, NumberField, named, type Option } from "../ui/fields.tsx";
import { Form, type FormFields } from "../ui/form.tsx";

export interface DesignProps<Design> {
  design: Design;
  onChange(design: Design): unknown;
}

export const ABILITIES: readonly Option<Ability>[] = named([...keysOf(SKILLS), ...SCORES]);

export function conditionOptions(names: readonly ConditionName[]): Option<ConditionName | null>[] {
  return [[null, "None"], ...names.map((name) => [name, CONDITIONS[name].label] as const)];
}

const WEAPON_FIELDS: FormFields<Weapon> = {
  kind: ["Kind", named(WEAPON_KINDS)],
  score: ["Weapon modifier", named(SCORES)],
  damage: "Damage",
  die: "Die",
  range: "Range",
  tp: "TP",
  type: ["Damage type", named(DAMAGE_TYPES)],
  crit: "Critical ×",
  knockback: "Knockback",
  capacity: "Capacity",
  reload: "Reload TP",
  ammunition: "Ammunition item",
  twoHanded: "Two-handed",
};

function EffectForm({
  design,
  onChange,
  rolls,
}: DesignProps<Effect> & { rolls: readonly Effect["roll"][] }): JSX.Element {
  const fields: FormFields<Effect> = {
    range: "Range",
    radius: "Radius",
    roll: ["Attack or save", named(rolls)],
    ...(design.roll !== "none" && { score: [design.roll === "save" ? "DC from" : "Attacks with", named(SCORES)] }),
    ...(design.roll === "save" && { save: ["Saved with", ABILITIES] }),
    damage: "Damage",
    die: "Die",
    fire: "It is fire",
    healing: "Heals HP",
    stamina: "Gives SP",
    condition: ["Condition", conditionOptions(INFLICTABLE)],
    rounds: "Rounds",
  };
  return <Form value={design} fields={fields} onChange={onChange} />;
}

const NO_AGILITY_LIMIT = 100;

export function ItemForm<Design extends ItemDesign>({ design, onChange }: DesignProps<Design>): JSX.Element {
  const { weapon, armour, use } = design;
  // A box that is unticked by mistake brings its figures back when it is ticked again.
  const last = useRef<Pick<ItemDesign, "weapon" | "armour" | "use">>({
    weapon: PLAIN_WEAPON,
    armour: PLAIN_ARMOUR,
    use: NO_EFFECT,
  }).current;
  Object.assign(last, weapon && { weapon }, armour && { armour }, use && { use });
  const set = (part: Partial<ItemDesign>): unknown => onChange({ ...design, ...part });
  return (
    <>
      <Form<ItemDesign>
        value={design}
        fields={{
          name: "Item name",
          weight: "Weight (kg)",
          maxHp: "Item HP",
          stuff: ["Made of", [[undefined, "Other"], ...named(STUFFS)]],
          grants: ["It gives", [[undefined, "Nothing"], ...named([...keysOf(RULED_TRAITS), ...CAMP_GEAR])]],
        }}
        onChange={set}
      />
      <div class="row">
        <CheckField
          label="Part of the body"
          value={!!design.natural}
          onCommit={(on) => set({ natural: on || undefined })}
        />
        <CheckField label="Weapon" value={!!weapon} onCommit={(on) => set({ weapon: on ? last.weapon : undefined })} />
        <CheckField label="Armour" value={!!armour} onCommit={(on) => set({ armour: on ? last.armour : undefined })} />
        <CheckField label="Usable" value={!!use} onCommit={(on) => set({ use: on ? last.use : undefined })} />
      </div>
      {weapon && <p class="dim">As a weapon</p>}
      {weapon && <Form value={weapon} fields={WEAPON_FIELDS} onChange={(to) => set({ weapon: to })} />}
      {armour && (
        <Form
          value={{ maxAgility: NO_AGILITY_LIMIT, ...armour }}
          fields={{ dr: "DR", dt: "Passive DT", block: "Block DT", maxAgility: "Max Agility" }}
          onChange={(to) =>
            set({ armour: { ...to, maxAgility: to.maxAgility === NO_AGILITY_LIMIT ? undefined : to.maxAgility } })
          }
        />
      )}
      {use && <p class="dim">When used</p>}
      {use && <EffectForm design={use} rolls={["none", "save"]} onChange={(to) => set({ use: to })} />}
    </>
  );
}

const POWER_FIELDS: FormFields<Power> = {
  name: "Power name",
  tp: "TP",
  sp: "SP",
  mp: "MP",
  provokes: "Provokes",
  concentration: "Concentration",
  equipped: "Needs a held item",
};

export function PowerForm({ design, onChange }: DesignProps<Power>): JSX.Element {
  return (
    <>
      <Form value={design} fields={POWER_FIELDS} onChange={onChange} />
      <EffectForm design={design.effect} rolls={EFFECT_ROLLS} onChange={(effect) => onChange({ ...design, effect })} />
    </>
  );
}

/** The five groups, every node's special material, and whatever else is already listed. */
export function MaterialsForm({
  design,
  onChange,
  disabled,
}: DesignProps<Materials> & { disabled?: boolean }): JSX.Element {
  const specials = contentOf(view.value).nodes.flatMap(({ special }) => special.toLowerCase() || []);
  const set = (name: string, units: number): unknown =>
    onChange(units === 0 ? without(design, [name]) : { ...design, [name]: units });
  return (
    <div class="fields">
      {[...new Set([...MATERIAL_GROUPS, ...specials, ...Object.keys(design)])].map((name) => (
        <NumberField
          key={name}
          label={titled(name)}
          value={design[name] ?? 0}
          disabled={disabled}
          onCommit={(units) => set(name, units)}
        />
      ))}
    </div>
  );
}

export function RecipeForm({ design, onChange }: DesignProps<Recipe>): JSX.Element {
  const items = contentOf(view.value).items.map(({ name }): Option<string> => [name, name]);
  const fields: FormFields<Recipe> = {
    name: ["Makes", items],
    quantity: "How many",
    dc: "Craft DC",
    tool: ["Tool", [["", "None"], ...items]],
  };
  return (
    <>
      <Form value={design} fields={fields} onChange={onChange} />
      <p class="dim">The materials that it uses up:</p>
      <MaterialsForm design={design.materials} onChange={(materials) => onChange({ ...design, materials })} />
    </>
  );
}

const NODE_FIELDS: FormFields<NodeDesign> = {
  name: "Node name",
  dc: "DC",
  special: "Special material",
  specialDie: "Its die",
  specialGroup: ["It processes into", named(MATERIAL_GROUPS)],
};

export function NodeForm({ design, onChange }: DesignProps<NodeDesign>): JSX.Element {
  const dice = Object.fromEntries(MATERIAL_GROUPS.map((group) => [group, titled(group)]));
  return (
    <>
      <Form value={design} fields={NODE_FIELDS} onChange={onChange} />
      <p class="dim">The die rolled for each group that it has:</p>
      <Form value={design.yields} fields={dice} onChange={(yields) => onChange({ ...design, yields })} />
    </>
  );
}
