import type { JSX } from "preact";
import { characterFile, designOf } from "../../shared/files/exports.ts";
import { EMPTY_LIBRARY } from "../../shared/model/library.ts";
import { download, ImportButton } from "../library/files.tsx";
import { notify } from "../table/notice.ts";
import { isGm, send } from "../table/session.ts";
import { IconButton } from "../ui/icon.tsx";
import { mayEdit, type SheetProps } from "./editing.ts";

export function SheetFiles({ creature }: SheetProps): JSX.Element {
  async function shelve(): Promise<void> {
    const designs = { ...EMPTY_LIBRARY, creatures: [designOf(creature)] };
    if (await send({ type: "save-designs", designs })) notify(`${creature.name} is in the library.`, "good");
  }
  const question = `Replace ${creature.name}'s whole sheet, HP and gear included? Any notes in the file replace those here for good.`;
  return (
    <div class="ways">
      <IconButton
        icon="download"
        label="Export"
        class=""
        worded
        onClick={() => download(creature.name, characterFile(creature))}
      />
      {mayEdit(creature) && (
        <ImportButton label="Replace from file" path={`creatures/${creature.id}/sheet`} question={question} />
      )}
      {isGm.value && <IconButton icon="library" label="To library" class="" worded onClick={() => void shelve()} />}
    </div>
  );
}
