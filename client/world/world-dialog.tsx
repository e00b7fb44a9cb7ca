import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keysOf } from "../../shared/model/basics.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { isGm, view } from "../table/session.ts";
import { Planes } from "./planes.tsx";
import { Ties } from "./ties.tsx";
import { TimeTravel } from "./time-travel.tsx";

const PAGES = { "Places and contacts": Ties, Planes, "Time travel": TimeTravel };

export function WorldDialog(): JSX.Element {
  const [page, setPage] = useState<keyof typeof PAGES>("Places and contacts");
  const offered = keysOf(PAGES).filter(
    (name) => isGm.value || name === "Places and contacts" || (name === "Planes" && view.value.world.planes.length > 0),
  );
  const Page = PAGES[page];
  return (
    <Dialog title="The world" wide>
      {offered.length > 1 && (
        <div class="ways">
          {offered.map((name) => (
            <button key={name} type="button" aria-pressed={name === page} onClick={() => setPage(name)}>
              {name}
            </button>
          ))}
        </div>
      )}
      <Page />
    </Dialog>
  );
}
