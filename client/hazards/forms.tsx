import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { casualtiesOf } from "../../shared/environment/forecast.ts";
import { lookUp, sameData } from "../../shared/model/basics.ts";
import { INFLICTABLE } from "../../shared/model/conditions.ts";
import { PARTY } from "../../shared/model/creature.ts";
import { isDoor } from "../../shared/model/scene.ts";
import type { HazardPlan } from "../../shared/model/surroundings.ts";
import { titled } from "../../shared/model/words.ts";
import { MATERIAL_PLANE } from "../../shared/model/world.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { ABILITIES, conditionOptions } from "../library/forms.tsx";
import { notify } from "../table/notice.ts";
import { closeDialog } from "../table/screen.ts";
import { scene, send, view } from "../table/session.ts";
import { type Draft, draft, planOf, saveDraft } from "../tools/hazard.ts";
import { doubleClickGuard } from "../ui/double-clicks.ts";
import type { Option } from "../ui/fields.tsx";
import { Form, type FormFields } from "../ui/form.tsx";
import { IconButton } from "../ui/icon.tsx";
import { planeOptions } from "../world/plane-options.ts";
import { LayerFields } from "./layer-fields.tsx";

export const WHEN: readonly Option<HazardPlan["when"]>[] = [
  ["button", "At my button"],
  ["now", "Now"],
  ["round", "At round N"],
  ["every", "Every N rounds"],
  ["enter", "On entering"],
  ["door", "When a door opens"],
];

/** Firing can take two intents, and a press between them would save a twin. */
const once = doubleClickGuard();

async function save(saved: Draft, keepsTimer = false): Promise<void> {
  if (await saveDraft(saved, keepsTimer)) closeDialog();
}

function RemoveButton({
  id,
  type,
}: {
  id: string | undefined;
  type: "remove-hazard" | "remove-zone";
}): JSX.Element | null {
  if (!id) return null;
  return (
    <IconButton icon="trash" label="Remove" class="" worded onClick={() => void send({ type, id }).then(closeDialog)} />
  );
}

interface CasualtiesProps {
  readonly casualties: ReturnType<typeof casualtiesOf>;
}

/** The list may be scrolled out of sight while the button that fires stays in view. */
function CasualtyCount({ casualties }: CasualtiesProps): JSX.Element | null {
  if (casualties.length === 0) return null;
  const ours = casualties.filter(({ creature }) => creature.side === PARTY).length;
  const share = ours === casualties.length ? " of the party" : `, including ${ours} of the party`;
  return (
    <span class="caution casualty-count">
      Hits {casualties.length}
      {ours > 0 && share}
    </span>
  );
}

function Casualties({ casualties }: CasualtiesProps): JSX.Element {
  return (
    <section class="casualties warning" aria-label="Who it would hit">
      <b>{casualties.length === 0 ? "Fired now, it would harm nobody." : "Fired now, it would hit:"}</b>
      {casualties.map(({ creature, damage: [least, most], worst }) => (
        <p key={creature.id}>
          <b>{creature.name}:</b>{" "}
          {[most > 0 && `${least === most ? most : `${least}–${most}`} HP`, ...worst].filter(Boolean).join(", ")}
        </p>
      ))}
    </section>
  );
}

/** Its door may have been erased, walled up or rebuilt. */
export function hasLostDoor({ when, door }: HazardPlan): boolean {
  const wall = lookUp(scene.value.walls, door);
  return when === "door" && door !== null && !(wall && isDoor(wall));
}

function timingFields(plan: HazardPlan): FormFields<HazardPlan> {
  const { when, door } = plan;
  const doors = Object.entries(scene.value.walls).flatMap(([id, wall]): Option<string>[] =>
    isDoor(wall) ? [[id, `${titled(wall.kind)} at ${wall.from.map((part) => +part.toFixed(1)).join(", ")}`]] : [],
  );
  if (door && hasLostDoor(plan)) doors.push([door, "A door that is gone"]);
  const isScheduled = when === "round" || when === "every";
  return {
    name: "Name",
    when: ["When", WHEN],
    ...(isScheduled ? { round: "N" } : { delay: "Delay" }),
    ...(when === "door" && { door: ["Which door", [[null, "Any that it touches"], ...doors]] }),
    warning: "Warning for players",
    times: "Times (0: ∞)",
  };
}

const HARM: FormFields<HazardPlan> = {
  damage: "Damage",
  die: "Die",
  fire: "It is fire",
  save: ["Save", [[null, "None"], ...ABILITIES]],
  dc: "DC",
  condition: ["Condition", conditionOptions(INFLICTABLE)],
  rounds: "Rounds",
  push: "Push (− pulls)",
};

const UPHEAVAL: FormFields<HazardPlan> = {
  flood: "Flood (m)",
  spread: "Spread",
  collapse: "Collapses the floor",
  breach: "Breaches walls",
};

/** "Every N rounds" would be no use just once, so choosing it lifts that limit. Passing over it changes nothing. */
function useTimes(): (was: HazardPlan, now: HazardPlan) => number {
  const hasLifted = useRef(false);
  return (was, { when, times }) => {
    if (when === was.when) return times;
    const putsBack = hasLifted.current && times === 0;
    hasLifted.current = when === "every" && times === 1;
    return hasLifted.current ? 0 : putsBack ? 1 : times;
  };
}

/** One that is on the map looks the same after its form is shut, whether or not that was saved. */
function shutForm(name: string, isEdited: (now: Draft) => boolean): void {
  // A field gives up what was typed in it only when it is left.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  closeDialog();
  const now = draft.peek();
  if (now?.id && isEdited(now)) notify(`Your changes to ${name} were not saved.`);
}

export function HazardDialog(): JSX.Element | null {
  const timesAfter = useTimes();
  const open = draft.value;
  const began = useRef({ draft: open, fired: scene.value.hazards.find(({ id }) => id === open?.id)?.fired }).current;
  if (!open || !("hazard" in open)) return null;
  const { id } = open;
  const armed = scene.value.hazards.find((each) => each.id === id);
  // A fire goes on spreading while its form is open.
  const hazard = { ...open.hazard, shape: armed?.shape ?? open.hazard.shape };
  const set = (to: HazardPlan): void => {
    draft.value = { ...open, hazard: { ...to, times: timesAfter(hazard, to) } };
  };
  const isCounting = armed !== undefined && armed.dueAt !== null;
  const runsOn = isCounting && hazard.when === armed.when && hazard.round === armed.round;
  const waits = runsOn || hazard.when !== "now";
  const casualties = casualtiesOf(view.value, hazard, runsOn ? armed.quarry : null);
  /** One that is on the map already, or could fire again, keeps its trigger. */
  async function fire(): Promise<void> {
    const isOneOff = hazard.when === "now" || (!armed && (hazard.when === "button" || hazard.times === 1));
    if (isOneOff && !runsOn)
      return await save({
        id,
        hazard: { ...hazard, when: "now", delay: isCounting || hazard.when === "every" ? 0 : hazard.delay },
      });
    const isSaved = (armed && sameData(planOf(armed), hazard)) || (await saveDraft({ id, hazard }, runsOn));
    const placed = isSaved && (armed ?? scene.value.hazards.findLast(({ name }) => name === hazard.name));
    if (placed && (await send({ type: "fire-hazard", id: placed.id }))) closeDialog();
  }
  return (
    <Dialog title={hazard.name} wide onClose={() => shutForm(hazard.name, (now) => !sameData(now, began.draft))}>
      {armed && armed.fired > (began.fired ?? 0) && (
        <p class="warning">It has fired since you opened this, as it was then.</p>
      )}
      <Form value={hazard} fields={timingFields(hazard)} onChange={set} />
      {hazard.delay > 0 && !scene.value.fight && (
        <p class="dim">Outside a fight, a delay runs only when you advance the clock. With none, it strikes at once.</p>
      )}
      <h3>What it does to creatures</h3>
      <Form value={hazard} fields={HARM} onChange={set} />
      <h3>What it does to the map</h3>
      <LayerFields layers={hazard.layers} onChange={(layers) => set({ ...hazard, layers })} />
      <Form value={hazard} fields={UPHEAVAL} onChange={set} />
      <Casualties casualties={casualties} />
      <footer>
        <CasualtyCount casualties={casualties} />
        <RemoveButton id={id} type="remove-hazard" />
        <button type="button" class={waits ? "acts" : "primary"} onClick={() => void once("fire", fire)}>
          {hazard.delay > 0 && !isCounting && hazard.when !== "every" ? "Start its countdown" : "Fire now"}
        </button>
        {waits && (
          <button type="button" class="primary" onClick={() => void save({ id, hazard }, runsOn)}>
            {runsOn ? "Save" : "Arm it"}
          </button>
        )}
      </footer>
    </Dialog>
  );
}

export function ZoneDialog(): JSX.Element | null {
  const open = draft.value;
  const began = useRef(open).current;
  const hidden = scene.value.zones.find(({ id }) => id === open?.id)?.hidden;
  // Someone may come upon it while its form is open, and saving must not hide it again.
  useEffect(() => {
    const now = draft.peek();
    if (now && "zone" in now && hidden !== undefined) draft.value = { ...now, zone: { ...now.zone, hidden } };
  }, [hidden]);
  if (!open || !("zone" in open)) return null;
  const { id, zone } = open;
  const filledIn = (each: Draft | null): object | null =>
    each && "zone" in each ? { plane: MATERIAL_PLANE, ...each.zone } : null;
  const isEdited = (now: Draft): boolean => !sameData(filledIn(now), { ...filledIn(began), hidden });
  return (
    <Dialog title={zone.name} wide onClose={() => shutForm(zone.name, isEdited)}>
      <p class="dim">While it is on, a zone lies over the paint, the weather and any zone made before it.</p>
      <Form
        value={{ plane: MATERIAL_PLANE, ...zone }}
        fields={{ name: "Name", on: "On", hidden: "Hidden until met", plane: ["Plane", planeOptions()] }}
        onChange={(to) => (draft.value = { ...open, zone: to })}
      />
      <LayerFields layers={zone.layers} onChange={(layers) => (draft.value = { ...open, zone: { ...zone, layers } })} />
      <footer>
        <RemoveButton id={id} type="remove-zone" />
        <button type="button" class="primary" onClick={() => void save(open)}>
          Save
        </button>
      </footer>
    </Dialog>
  );
}
