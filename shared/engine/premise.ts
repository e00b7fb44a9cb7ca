import type { Scene } from "../model/scene.ts";
import type { Premise } from "../protocol/intents.ts";

/** An order that took longer than this to arrive was not merely racing another. */
const LATE_MS = 3000;

/** A scene at one moment, as its screen shows it. */
interface Situation {
  readonly scene: Scene;
  /** What Undo and Redo would take back or bring back there. */
  readonly undo: string | null;
  readonly redo: string | null;
  /** On the server's clock. */
  readonly now: number;
}

interface Typed {
  readonly type: string;
}

const OF_THE_MOMENT: readonly string[] = ["declare", "move-party", "pass", "end-round", "undo", "redo"];

/** What is sent with an intent whose meaning depends on when it arrives. */
export function premiseOf({ type }: Typed, situation: Situation): Premise | undefined {
  if (!OF_THE_MOMENT.includes(type)) return undefined;
  const { scene, now } = situation;
  return {
    scene: scene.id,
    at: Math.round(now),
    round: scene.fight?.round ?? null,
    actions: scene.fight?.totalActions ?? 0,
    step: type === "undo" || type === "redo" ? situation[type] : null,
  };
}

/** Half an emoji in a name does not come back over the wire as it went, and must not bar Undo for good. */
function legible(label: string | null): string | undefined {
  return label?.replaceAll(/[\p{Surrogate}\uFFFD]/gu, "");
}

/** Why an intent would no longer do what its sender meant by it, if it would not. */
export function whyOutdated(intent: Typed, then: Premise, situation: Situation): string | undefined {
  const now = premiseOf(intent, situation);
  if (!now) return undefined;
  if (now.scene !== then.scene) return "That was meant for another scene, so it was not done.";
  const hasMovedOn = now.round !== then.round || now.actions !== then.actions;
  switch (intent.type) {
    case "undo":
    case "redo":
      return hasMovedOn || legible(now.step) !== legible(then.step)
        ? "More happened before that arrived, so it was not done."
        : undefined;
    case "pass":
    case "end-round":
      return now.round === then.round ? undefined : "That round was already over.";
    default:
      // Orders cross one another all the time, and the queue is there for that. The sender's clock is only an estimate.
      return hasMovedOn && now.at - then.at > LATE_MS
        ? "That arrived late, and the fight had moved on, so it was not done."
        : undefined;
  }
}
