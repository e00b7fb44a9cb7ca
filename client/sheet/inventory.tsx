import type { JSX } from "preact";
import { contentOf } from "../../shared/content/starter.ts";
import { isBroken } from "../../shared/creature/gear.ts";
import { readiedItem } from "../../shared/creature/inventory.ts";
import { type Item, type ItemDesign, SLOTS, USUAL_ITEM_HP } from "../../shared/model/item.ts";
import { titled } from "../../shared/model/words.ts";
import { ItemForm, MaterialsForm } from "../library/forms.tsx";
import { itemSummary } from "../library/summaries.ts";
import { randomId } from "../net/api.ts";
import { view } from "../table/session.ts";
import { Load } from "../ui/creature-bits.tsx";
import { named } from "../ui/fields.tsx";
import { Adder, Form, type FormFields } from "../ui/form.tsx";
import { IconButton } from "../ui/icon.tsx";
import { edit, mayEdit, type SheetProps } from "./editing.ts";

function ItemRow({ creature, item }: SheetProps & { item: Item }): JSX.Element {
  const replace = (...by: Item[]): Promise<boolean> =>
    edit(creature, { items: creature.items.flatMap((each) => (each.id === item.id ? by : [each])) });
  // What has only now been given a magazine starts with it full, as a new gun does.
  const redesign = (next: Item): Promise<boolean> =>
    replace(item.weapon?.capacity ? next : { ...next, loaded: next.weapon?.capacity ?? 0 });
  const heading = (
    <span>
      <strong>{item.quantity > 1 ? `${item.quantity} × ${item.name}` : item.name}</strong>{" "}
      <span class="tag">{titled(item.slot)}</span> {item.depleted && <span class="tag bad">depleted</span>}{" "}
      {item.hp < item.maxHp && <span class="tag bad">{isBroken(item) ? "broken" : `${item.hp}/${item.maxHp} HP`}</span>}
      <small>{itemSummary(item)}</small>
    </span>
  );
  if (!mayEdit(creature)) return <li class="item">{heading}</li>;
  const fields: FormFields<Item> = {
    slot: ["Carried", named(SLOTS)],
    quantity: "Quantity",
    hp: "HP left",
    ...(item.weapon?.capacity && { loaded: "Loaded", depleted: "Depleted" }),
  };
  return (
    <li class="item">
      <details>
        <summary>{heading}</summary>
        <Form value={item} fields={fields} onChange={replace} />
        <ItemForm design={item} onChange={redesign} />
        <IconButton icon="trash" label={`Remove ${item.name}`} worded onClick={() => void replace()} />
      </details>
    </li>
  );
}

const OWN_ITEM: ItemDesign = { name: "Something of your own", weight: 0, maxHp: USUAL_ITEM_HP };

export function Inventory({ creature }: SheetProps): JSX.Element {
  const options = [...contentOf(view.value).items, OWN_ITEM].map((design) => [design, design.name] as const);
  return (
    <section>
      <h3>
        Gear
        {!creature.veiled && <Load creature={creature} />}
      </h3>
      <ul>
        {creature.items.map((item) => (
          <ItemRow key={item.id} creature={creature} item={item} />
        ))}
      </ul>
      {mayEdit(creature) && (
        <Adder
          label="Add an item"
          options={options}
          onAdd={(design) => edit(creature, { items: [...creature.items, readiedItem(creature, randomId(), design)] })}
        />
      )}
    </section>
  );
}

export function Materials({ creature }: SheetProps): JSX.Element {
  return (
    <section>
      <h3>Materials</h3>
      <MaterialsForm
        design={creature.materials}
        disabled={!mayEdit(creature)}
        onChange={(materials) => edit(creature, { materials })}
      />
    </section>
  );
}
