import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";

export function ReloadButton(): JSX.Element {
  return (
    <button type="button" onClick={() => location.reload()}>
      Reload
    </button>
  );
}

function NotLoaded(): JSX.Element {
  return (
    <p class="banner bad" role="alert">
      Part of the page did not load.
      <ReloadButton />
    </p>
  );
}

interface StandIns {
  readonly Meanwhile?: FunctionComponent;
  /** A browser does not ask again for code that once failed to come, so this should offer a reload. */
  readonly Failed?: FunctionComponent;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  { Meanwhile, Failed = NotLoaded }: StandIns = {},
): FunctionComponent<Props> {
  const state = signal<{ Loaded: FunctionComponent<Props> } | "failed" | undefined>(undefined);
  let started = false;
  return (props) => {
    if (!started) {
      started = true;
      load().then(
        (Loaded) => (state.value = { Loaded }),
        () => (state.value = "failed"),
      );
    }
    if (state.value === undefined) return Meanwhile ? <Meanwhile /> : null;
    return state.value === "failed" ? <Failed /> : <state.value.Loaded {...props} />;
  };
}
