import type { JSX } from "preact";
import { ARMOURS, WEAPONS } from "../../shared/content/gear.ts";
import { capacity, load } from "../../shared/creature/stats.ts";
import { type Item, type ItemDesign, newItem, SLOTS } from "../../shared/model/item.ts";
import { titled } from "../../shared/model/words.ts";
import { randomId } from "../net/api.ts";
import { view } from "../table/session.ts";
import { NumberField, named, type Option, SelectField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { edit, mayEdit, type SheetProps } from "./editing.ts";
import { ItemFields, itemSummary } from "./item-fields.tsx";

function ItemRow({ creature, item }: SheetProps & { item: Item }): JSX.Element {
  const replace = (by: Item[]): Promise<boolean> =>
    edit(creature, { items: creature.items.flatMap((each) => (each.id === item.id ? by : [each])) });
  const change = (set: Partial<Item>): Promise<boolean> => replace([{ ...item, ...set }]);
  const heading = (
    <span>
      <strong>{item.name}</strong> <span class="tag">{titled(item.slot)}</span>{" "}
      {item.depleted && <span class="tag bad">depleted</span>}
      <small>{itemSummary(item)}</small>
    </span>
  );
  if (!mayEdit(creature)) return <li class="item">{heading}</li>;
  return (
    <li class="item">
      <details>
        <summary>{heading}</summary>
        <div class="fields">
          <div class="double">
            <SelectField
              label="Carried"
              value={item.slot}
              options={named(SLOTS)}
              onCommit={(slot) => change({ slot })}
            />
          </div>
          {item.weapon?.capacity ? (
            <NumberField
              label="Loaded"
              value={item.loaded}
              onCommit={(loaded) => change({ loaded, depleted: false })}
            />
          ) : null}
          <IconButton icon="trash" label={`Remove ${item.name}`} onClick={() => void replace([])} />
        </div>
        <ItemFields design={item} onChange={change} />
      </details>
    </li>
  );
}

function naturalSlot({ creature }: SheetProps, design: ItemDesign): Item["slot"] {
  const isShield = design.armour && design.armour.block > 0;
  const wanted: Item["slot"][] = design.weapon
    ? ["main-hand", "off-hand"]
    : isShield
      ? ["off-hand"]
      : design.armour
        ? ["worn"]
        : [];
  return wanted.find((slot) => !creature.items.some((item) => item.slot === slot)) ?? "pack";
}

export function Inventory({ creature }: SheetProps): JSX.Element {
  const designs = [...Object.values(WEAPONS), ...Object.values(ARMOURS)];
  const options: Option<ItemDesign | null>[] = [
    [null, "Choose…"],
    ...designs.map((design) => [design, design.name] as const),
  ];
  const add = (design: ItemDesign): unknown =>
    edit(creature, { items: [...creature.items, newItem(randomId(), design, naturalSlot({ creature }, design))] });
  return (
    <section>
      <h3>
        Gear
        {!creature.veiled && (
          <small>
            {load(view.value, creature)} of {capacity(creature)} kg
          </small>
        )}
      </h3>
      <ul>
        {creature.items.map((item) => (
          <ItemRow key={item.id} creature={creature} item={item} />
        ))}
      </ul>
      {mayEdit(creature) && (
        <SelectField label="Add an item" value={null} options={options} onCommit={(design) => design && add(design)} />
      )}
    </section>
  );
}
