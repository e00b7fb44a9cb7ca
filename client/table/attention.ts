import { computed, effect, signal } from "@preact/signals";
import { lookUp } from "../../shared/model/basics.ts";
import { recall, remember } from "../net/remembered.ts";
import { myPrompts, scenesCalling } from "./prompts.ts";
import { iPlay, isGm, view } from "./session.ts";

export const muted = signal(recall("muted", false));

export function toggleMute(): void {
  muted.value = !muted.value;
  remember("muted", muted.value);
}

export const waitsForMe = computed(() => {
  const { round, creatures } = view.value;
  if (isGm.value) return round.waitingForGm;
  return round.waitingFor.flatMap((id) => lookUp(creatures, id) ?? []).some(iPlay);
});

let audio: AudioContext | undefined;

function chime(pitches: readonly number[]): void {
  // Browsers allow no sound until the page has been touched.
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [index, pitch] of pitches.entries()) {
    const start = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { frequency: pitch, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}

/** Calls a player back from another window, by a sound and the tab's title. */
export function watchForPrompts(): () => void {
  let known: readonly string[] = [];
  let wasWaitedFor = false;
  return effect(() => {
    const ids = [...myPrompts.value, ...scenesCalling("react")].map(({ id }) => id);
    const isWaitedFor = waitsForMe.value || scenesCalling("act").length > 0;
    if (ids.some((id) => !known.includes(id))) chime([660, 880]);
    else if (isWaitedFor && !wasWaitedFor) chime([520]);
    known = ids;
    wasWaitedFor = isWaitedFor;
    const call = ids.length > 0 ? "● React! " : isWaitedFor ? "● Your move. " : "";
    document.title = `${call}${view.value.name} · Metanoia Table`;
  });
}
