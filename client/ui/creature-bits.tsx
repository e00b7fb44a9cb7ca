import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { has } from "../../shared/creature/conditions.ts";
import { capacity, isOverloaded, load, maxTp } from "../../shared/creature/stats.ts";
import { isStranded } from "../../shared/environment/footing.ts";
import type { Id } from "../../shared/model/basics.ts";
import { CONDITIONS } from "../../shared/model/conditions.ts";
import { type Creature, PARTY } from "../../shared/model/creature.ts";
import { counted } from "../../shared/model/words.ts";
import { healthOf } from "../../shared/view/veil.ts";
import { pictureUrl } from "../maps/pictures.ts";
import { creatures, view } from "../table/session.ts";
import { healthColour, sideColour } from "./colours.ts";
import { GameIcon } from "./icon.tsx";

/** Round for the party and squared for everyone else, as on the map, so that sides differ by more than colour. */
export function Portrait({
  icon,
  side,
  portrait,
}: Pick<Creature, "icon" | "side"> & { portrait?: Id | null }): JSX.Element {
  const url = pictureUrl(portrait);
  return (
    <span class={side === PARTY ? "portrait round" : "portrait"} style={{ color: sideColour(side) }}>
      {url ? <img src={url} alt="" draggable={false} /> : <GameIcon name={icon} />}
    </span>
  );
}

export function Meter({ value, most, colour }: { value: number; most: number; colour: string }): JSX.Element {
  return (
    <span class="meter">
      <span style={{ width: `${Math.min(100, (100 * value) / (most || 1))}%`, background: colour }} />
    </span>
  );
}

export function HealthMeter({ creature: { hp, maxHp } }: { creature: Creature }): JSX.Element {
  return <Meter value={hp} most={maxHp} colour={healthColour(hp / maxHp)} />;
}

export function healthText(creature: Creature): string {
  return creature.veiled ? healthOf(creature).label : `${creature.hp}/${creature.maxHp}`;
}

const MOST_PIPS = 8;

export function TimePoints({ creature }: { creature: Creature }): JSX.Element {
  const tp = has(creature, "dead") ? 0 : creature.tp;
  const count = Math.max(maxTp(creature), Math.ceil(tp));
  const fill = (pip: number): string => (tp >= pip + 1 ? "full" : tp > pip ? "half" : "");
  return (
    <span class="pips" role="img" aria-label={`${tp} TP`} title={`${tp} of ${maxTp(creature)} Time Points`}>
      {count > MOST_PIPS ? `${tp} TP` : Array.from({ length: count }, (_, pip) => <i key={pip} class={fill(pip)} />)}
    </span>
  );
}

/** As text, so that tags are drawn again only when it changes. Whether another side's creature has thrust is not known. */
const strandedIds = computed(() =>
  creatures.value
    .filter((each) => !each.veiled && !has(each, "dead") && isStranded(view.value, each))
    .map(({ id }) => id)
    .join(" "),
);

export function ConditionTags({ creature }: { creature: Creature }): JSX.Element {
  return (
    <>
      {creature.stance !== "standing" && !has(creature, "dead") && <span class="tag">{creature.stance}</span>}
      {creature.breath !== null && (
        <span class="tag bad">
          {creature.breath > 0 ? `breath: ${counted(creature.breath, "round")}` : "suffocating"}
        </span>
      )}
      {creature.fall && <span class="tag bad">falling, {creature.altitude} m to go</span>}
      {strandedIds.value.split(" ").includes(creature.id) && <span class="tag bad">stranded</span>}
      {creature.longAction && (
        <span class="tag lit">
          {actionNamed(creature.longAction.order.action).name}: {creature.longAction.paid}/{creature.longAction.tp} TP
        </span>
      )}
      {creature.conditions.map(({ name, rounds, source }) => (
        <span key={`${name}${source}`} class="tag bad" title={CONDITIONS[name].effect}>
          <GameIcon name={CONDITIONS[name].icon} />
          {CONDITIONS[name].label}
          {rounds !== undefined && `, ${counted(rounds, "round")}`}
        </span>
      ))}
    </>
  );
}

export function Load({ creature }: { creature: Creature }): JSX.Element {
  const overloaded = isOverloaded(view.value, creature);
  return (
    <small class={overloaded ? "problem" : ""}>
      {load(view.value, creature)} of {capacity(creature)} kg{overloaded && ": half speed, no Agility to Dodge"}
    </small>
  );
}
