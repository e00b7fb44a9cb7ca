import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Notice } from "../panels/notices.tsx";
import { dismissNotice } from "../table/notice.ts";
import { closeDialog } from "../table/screen.ts";
import { IconButton } from "../ui/icon.tsx";
import { stopAtMistake } from "./mistakes.ts";

interface DialogProps {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
  /** For a dialog that is not one of the table's own. */
  onClose?: () => void;
}

/** Those that are really on the screen. One that has been asked for may still be loading. */
export const dialogsShowing = signal(0);

/** What cannot wait until a dialog is closed, and so shows at the foot of each. */
export const UrgentInDialogs = createContext<ComponentChildren>(null);

/** The browser's own modal dialog, which brings focus handling and Escape with it. */
export function Dialog({ title, wide, children, onClose = closeDialog }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const urgent = useContext(UrgentInDialogs);
  useLayoutEffect(() => {
    // An earlier refusal would seem to be about this dialog.
    dismissNotice();
    dialog.current?.showModal();
    dialogsShowing.value += 1;
    return () => {
      dialogsShowing.value -= 1;
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : ""}
      aria-label={title}
      // `close` comes a frame after Escape. The next key must not be lost to it, nor the next dialog closed by it.
      onCancel={onClose}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="x" label="Close" onClick={onClose} />
      </header>
      <Notice />
      <div class="dialog-body" onClickCapture={stopAtMistake}>
        {children}
      </div>
      {urgent}
    </dialog>
  );
}
