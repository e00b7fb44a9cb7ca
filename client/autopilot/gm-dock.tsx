import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { onMap } from "../../shared/board/squares.ts";
import { has } from "../../shared/creature/conditions.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { Directive } from "../../shared/model/creature.ts";
import { counted } from "../../shared/model/words.ts";
import { toMap } from "../board/camera.ts";
import { notify } from "../table/notice.ts";
import { creatureAt } from "../table/orders.ts";
import { creatures, scene, send } from "../table/session.ts";
import { oncePerClick, spendPress } from "../ui/double-clicks.ts";
import { Icon } from "../ui/icon.tsx";
import type { Advice } from "./advice.ts";
import { pendingOrder, shownAdvice } from "./advice.ts";
import { advice, follow } from "./suggesting.ts";

/** The next suggestion comes up under the same button. */
const followOnce = oncePerClick(follow);

function Suggestion({ given }: { given: Advice }): JSX.Element {
  const [busy, setBusy] = useState(false);
  async function accept(): Promise<void> {
    setBusy(true);
    await followOnce(given);
    setBusy(false);
  }
  return (
    <section class="guidance advice" aria-label="Suggestion">
      <Icon name="bot" />
      <span>{given.words}</span>
      <button type="button" class="quiet" disabled={busy} onClick={() => void accept()}>
        Do it
      </button>
    </section>
  );
}

async function giveOrder({ kind, creatures: group }: NonNullable<typeof pendingOrder.value>, to: Point): Promise<void> {
  const there = creatureAt(to);
  const target = there && !has(there, "dead") ? there.id : undefined;
  if (!onMap(scene.value, to)) return notify("That square is off the map.");
  const attack: Directive | undefined = target === undefined ? undefined : { kind: "attack", target };
  const directive: Directive | undefined = kind === "move" ? { kind, to } : attack;
  if (!directive) return notify("Nobody is in that square.");
  if (await send({ type: "set-autopilot", creatures: group, directive })) pendingOrder.value = null;
}

/** While an order waits for its target, a press on the map belongs to it and not to the tool in hand. */
function catchTarget(): () => void {
  function onPress(event: PointerEvent): void {
    if (!pendingOrder.value || !(event.target instanceof HTMLCanvasElement) || event.button !== 0) return;
    event.stopPropagation();
    spendPress(event);
    const [x, y] = toMap([event.offsetX, event.offsetY]);
    void giveOrder(pendingOrder.value, [Math.floor(x), Math.floor(y)]);
  }
  addEventListener("pointerdown", onPress, { capture: true });
  return () => removeEventListener("pointerdown", onPress, { capture: true });
}

/** What the autopilot has to say to the GM, above the action bar. */
export function GmDock(): JSX.Element {
  useEffect(catchTarget, []);
  useEffect(() => {
    const stop = effect(() => {
      shownAdvice.value = advice.value;
    });
    return () => {
      stop();
      shownAdvice.value = undefined;
    };
  }, []);
  const pending = pendingOrder.value;
  return (
    <>
      {pending && (
        <p class="guidance" role="status">
          {pending.kind === "move" ? "Choose where" : "Choose whom"} {counted(pending.creatures.length, "creature")}{" "}
          should {pending.kind === "move" ? "go" : "attack"}.
          <button type="button" class="quiet" onClick={() => (pendingOrder.value = null)}>
            Cancel
          </button>
        </p>
      )}
      {creatures.value.some(({ pilot }) => pilot.halted) && (
        <p class="guidance" role="status">
          The autopilot has stopped, so as not to repeat what you undid.
          <button type="button" class="quiet" onClick={() => void send({ type: "resume-autopilot" })}>
            Let it go on
          </button>
        </p>
      )}
      {advice.value && !pending && <Suggestion given={advice.value} />}
    </>
  );
}
