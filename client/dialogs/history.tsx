import type { JSX } from "preact";
import type { PastStep } from "../../shared/protocol/wire.ts";
import { closeDialog } from "../table/screen.ts";
import { scene, send, view } from "../table/session.ts";
import { useSteps } from "../table/steps.ts";
import { IconButton } from "../ui/icon.tsx";
import { Dialog } from "./dialog.tsx";

export function HistoryDialog(): JSX.Element {
  const steps = useSteps();
  const { redo } = view.value;
  const here = steps?.filter(({ scenes }) => scenes.includes(scene.value.id)).reverse();
  async function rewindBefore({ at }: PastStep): Promise<void> {
    if (await send({ type: "rewind", to: at - 1 })) closeDialog();
  }
  return (
    <Dialog title="Rewind">
      <p class="dim">
        Go back to just before any step in this scene. A scene that anyone has crossed to since goes back to just before
        they came. Redo brings it all back, until something new happens. For an older moment, open its fight's replay.
      </p>
      {redo && (
        <IconButton
          icon="redo-2"
          label={`Redo: ${redo}`}
          class="option"
          worded
          onClick={() => void send({ type: "redo" })}
        />
      )}
      {here?.length === 0 && <p class="dim">Nothing has happened here yet.</p>}
      <ul class="people">
        {here?.map((step) => (
          <li key={step.at}>
            <div class="person">
              <span>
                {step.label}
                <small>{new Date(step.at).toLocaleTimeString()}</small>
              </span>
              <IconButton
                icon="undo-2"
                label={`Rewind to before: ${step.label}`}
                onClick={() => void rewindBefore(step)}
              />
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
