import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { lookUp } from "../../shared/model/basics.ts";
import { AnswerFields } from "../dialogs/answers.tsx";
import { sheetFor } from "../table/screen.ts";
import { iPlay, isGm, view } from "../table/session.ts";
import { healthText, Portrait } from "../ui/creature-bits.tsx";
import { IconButton } from "../ui/icon.tsx";
import { Body, Notes } from "./body.tsx";
import { Conditions } from "./conditions.tsx";
import { mayEdit } from "./editing.ts";
import { GmControls } from "./gm-controls.tsx";
import { goToName, Identity } from "./identity.tsx";
import { Inventory, Materials } from "./inventory.tsx";
import { Pools, Scores } from "./numbers.tsx";
import { Powers } from "./powers.tsx";
import { SheetFiles } from "./sheet-files.tsx";

function close(): void {
  sheetFor.value = null;
}

/** A panel rather than a dialog, so that the map and any prompt stay in reach while it is edited. */
export function SheetPanel({ id }: { id: string }): JSX.Element | null {
  const creature = lookUp(view.value.creatures, id);
  useEffect(() => {
    if (!creature) close();
  }, [creature]);
  if (!creature) return null;
  return (
    <aside class="side-panel sheet panel" aria-label="Sheet">
      <header>
        <Portrait {...creature} />
        <h2>{creature.name}</h2>
        {!creature.veiled && mayEdit(creature) && <IconButton icon="pencil" label="Rename" onClick={goToName} />}
        <IconButton icon="x" label="Close the sheet" onClick={close} />
      </header>
      <div class="sheet-body" key={id}>
        {creature.locked && !isGm.value && <p class="warning">The GM has locked this sheet.</p>}
        {isGm.value && <GmControls creature={creature} />}
        {creature.veiled ? (
          <p class="dim">{healthText(creature)}. Only what can be seen is shown.</p>
        ) : (
          <Pools creature={creature} />
        )}
        <Conditions creature={creature} />
        {iPlay(creature) && <AnswerFields creature={creature} />}
        {!creature.veiled && <Scores creature={creature} />}
        <Inventory creature={creature} />
        {!creature.veiled && (
          <>
            <Powers creature={creature} />
            <Materials creature={creature} />
            <Body creature={creature} />
            <Identity creature={creature} />
            <Notes creature={creature} />
          </>
        )}
        {iPlay(creature) && <SheetFiles creature={creature} />}
      </div>
    </aside>
  );
}
