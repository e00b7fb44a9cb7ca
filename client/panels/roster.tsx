import type { JSX } from "preact";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { actsByItself } from "../../shared/autopilot/piloting.ts";
import { has, incapacity } from "../../shared/creature/conditions.ts";
import { waitingOf } from "../../shared/engine/queue.ts";
import { type Creature, PARTY } from "../../shared/model/creature.ts";
import { playerOf } from "../../shared/model/table.ts";
import { titled } from "../../shared/model/words.ts";
import { MATERIAL_PLANE } from "../../shared/model/world.ts";
import { pilotLabel } from "../autopilot/advice.ts";
import { bringIntoView, isOnScreen } from "../board/camera.ts";
import { toggleSheet } from "../table/over-prompt.ts";
import { chooseTool, dialog, select, selected } from "../table/screen.ts";
import { creatures, iPlay, isGm, mySeat, scene, view } from "../table/session.ts";
import { ConditionTags, HealthMeter, healthText, Meter, Portrait, TimePoints } from "../ui/creature-bits.tsx";
import { Icon } from "../ui/icon.tsx";

function pick(creature: Creature): void {
  const wasLost = !isOnScreen(creature.at);
  bringIntoView([creature.at], 2);
  // Whoever is looking for their own creature wants the map, which a sheet would cover.
  if (wasLost && creature === selected.value && !isGm.value) return;
  if (iPlay(creature) && creature !== selected.value) {
    chooseTool("play");
    select(creature.id);
  } else {
    toggleSheet(creature.id);
  }
}

function StateTags({ creature }: { creature: Creature }): JSX.Element {
  const waiting = waitingOf(scene.value, creature.id);
  const player = playerOf(view.value, creature);
  return (
    <span class="tags">
      {player && !view.value.online.includes(player.id) && (
        <span class="tag bad absent">
          <span>{player.name}</span> is offline
        </span>
      )}
      {(isGm.value || actsByItself(creature)) && pilotLabel(creature) && (
        <span class="tag lit">{pilotLabel(creature)}</span>
      )}
      {creature.hidden && <span class="tag">hidden</span>}
      {creature.plane !== MATERIAL_PLANE && <span class="tag lit">{creature.plane}</span>}
      {creature.sneak && (
        <span class="tag">{creature.sneak.noticedBy.length > 0 ? "sneaking, noticed" : "sneaking"}</span>
      )}
      {scene.value.fight && !creature.inFight && !has(creature, "dead") && <span class="tag">not in the fight</span>}
      {creature.passed && <span class="tag">passed</span>}
      {waiting && <span class="tag lit">{actionNamed(waiting.order.action).name} waits</span>}
      <ConditionTags creature={creature} />
    </span>
  );
}

function RosterRow({ creature }: { creature: Creature }): JSX.Element {
  const player = playerOf(view.value, creature);
  const isDead = has(creature, "dead");
  return (
    <li data-creature={creature.name}>
      <button
        type="button"
        class={incapacity(creature) || creature.hidden ? "roster-row faded" : "roster-row"}
        aria-pressed={creature === selected.value}
        onClick={() => pick(creature)}
      >
        <Portrait {...creature} />
        <span class="vitals">
          <span class="line">
            <strong>{creature.name}</strong>
            {player && <small class="player">{player.name}</small>}
            {!isDead && <small class="hp">{healthText(creature)}</small>}
          </span>
          <HealthMeter creature={creature} />
          <span class="line">
            {creature.inFight && <TimePoints creature={creature} />}
            {!creature.veiled && !isDead && (
              <span class="sp" title={`${creature.sp} of ${creature.maxSp} SP`}>
                <Meter value={creature.sp} most={creature.maxSp} colour="var(--stamina)" />
                <small>{creature.sp} SP</small>
              </span>
            )}
          </span>
          <StateTags creature={creature} />
        </span>
      </button>
    </li>
  );
}

/** The dead of an earlier fight go last. Those who die in this one keep their place, so that no row moves under a click. */
function isLeftOver(creature: Creature): number {
  return Number(has(creature, "dead") && !creature.inFight);
}

export function Roster({
  lists = () => true,
  place = "left-panel",
}: {
  lists?(side: string): boolean;
  place?: string;
}): JSX.Element | null {
  // By name, so that every screen has the same order whenever each creature came into its view.
  const all = creatures.value
    .filter(({ side }) => lists(side))
    .toSorted((a, b) => isLeftOver(a) - isLeftOver(b) || a.name.localeCompare(b.name, undefined, { numeric: true }));
  const sides = [...new Set([mySeat.value?.side ?? PARTY, PARTY, ...all.map(({ side }) => side)])].filter((side) =>
    all.some((each) => each.side === side),
  );
  if (all.length === 0 && (creatures.value.length > 0 || !lists(PARTY))) return null;
  return (
    <aside class={`${place} roster panel`} aria-label="Roster">
      {all.length === 0 && <h2>Nobody is on the map yet</h2>}
      {sides.map((side) => (
        <section key={side}>
          <div class="side-head">
            <h2>{titled(side)}</h2>
            {isGm.value && (
              <button type="button" class="quiet" aria-label="Autopilot" onClick={() => (dialog.value = "autopilot")}>
                <Icon name="bot" />
                <span>Autopilot</span>
              </button>
            )}
          </div>
          <ul>
            {all.map((creature) => creature.side === side && <RosterRow key={creature.id} creature={creature} />)}
          </ul>
        </section>
      ))}
    </aside>
  );
}
