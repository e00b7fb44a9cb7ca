import type { JSX } from "preact";
import { keysOf } from "../../shared/model/basics.ts";
import { isGm, scene } from "../table/session.ts";
import type { MarkJob } from "../tools/marks.ts";
import { eraseMarks, markColour, markJob, marksHidden } from "../tools/marks.ts";
import { idsWhere, isMine } from "../tools/picking.ts";
import { CheckField } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import type { UiIcon } from "../ui/icon-names.ts";
import { Choice, ColourField, Palette } from "./palette.tsx";

const JOBS: Readonly<Record<MarkJob, readonly [label: string, icon: UiIcon, hint: string]>> = {
  pen: ["Freehand", "pencil", "Drag to draw."],
  circle: ["Circle", "circle", "Drag out from its centre."],
  cone: ["Cone", "cone", "Drag out from its tip."],
  line: ["Line", "slash", "Drag from one end to the other."],
  square: ["Square", "square", "Drag from corner to corner."],
  label: ["Label", "type", "Click the map to write on it, or a label to change it."],
  note: ["Pinned note", "sticky-note", "Click a square to pin a note, or a note to change or show it."],
  erase: ["Erase marks", "eraser", "Click a mark, or drag across several."],
};

export function MarkOptions(): JSX.Element {
  const jobs = keysOf(JOBS).filter((job) => isGm.value || (job !== "label" && job !== "note"));
  const { marks } = scene.value;
  const scribbles = idsWhere(marks, (mark) => isMine(mark) && (mark.kind === "drawing" || mark.kind === "template"));
  const isInked = markJob.value !== "erase" && markJob.value !== "note";
  return (
    <Palette label="Draw and mark">
      {jobs.map((job) => (
        <Choice key={job} of={markJob} value={job}>
          <Icon name={JOBS[job][1]} />
          {JOBS[job][0]}
        </Choice>
      ))}
      <hr />
      {isInked && <ColourField value={markColour.value} onCommit={(colour) => (markColour.value = colour)} />}
      {isInked && isGm.value && (
        <CheckField
          label="Hide from players"
          value={marksHidden.value}
          onCommit={(hidden) => (marksHidden.value = hidden)}
        />
      )}
      {markJob.value === "erase" && (
        <button type="button" disabled={scribbles.length === 0} onClick={() => void eraseMarks(scribbles)}>
          Clear drawings and areas
        </button>
      )}
      <p class="dim">{JOBS[markJob.value][2]}</p>
    </Palette>
  );
}
