import { signal } from "@preact/signals";
import type { Intent, Reply } from "../../shared/protocol/intents.ts";
import { doubleClickGuard } from "../ui/double-clicks.ts";

/** Any longer without an answer, and a person wonders whether their click counted. */
const NOTICEABLE_MS = 1000;

/** How many intents have gone unanswered for a noticeable time. */
export const overdue = signal(0);

type Delivery = () => Promise<Reply>;

async function watched(deliver: Delivery): Promise<{ reply: Reply; wasOverdue: boolean }> {
  let wasOverdue = false;
  const timer = setTimeout(() => {
    wasOverdue = true;
    overdue.value += 1;
  }, NOTICEABLE_MS);
  try {
    return { reply: await deliver(), wasOverdue };
  } finally {
    clearTimeout(timer);
    if (wasOverdue) overdue.value -= 1;
  }
}

/** A second Pass or End round would spend the next round as well. */
const once = doubleClickGuard();

/** While an Undo or a Redo is on its way: whether the presses behind it still stand once it is answered. */
let stepping: Promise<boolean> | undefined;

/** Undo is pressed several times on purpose, so presses take turns. Those behind a stalled one were only impatience. */
async function stepByStep(deliver: Delivery): Promise<Reply | undefined> {
  while (stepping) if (!(await stepping)) return undefined;
  const outcome = watched(deliver).finally(() => (stepping = undefined));
  stepping = outcome.then(({ reply, wasOverdue }) => reply.ok && !wasOverdue);
  return (await outcome).reply;
}

/** Has an intent delivered, unless it merely repeats a click that is still on its way. Then there is no reply. */
export async function dispatch(intent: Intent, deliver: Delivery): Promise<Reply | undefined> {
  const answer = async (): Promise<Reply> => (await watched(deliver)).reply;
  switch (intent.type) {
    case "undo":
    case "redo":
      return await stepByStep(deliver);
    case "end-round":
      return await once(intent.type, answer);
    case "pass":
      return await once(`pass ${intent.actors.join()}`, answer);
    // A form stays open until it is answered, and a second press would make a twin or fire again.
    case "put-zone":
    case "put-hazard":
    case "fire-hazard":
    case "put-tie":
      return await once(JSON.stringify(intent), answer, false);
    default:
      return await answer();
  }
}
