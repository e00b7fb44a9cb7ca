import type { ComponentChildren, JSX } from "preact";
import logoUrl from "../ui/logo.svg";

/** The surround of every page that is not the table itself. */
export function Frame({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <main class="frame">
      <img src={logoUrl} alt="" width={64} height={64} />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function Opening({ children }: { children?: ComponentChildren }): JSX.Element {
  return <Frame title="Opening the table…">{children}</Frame>;
}

export function Turnaway({ reason }: { reason: string }): JSX.Element {
  return (
    <Frame title="You cannot get in">
      <p role="alert">{reason}</p>
      <div class="row">
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
        <a class="button" href="/">
          Home
        </a>
      </div>
    </Frame>
  );
}
