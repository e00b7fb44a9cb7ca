import type { JSX } from "preact";
import type { Id } from "../../shared/model/basics.ts";
import { PARTY } from "../../shared/model/creature.ts";
import { creatures } from "../table/session.ts";
import { CheckField } from "./fields.tsx";
export function CreaturePicker({ ids, onChange }: { ids: readonly Id[]; onChange(ids: Id[]): void }): JSX.Element {
  const all = creatures.value;
  return (
    <section>
      <div class="ways">
        {[...new Set(all.map(({ side }) => side))].map((side) => (
          <button
            key={side}
            type="button"
            onClick={() => onChange(all.filter((each) => each.side === side).map(({ id }) => id))}
          >
            All {side}
          </button>
        ))}
      </div>
      <div class="fields wide">
        {all.map(({ id, name, hidden }) => (
          <CheckField
            key={id}
            label={hidden ? `${name} (hidden)` : name}
            value={ids.includes(id)}
            onCommit={(on) => onChange(on ? [...ids, id] : ids.filter((other) => other !== id))}
          />
        ))}
      </div>
    </section>
  );
}

export function partyIds(): Id[] {
  return creatures.value.flatMap(({ id, side, hidden }) => (side === PARTY && !hidden ? id : []));
}
