import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ById } from "../../shared/model/basics.ts";
import { lookUp } from "../../shared/model/basics.ts";
import { isNarrow } from "../table/screen.ts";
import { entry } from "../table/session.ts";
import { isTyping } from "../ui/focus.ts";
import { IconButton } from "../ui/icon.tsx";
import { type Playback, SPEEDS } from "./playback.ts";
import { rewindTable } from "./rewinding.ts";
import { pastDialog } from "./ways-in.tsx";

const MOST_MARKED_ROUNDS = 24;

/** The keys of a video player. A control that has the focus keeps those that it needs. */
export function listenForPlaybackKeys(playback: Playback): () => void {
  // A button that only has the focus because it was clicked must not take Space from Play.
  let clicked: Element | null = null;
  function onPress({ target }: PointerEvent): void {
    clicked = target instanceof Element ? target.closest("button") : null;
  }
  function onKey(event: KeyboardEvent): void {
    if (event.key === "Tab") clicked = null;
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
    if (ctrlKey || metaKey || altKey || isIn("dialog") || (isTyping(event) && !isIn("[type=range]"))) return;
    if (key === " " && isIn("button, summary") && target !== clicked) return;
    const actions: ById<() => void> = {
      " ": () => playback.togglePlay(),
      ArrowLeft: () => playback.step(-1),
      ArrowRight: () => playback.step(1),
      PageUp: () => playback.skip(-1),
      PageDown: () => playback.skip(1),
      Home: () => playback.seek(0),
      End: () => playback.seek(playback.lastStep),
    };
    const action = lookUp(actions, key);
    if (!action) return;
    event.preventDefault();
    action();
  }
  const listening = new AbortController();
  addEventListener("pointerdown", onPress, { signal: listening.signal });
  addEventListener("keydown", onKey, { signal: listening.signal });
  return () => listening.abort();
}

/** The scrubber's marks. By keyboard they are reached with the skip buttons, so they are no tab stops. */
function Milestones({ playback }: { playback: Playback }): JSX.Element {
  const { milestones } = playback.timeline.value;
  return useMemo(() => {
    const rounds = milestones.filter(({ kind }) => kind === "round");
    const stride = Math.ceil(rounds.length / (isNarrow() ? MOST_MARKED_ROUNDS / 2 : MOST_MARKED_ROUNDS));
    const marked = [
      ...rounds.filter((_, index) => index % stride === 0),
      ...milestones.filter(({ kind }) => kind !== "round"),
    ];
    return (
      <div class="milestones">
        {marked.map(({ step, kind, label }, index) => (
          <button
            key={index}
            type="button"
            class={kind}
            tabIndex={-1}
            aria-label={label}
            title={label}
            style={{ left: `${(100 * step) / Math.max(1, playback.lastStep)}%` }}
            onClick={() => playback.seek(step)}
          >
            {kind === "round" ? label.replace("Round ", "") : "×"}
          </button>
        ))}
      </div>
    );
  }, [milestones]);
}

function StepButton({ playback, by }: { playback: Playback; by: 1 | -1 }): JSX.Element {
  const [label, key, chevron] = by > 0 ? ["Step forward", "→", "M9 6l6 6-6 6"] : ["Step back", "←", "M15 6l-6 6 6 6"];
  return (
    <button
      type="button"
      class="square quiet"
      aria-label={label}
      title={`${label} (${key})`}
      onClick={() => playback.step(by)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={chevron} fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" />
      </svg>
    </button>
  );
}

export function Controls({ playback }: { playback: Playback }): JSX.Element {
  const { position, isPlaying, speed, lastStep, moment, timeline } = playback;
  const round = timeline.value.milestones.findLast(({ kind, step }) => kind === "round" && step <= position.value);
  return (
    <section class="playback panel" aria-label="Replay controls">
      <div class="scrubber">
        <Milestones playback={playback} />
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={`Step ${position.value + 1} of ${lastStep + 1}, ${round?.label}`}
          min={0}
          max={lastStep}
          value={position.value}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="transport">
        <IconButton icon="skip-back" label="Previous round or knock-out" onClick={() => playback.skip(-1)} />
        <StepButton playback={playback} by={-1} />
        <IconButton
          icon={isPlaying.value ? "pause" : "play"}
          label={isPlaying.value ? "Pause" : "Play"}
          hint="Play or pause (Space)"
          class="primary"
          onClick={() => playback.togglePlay()}
        />
        <StepButton playback={playback} by={1} />
        <IconButton icon="skip-forward" label="Next round or knock-out" onClick={() => playback.skip(1)} />
        <select
          aria-label="Speed"
          value={speed.value}
          onChange={(event) => (speed.value = Number(event.currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
      </div>
      <small class="whereabouts">
        {position.value + 1} / {lastStep + 1} · {new Date(moment.at).toLocaleTimeString()}
      </small>
      <div class="transport">
        <IconButton
          icon="link"
          label="Link to this moment"
          onClick={() => (pastDialog.value = { kind: "link", moment })}
        />
        <IconButton
          icon="chart-line"
          label="Summary"
          onClick={() => (pastDialog.value = { kind: "summary", ...moment })}
        />
        {entry().access.role === "gm" && (
          <IconButton icon="history" label="Rewind the table to here" onClick={() => void rewindTable(moment)} />
        )}
      </div>
    </section>
  );
}
