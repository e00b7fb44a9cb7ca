import type { JSX } from "preact";
import { keysOf } from "../../shared/model/basics.ts";
import type { Wall } from "../../shared/model/scene.ts";
import { WALL_KINDS } from "../../shared/model/scene.ts";
import { WALL_NOUNS } from "../../shared/model/wall-nouns.ts";
import { titled } from "../../shared/model/words.ts";
import { WALL_COLOURS } from "../board/wall-looks.ts";
import { WALL_JOBS, wallJob, wallKind, wallSteps } from "../tools/walls.ts";
import { SelectField } from "../ui/fields.tsx";
import { Choice, Palette } from "./palette.tsx";

/** Each kind as the map shows it, in small. */
const SAMPLES: Readonly<Record<Wall["kind"], string>> = {
  wall: "M0 5h28v4H0z",
  door: "M4 5h20v4H4zM0 7a4 4 0 1 1 0 .1zM20 7a4 4 0 1 1 0 .1z",
  "secret-door": "M0 7l4-4 4 4-4 4zM20 7l4-4 4 4-4 4zM9 5h4v4H9zM15 5h4v4h-4z",
  window: "M0 3h28v2H0zM0 9h28v2H0zM0 3h2v8H0zM26 3h2v8h-2z",
  low: "M0 6h28v2H0zM4 2h2v10H4zM13 2h2v10h-2zM22 2h2v10h-2z",
};

const SNAPS = [
  [1, "Grid corners"],
  [2, "Half squares"],
  [4, "Quarter squares (Shift)"],
  [100, "Walls only"],
] as const;

function takeUpKind(): void {
  if (wallJob.value !== "change") wallJob.value = "draw";
}

export function WallOptions(): JSX.Element {
  return (
    <Palette label="Walls and doors">
      {WALL_KINDS.map((kind) => (
        <Choice key={kind} of={wallKind} value={kind} onChosen={takeUpKind}>
          <svg width="28" height="14" aria-hidden="true">
            <path d={SAMPLES[kind]} fill={WALL_COLOURS[kind]} />
          </svg>
          {titled(WALL_NOUNS[kind])}
        </Choice>
      ))}
      <hr />
      {keysOf(WALL_JOBS).map((job) => (
        <Choice key={job} of={wallJob} value={job}>
          {WALL_JOBS[job][0]}
        </Choice>
      ))}
      <hr />
      {wallJob.value === "draw" && (
        <SelectField<number>
          label="Snap to"
          value={wallSteps.value}
          options={SNAPS}
          onCommit={(steps) => (wallSteps.value = steps)}
        />
      )}
      <p class="dim">{WALL_JOBS[wallJob.value][1]}</p>
    </Palette>
  );
}
