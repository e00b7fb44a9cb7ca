import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { has } from "../../shared/creature/conditions.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { counted } from "../../shared/model/words.ts";
import { closeDialog } from "../table/screen.ts";
import { creatures, send } from "../table/session.ts";
import { CheckField } from "../ui/fields.tsx";
import { Dialog } from "./dialog.tsx";
import { Setting } from "./settings.tsx";

export function StartFightDialog(): JSX.Element {
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const living = creatures.value.filter((creature) => !has(creature, "dead"));
  const isIn = (creature: Creature): boolean => choices[creature.id] ?? !creature.hidden;
  const fighters = living.filter(isIn).map(({ id }) => id);
  async function start(): Promise<void> {
    if (await send({ type: "start-fight", creatures: fighters })) closeDialog();
  }
  return (
    <Dialog title="Who is in the fight?" wide>
      {living.length === 0 && <p class="dim">Nobody is on the map yet. Add creatures with the tool on the left.</p>}
      <div class="fields wide">
        {living.map((creature) => (
          <CheckField
            key={creature.id}
            label={creature.hidden ? `${creature.name} (hidden)` : creature.name}
            value={isIn(creature)}
            onCommit={(value) => setChoices({ ...choices, [creature.id]: value })}
          />
        ))}
      </div>
      <Setting name="saveDc" />
      <footer>
        <button type="button" class="primary" disabled={fighters.length === 0} onClick={() => void start()}>
          Start with {counted(fighters.length, "creature")}
        </button>
      </footer>
    </Dialog>
  );
}
