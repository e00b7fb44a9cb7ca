import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Id, lookUp } from "../../shared/model/basics.ts";
import { keepsToItsTimeline } from "../../shared/model/table.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { callTable, messageOf } from "../net/api.ts";
import { awaited } from "../scenes/arriving.ts";
import { notify } from "../table/notice.ts";
import { chooseTool, closeDialog } from "../table/screen.ts";
import { entry, lookAt, scene, send, serverTime, view } from "../table/session.ts";
import { useSteps } from "../table/steps.ts";
import { CreaturePicker, partyIds } from "../ui/creature-picker.tsx";
import { oncePerClick } from "../ui/double-clicks.ts";
import type { Option } from "../ui/fields.tsx";
import { NumberField, SelectField } from "../ui/fields.tsx";
import { MessageForm } from "../ui/message-form.tsx";

const UNITS: readonly Option<number>[] = [
  [1, "hours"],
  [24, "days"],
  [365 * 24, "years"],
];

/** Whenever Fork is pressed. */
const PRESENT = Infinity;

function Forking({ travellers }: { travellers: readonly Id[] }): JSX.Element {
  const steps = useSteps() ?? [];
  // A forked timeline was not there at the table's beginning.
  const usual: Option<number> = scene.value.timeline ? [PRESENT, "The present"] : [0, "The very beginning"];
  const [at, setAt] = useState(usual[0]);
  const date = useRef<HTMLInputElement>(null);
  const moments: Option<number>[] = [
    usual,
    ...steps.map(
      (step): Option<number> => [step.at - 1, `${new Date(step.at).toLocaleTimeString()}, before: ${step.label}`],
    ),
  ];
  if (!moments.some(([time]) => time === at)) moments.push([at, new Date(at).toLocaleString()]);
  async function fork(name: string): Promise<void> {
    if (date.current?.validity.badInput) return notify("Finish the date and its time first, or clear them.");
    try {
      const { scene: first } = await callTable<{ scene: Id }>(entry().pass, "timelines", {
        at: at === PRESENT ? Math.round(serverTime()) : at,
        name,
        from: scene.value.timeline ?? undefined,
      });
      if (travellers.length > 0) awaited.value = { party: { creatures: travellers, group: true }, scene: first };
      chooseTool("play");
      closeDialog();
      lookAt(first);
    } catch (error) {
      notify(messageOf(error));
    }
  }
  return (
    <section>
      <h3>Into the past</h3>
      <p class="dim">
        The scenes, creatures and contacts of that moment are copied into a second timeline, and this one is left as it
        is. You then choose where the travellers arrive. To hop between timelines later, bring them across under Scenes.
      </p>
      <div class="fields wide">
        <div class="double">
          <SelectField label="Fork at" value={at} options={moments} onCommit={setAt} />
        </div>
        <label class="field double">
          <span>Or as it was on</span>
          <input
            ref={date}
            type="datetime-local"
            step={1}
            onChange={(event) => setAt(new Date(event.currentTarget.value).getTime() || usual[0])}
          />
        </label>
      </div>
      <MessageForm label="Name the new timeline" button="Fork" unfocused onSend={fork} />
    </section>
  );
}

const jump = oncePerClick(
  async (leap: Fields<"jump-forward">) => (await send({ ...leap, type: "jump-forward" })) && closeDialog(),
);

/** In a forked timeline, the party's past selves are not among them. */
function usualTravellers(): Id[] {
  return partyIds().filter((id) => {
    const creature = lookUp(view.value.creatures, id);
    return !scene.value.timeline || (creature && !keepsToItsTimeline(view.value, creature));
  });
}

export function TimeTravel(): JSX.Element {
  const [ids, setIds] = useState(usualTravellers);
  const [count, setCount] = useState(1);
  const [unit, setUnit] = useState(24);
  return (
    <>
      <h3>Who travels</h3>
      <CreaturePicker ids={ids} onChange={setIds} />
      <Forking travellers={ids} />
      <section>
        <h3>Into the future</h3>
        <p class="dim">The clock runs for everyone else in this scene, and the travellers come back unchanged.</p>
        <div class="row entry-row">
          <NumberField label="How many" value={count} onCommit={setCount} />
          <SelectField label="Of" value={unit} options={UNITS} onCommit={setUnit} />
          <button
            type="button"
            onClick={() => void jump({ creatures: ids, hours: count * unit, from: scene.value.clock })}
          >
            Jump forward
          </button>
        </div>
      </section>
    </>
  );
}
