import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Meanwhile?: FunctionComponent,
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
    if (state.value !== "failed") return <state.value.Loaded {...props} />;
    return (
      <p class="banner bad" role="alert">
        Part of the page did not load.
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </p>
    );
  };
}
