import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { nameInUse } from "../../shared/actions/action.ts";
import { squaresOfBlast } from "../../shared/actions/blast.ts";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { catchesText } from "../../shared/actions/delivering.ts";
import type { Preview } from "../../shared/actions/preview.ts";
import { namesOf } from "../../shared/model/words.ts";
import { frame } from "../board/camera.ts";
import { confirmProposal } from "../table/declaring.ts";
import { type Proposal, problemWith } from "../table/orders.ts";
import { composing, stopComposing } from "../table/screen.ts";
import { scene } from "../table/session.ts";
import { previewLine } from "./proposal-details.tsx";

/** In squares. */
const VIEW_MARGIN = 0.3;

/** What could go wrong comes before what the power does, since a phone shows only the first few lines. */
function AreaOutcome({ preview }: { preview: Preview }): JSX.Element {
  const { caught, dangers, provoked, warnings } = preview;
  const catches = catchesText(caught);
  const notes = warnings.filter((warning) => warning !== `It ${catches}` && !dangers.includes(warning));
  return (
    <>
      {composing.value ? "If the main action succeeds, it" : "It"} {catches}{" "}
      {provoked.length > 0 && <span class="problem">Provokes {namesOf(provoked)}. </span>}
      <span class="caution">{dangers.join(" ")}</span>{" "}
      <span class="dim">{previewLine({ ...preview, warnings: notes, provoked: [] })}</span>
    </>
  );
}

/** An order with nothing to aim at, which waits to be confirmed. */
export function Burst({ held }: { held: Proposal }): JSX.Element {
  const { order } = held;
  const preview = held.preview.ok ? held.preview.value : undefined;
  const button = useRef<HTMLButtonElement>(null);
  // There is no square to choose, so Enter is all that a keyboard has left to do.
  useEffect(() => button.current?.focus({ preventScroll: true }), [order.action, order.choice]);
  useLayoutEffect(() => {
    if (!preview?.blast) return undefined;
    const involved = [held.actor, ...preview.caught].map(({ at }) => at);
    return frame([...involved, ...squaresOfBlast(scene.value, preview.blast)], VIEW_MARGIN);
  }, [order.action, order.choice]);
  const outcome = preview?.blast ? <AreaOutcome preview={preview} /> : preview && previewLine(preview);
  return (
    <div class="guidance burst" role="status">
      <p>
        {nameInUse(actionNamed(order.action), order)}. {problemWith(held) ?? outcome}
      </p>
      <button ref={button} type="button" class="quiet" onClick={() => confirmProposal(held)}>
        Use it
      </button>
      <button type="button" class="quiet" onClick={stopComposing}>
        Cancel
      </button>
    </div>
  );
}
