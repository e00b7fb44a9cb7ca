import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { lookUp } from "../../shared/model/basics.ts";
import { listed } from "../../shared/model/words.ts";
import { waitCountdown } from "../../shared/view/project.ts";
import { waitsForMe } from "../table/attention.ts";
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

function Situation(): JSX.Element {
  const { round, resolving, creatures, paused } = view.value;
  const names = round.waitingFor.flatMap((id) => lookUp(creatures, id)?.name ?? []);
  if (round.waitingForGm) names.push("the GM");
  if (paused) return <span class="situation">Paused</span>;
  if (resolving) {
    const actor = lookUp(creatures, resolving.actor);
    return <span class="situation">{actor ? `${actor.name}: ${resolving.action}` : "Something is happening"}</span>;
  }
  if (names.length === 0) return <span class="situation">Anyone may act</span>;
  return (
    <span class={waitsForMe.value ? "situation called" : "situation"}>
      <CountdownRing name={waitCountdown(scene.value)} />
      <span>{waitsForMe.value ? "Act or pass" : `Waiting for ${listed(names)}`}</span>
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
      {fight ? <Situation /> : <span class="situation">Nothing costs TP</span>}
      <ClockFace />
    </section>
  );
}
