import type { FunctionComponent, JSX } from "preact";
import { lazy, ReloadButton } from "../ui/lazy.tsx";
import { Dialog } from "./dialog.tsx";

/** The keys are off while a dialog is open, so one whose code does not come must still be there to be closed. */
export function lazyDialog<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  onClose?: () => void,
): FunctionComponent<Props> {
  function Failed(): JSX.Element {
    return (
      <Dialog title="That did not load" onClose={onClose}>
        <p>The connection dropped, or the server has been upgraded. Reloading the page mends either.</p>
        <div class="row">
          <ReloadButton />
        </div>
      </Dialog>
    );
  }
  return lazy(load, { Failed });
}
