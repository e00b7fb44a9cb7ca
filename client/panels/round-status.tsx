import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { hasHadItsShare } from "../../shared/combat/fair-share.ts";
import { lookUp } from "../../shared/model/basics.ts";
import { listed } from "../../shared/model/words.ts";
import { waitCountdown } from "../../shared/view/project.ts";
import { waitsForMe } from "../table/attention.ts";
import { selected } from "../table/screen.ts";
import { isGm, scene, send, view } from "../table/session.ts";
import { CountdownRing } from "./countdown.tsx";
import { ClockFace } from "./weather.tsx";

const MOST_SEGMENTS = 30;

function ActionCount({ used }: { used: number }): JSX.Element {
  const { limit, held } = view.value.round;
  const segments = Math.min(limit, MOST_SEGMENTS);
  const stateOf = (segment: number): string => {
    const action = (segment * limit) / segments;
    return action < used ? "used" : action >= limit - held ? "held" : "";
  };
  const label = `${used} of ${limit} actions used${held > 0 ? `, ${held} held for those who have not acted` : ""}`;
  return (
    <span
      class="action-count"
      role="img"
      aria-label={label}
      title={`The round ends when its actions run out. ${label}.`}
    >
      {Array.from({ length: segments }, (_, segment) => (
        <i key={segment} class={stateOf(segment)} />
      ))}
      <small>
        {used}/{limit}
      </small>
    </span>
  );
}

export const namesWaitedFor = computed(() => {
  const { round, creatures } = view.value;
  const names = round.waitingFor.flatMap((id) => lookUp(creatures, id)?.name ?? []);
  return round.waitingForGm ? [...names, "the GM"] : names;
});

/** A player for whom one of them is held would take these words to mean "wait". */
function areTheRestHeld(used: number): boolean {
  const { limit, held } = view.value.round;
  const free = limit - used - held;
  if (used === 0 || held === 0 || free > 0) return false;
  return isGm.value || !selected.value || hasHadItsShare(view.value, selected.value, free);
}

function Situation({ used }: { used: number }): JSX.Element {
  const { resolving, creatures, paused } = view.value;
  const names = namesWaitedFor.value;
  if (paused) return <span class="situation">Paused</span>;
  if (resolving) {
    const actor = lookUp(creatures, resolving.actor);
    return <span class="situation">{actor ? `${actor.name}: ${resolving.action}` : "Something is happening"}</span>;
  }
  if (names.length === 0)
    return <span class="situation">{areTheRestHeld(used) ? "The rest are held" : "Anyone may act"}</span>;
  const waiting = `Waiting for ${listed(names)}`;
  return (
    <span class={waitsForMe.value ? "situation called" : "situation"} title={waiting}>
      <CountdownRing name={waitCountdown(scene.value)} />
      <span>{waitsForMe.value ? "Act or pass" : waiting}</span>
    </span>
  );
}

export const isRunningOutOnMe = computed(() => {
  const { countdowns, paused, resolving } = view.value;
  return waitsForMe.value && !paused && !resolving && lookUp(countdowns, waitCountdown(scene.value)) !== undefined;
});

/** The top bar is dimmed behind a dialog, and its countdown runs all the same. */
export function WaitInDialog(): JSX.Element | null {
  if (!isRunningOutOnMe.value) return null;
  return (
    <div class="prompts panel">
      <div class="prompt" role="status">
        <p>The round waits for you, and goes on when this runs out.</p>
        <CountdownRing name={waitCountdown(scene.value)} />
        {isGm.value && (
          <button type="button" onClick={() => void send({ type: "pause", paused: true })}>
            Pause the table
          </button>
        )}
      </div>
    </div>
  );
}

export function RoundStatus(): JSX.Element {
  const { fight } = scene.value;
  return (
    <section class="round-status" aria-label="Round">
      <strong>{fight ? `Round ${fight.round}` : "No fight"}</strong>
      {fight && <ActionCount used={fight.actions} />}
      {fight ? <Situation used={fight.actions} /> : <span class="situation">Nothing costs TP</span>}
      <ClockFace />
    </section>
  );
}
