import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { couldJoinFight } from "../../shared/intents/scenes.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { counted } from "../../shared/model/words.ts";
import { ForecastPanel } from "../autopilot/forecast-panel.tsx";
import { outsidersInSight } from "../scenes/outsiders.ts";
import { chooseTool, closeDialog } from "../table/screen.ts";
import { creatures, scene, send } from "../table/session.ts";
import { CheckField } from "../ui/fields.tsx";
import { Dialog } from "./dialog.tsx";
import { Setting } from "./settings.tsx";

export function StartFightDialog(): JSX.Element {
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const isRunning = scene.value.fight !== null;
  const living = creatures.value.filter(couldJoinFight);
  // With no fog, whoever is outside a running fight was left out on purpose.
  const usual = isRunning && scene.value.fog === "off" ? [] : outsidersInSight.value;
  const isIn = (creature: Creature): boolean => choices[creature.id] ?? usual.includes(creature);
  const fighters = living.filter(isIn).map(({ id }) => id);
  async function start(): Promise<void> {
    if (!(await send({ type: isRunning ? "reinforce" : "start-fight", creatures: fighters }))) return;
    closeDialog();
    // The next click is meant to play a creature, not to add another.
    chooseTool("play");
  }
  return (
    <Dialog title={isRunning ? "Who joins the fight?" : "Who is in the fight?"} wide>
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
      {!isRunning && <Setting name="saveDc" />}
      {!isRunning && <ForecastPanel fighters={fighters} />}
      <footer>
        <button type="button" class="primary" disabled={fighters.length === 0} onClick={() => void start()}>
          {isRunning ? "Bring in" : "Start with"} {counted(fighters.length, "creature")}
        </button>
      </footer>
    </Dialog>
  );
}
