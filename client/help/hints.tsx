import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { keysOf } from "../../shared/model/basics.ts";
import { recall, remember } from "../net/remembered.ts";
import { proposal } from "../table/orders.ts";
import { myPrompts } from "../table/prompts.ts";
import { selected, sheetFor, tool } from "../table/screen.ts";
import { view } from "../table/session.ts";
import { Icon } from "../ui/icon.tsx";

const HINTS = {
  prompt: "You are being asked to react. Dodge and Block cost TP; Absorb is free, and takes the blow on your armour.",
  exposure:
    "That provokes: the enemies ringed in red may strike before you do it. Disengage takes you out of their reach safely.",
  tp: "There are no turns: act whenever you like. Each action costs TP, the yellow pips, so keep one back to defend with.",
};
type Hint = keyof typeof HINTS;

const read = signal(recall<readonly Hint[]>("hints", []));

export const dueHint = computed((): Hint | undefined => {
  const preview = proposal.value?.preview;
  const actor = selected.value;
  const isFreeToAct = !view.value.paused && !view.value.resolving;
  const matters = {
    prompt: myPrompts.value.some(({ kind }) => kind === "defence"),
    exposure: preview?.ok && preview.value.provoked.length > 0,
    // Any other tool shows its own help in the same corner, and on a phone a sheet lies there.
    tp:
      tool.value === "play" && sheetFor.value === null && isFreeToAct && actor?.inFight && actor.actionsThisFight === 0,
  };
  return keysOf(HINTS).find((hint) => matters[hint] && !read.value.includes(hint));
});

function markRead(hint: Hint): void {
  read.value = [...read.value, hint];
  remember("hints", read.value);
}

/** Gone sooner than this, it cannot have been read, and comes again. */
const READING_MS = 3000;

/** A word the first time that something matters. It takes no click, so it is never in the way of one. */
export function FirstTimeHint(): JSX.Element | null {
  const hint = dueHint.value;
  useEffect(() => {
    const shownAt = Date.now();
    return () => {
      if (hint && Date.now() - shownAt > READING_MS) markRead(hint);
    };
  }, [hint]);
  return hint ? (
    <p class="banner hint" role="note">
      <Icon name="lightbulb" />
      {HINTS[hint]}
    </p>
  ) : null;
}
