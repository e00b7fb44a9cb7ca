import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Notice } from "../panels/notices.tsx";
import { closeDialog } from "../table/screen.ts";
import { IconButton } from "../ui/icon.tsx";

interface DialogProps {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

/** The browser's own modal dialog, which brings focus handling and Escape with it. */
export function Dialog({ title, wide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={wide ? "wide" : ""} aria-label={title} onClose={closeDialog}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="x" label="Close" onClick={closeDialog} />
      </header>
      <Notice />
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
