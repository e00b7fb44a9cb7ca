import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Notice } from "../panels/notices.tsx";
import { dismissNotice, notify } from "../table/notice.ts";
import { closeDialog } from "../table/screen.ts";
import { IconButton } from "../ui/icon.tsx";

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

/** A number that could not be read has been put back as it was, and a form's button would act on that unawares. */
function stopAtMistake(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest(":is(footer, .ruling) > button") : null;
  const mistake = button?.closest(".ruling, dialog")?.querySelector<HTMLInputElement>("[aria-invalid=true]");
  if (!mistake) return;
  event.stopPropagation();
  mistake.focus();
  mistake.select();
  notify(`Check ${mistake.labels?.[0]?.textContent} first. What you typed there was not taken.`);
}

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
