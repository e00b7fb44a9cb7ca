import type { JSX } from "preact";
import type { Id } from "../../shared/model/basics.ts";
import { lookUp } from "../../shared/model/basics.ts";
import type { Mark } from "../../shared/model/marks.ts";
import { WALL_KINDS } from "../../shared/model/scene.ts";
import type { Selectable } from "../../shared/model/selection.ts";
import { describeSelection, SELECTABLE, sizeOfSelection } from "../../shared/model/selection.ts";
import { WALL_NOUNS } from "../../shared/model/wall-nouns.ts";
import { titled } from "../../shared/model/words.ts";
import { GroupOrders, PilotFields } from "../autopilot/pilot-fields.tsx";
import { selection } from "../table/selection.ts";
import { scene, view } from "../table/session.ts";
import { openMark, saveMark } from "../tools/marks.ts";
import { keepsSelection, selectable } from "../tools/select.ts";
import { changeSelectedWalls, duplicateSelected, hasSelection, removeSelected } from "../tools/selection-edits.ts";
import { CheckField } from "../ui/fields.tsx";
import { Adder } from "../ui/form.tsx";
import { IconButton } from "../ui/icon.tsx";
import { Palette } from "./palette.tsx";

const KINDS = WALL_KINDS.map((kind) => [kind, titled(WALL_NOUNS[kind])] as const);

function MarkControls({ id, mark }: { id: Id; mark: Mark }): JSX.Element {
  return (
    <>
      {(mark.kind === "label" || mark.kind === "note") && (
        <IconButton worded class="option" icon="pencil" label="Edit text" onClick={() => openMark(mark, id)} />
      )}
      <CheckField
        label="Hide from players"
        value={mark.hidden}
        onCommit={(hidden) => saveMark({ ...mark, hidden }, id)}
      />
    </>
  );
}

function SelectionControls(): JSX.Element {
  const { creatures, walls, marks } = selection.value;
  const id = sizeOfSelection(selection.value) === 1 ? marks[0] : undefined;
  const mark = lookUp(scene.value.marks, id);
  const group = creatures.flatMap((each) => lookUp(view.value.creatures, each) ?? []);
  return (
    <>
      <p role="status">{describeSelection(selection.value)}</p>
      {creatures.length > 0 && (
        <IconButton
          worded
          class="option"
          icon="copy"
          label="Duplicate"
          hint="Duplicate the creatures (Ctrl+D)"
          onClick={duplicateSelected}
        />
      )}
      <IconButton worded class="option" icon="trash" label="Remove" onClick={removeSelected} />
      {creatures.length > 0 && <PilotFields group={group} />}
      {creatures.length > 0 && <GroupOrders group={group} />}
      {walls.length > 0 && <Adder label="Turn the walls into" options={KINDS} onAdd={changeSelectedWalls} />}
      {id && mark && <MarkControls id={id} mark={mark} />}
    </>
  );
}

export function SelectOptions(): JSX.Element {
  function allow(part: Selectable, allowed: boolean): void {
    selectable.value = allowed ? [...selectable.value, part] : selectable.value.filter((other) => other !== part);
  }
  return (
    <Palette label="Select">
      {hasSelection() ? (
        <SelectionControls />
      ) : (
        <p class="dim">Click a thing, or drag a box round several. Then drag them to move them.</p>
      )}
      <hr />
      <CheckField
        label="Add to the selection (Shift)"
        value={keepsSelection.value}
        onCommit={(keeps) => (keepsSelection.value = keeps)}
      />
      <h2>Can be selected</h2>
      {SELECTABLE.map((part) => (
        <CheckField
          key={part}
          label={titled(part)}
          value={selectable.value.includes(part)}
          onCommit={(allowed) => allow(part, allowed)}
        />
      ))}
    </Palette>
  );
}
