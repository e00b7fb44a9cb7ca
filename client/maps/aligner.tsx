import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { apart } from "../../shared/board/measuring.ts";
import { shifted } from "../../shared/board/shapes.ts";
import { attempt } from "../../shared/engine/refusal.ts";
import { type Alignment, type Grid, gridOn, guessAlignment } from "../../shared/files/grid.ts";
import { memoised, type Point } from "../../shared/model/basics.ts";
import { wayOf } from "../ui/arrows.ts";
import { NumberField, SelectField } from "../ui/fields.tsx";
import { isTyping } from "../ui/focus.ts";
import type { Preview } from "./preview.ts";

const ZOOMS = [1, 2, 4, 8, 16].map((zoom) => [zoom, zoom === 1 ? "Whole picture" : `${zoom}×`] as const);
const HINTS = [
  "If the picture has a grid, click one of its crossings. Or type the numbers, if you know them.",
  "Now click another crossing, as far from the first as you can count.",
  "Check the number of squares between your marks, counted along the longer way. To move a mark, click close to it.",
];

/** A click this near to a mark moves it, by whichever measure is the wider. */
const NEAR_A_MARK = { squares: 0.25, screenPixels: 16 };

interface AlignerProps {
  file: File;
  preview: Preview;
  onBack(): void;
  onDone(alignment: Alignment): unknown;
}

const rounded = (value: number): number => Number(value.toFixed(2));

function gridLines({ size, corner: [left, top], square: [side] }: Grid): string {
  const lines = (count: number, line: (offset: number) => string): string =>
    Array.from({ length: count + 1 }, (_, index) => line(index * side)).join("");
  return (
    lines(size[0], (offset) => `M${left + offset} ${top}v${size[1] * side}`) +
    lines(size[1], (offset) => `M${left} ${top + offset}h${size[0] * side}`)
  );
}

function spanOf([first, second]: readonly Point[]): number {
  return first && second ? Math.max(Math.abs(second[0] - first[0]), Math.abs(second[1] - first[1])) : 0;
}

interface Work {
  readonly alignment?: Alignment;
  readonly marks: readonly Point[];
  readonly lastMoved: number;
}

/** A stray Escape closes the dialog, and must not undo the lining up. */
const workOn = memoised((_preview: Preview) => signal<Work>({ marks: [], lastMoved: 0 }));

/** Lines a grid up on a picture, before any of it is uploaded. */
export function Aligner({ file, preview, onBack, onDone }: AlignerProps): JSX.Element {
  const { url, decoded, pixels, transform } = preview;
  const [width, height] = pixels;
  const kept = workOn(preview);
  const { alignment = guessAlignment(file.name, pixels), marks, lastMoved } = kept.value;
  const [zoom, setZoom] = useState(1);
  const frame = useRef<HTMLDivElement>(null);
  const grid = attempt(() => gridOn(pixels, alignment));
  const { square, x, y } = alignment;
  function change(to: Partial<Alignment>, marking = { marks, lastMoved }): void {
    kept.value = { alignment: { ...alignment, ...to }, ...marking };
  }

  useLayoutEffect(() => {
    const [left, top] = marks[lastMoved] ?? [width / 2, height / 2];
    const box = frame.current;
    box?.scrollTo(
      (left / width) * box.scrollWidth - box.clientWidth / 2,
      (top / height) * box.scrollHeight - box.clientHeight / 2,
    );
  }, [zoom]);

  function place(placed: readonly [Point, ...Point[]], moved: number, squaresBetween: number): void {
    const span = spanOf(placed);
    change(
      { x: placed[0][0], y: placed[0][1], ...(span > 0 && { square: span / squaresBetween }) },
      { marks: placed, lastMoved: moved },
    );
  }

  /** The count of squares between the marks stays as it is. */
  function moveMark(index: number, to: Point): void {
    const [first, ...rest] = marks.with(index, to);
    if (first) place([first, ...rest], index, spanOf(marks) / square || 1);
  }

  function nudge(event: KeyboardEvent): void {
    const [way, at] = [wayOf(event.key), marks[lastMoved]];
    if (!way || !at || isTyping(event)) return;
    event.preventDefault();
    moveMark(lastMoved, shifted(at, way));
  }
  // Choosing a zoom, which is the first step to a fine nudge, takes the focus from the picture.
  useLayoutEffect(() => {
    addEventListener("keydown", nudge);
    return () => removeEventListener("keydown", nudge);
  });

  function mark({ clientX, clientY }: MouseEvent, sheet: DOMRect): void {
    const at: Point = [((clientX - sheet.x) / sheet.width) * width, ((clientY - sheet.y) / sheet.height) * height];
    const reach = Math.max(NEAR_A_MARK.squares * square, (NEAR_A_MARK.screenPixels * width) / sheet.width);
    const near = marks.findIndex((each) => apart(each, at) <= reach);
    const [first, second] = marks;
    if (near >= 0) moveMark(near, at);
    else if (first && !second) place([first, at], 1, Math.max(1, Math.round(spanOf([first, at]) / square)));
    else place([at], 0, 1);
  }

  const sheetWidth = `calc(${zoom} * min(100%, var(--frame-height) * ${width / height}))`;
  return (
    <>
      <p>{HINTS[marks.length]}</p>
      <div class="aligner" ref={frame}>
        <button
          type="button"
          aria-label="Mark a crossing"
          style={{ width: sheetWidth }}
          onClick={(event) => event.detail > 0 && mark(event, event.currentTarget.getBoundingClientRect())}
        >
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <image href={url} width={decoded[0]} height={decoded[1]} transform={transform} />
            {grid.ok && <path d={gridLines(grid.value)} />}
            <path class="marks" d={marks.map((at) => `M${at.join(" ")}h0`).join("")} />
          </svg>
        </button>
      </div>
      <div class="fields aligning">
        <SelectField label="Zoom" value={zoom} options={ZOOMS} onCommit={setZoom} />
        {marks.length === 2 ? (
          <NumberField
            label="Squares between marks"
            value={rounded(spanOf(marks) / square)}
            onCommit={(count) => count > 0 && change({ square: spanOf(marks) / count })}
          />
        ) : (
          <NumberField
            label="Squares across"
            value={rounded(width / square)}
            onCommit={(count) => count > 0 && change({ square: width / count })}
          />
        )}
        <NumberField
          label="Pixels to a square"
          value={rounded(square)}
          onCommit={(to) => to > 0 && change({ square: to })}
        />
        <NumberField label="Shift right" value={rounded(x % square)} onCommit={(to) => change({ x: to })} />
        <NumberField label="Shift down" value={rounded(y % square)} onCommit={(to) => change({ y: to })} />
      </div>
      <footer class="row">
        <button type="button" onClick={() => onBack()}>
          Back
        </button>
        <span class={grid.ok ? "dim" : "problem"} role="status">
          {grid.ok ? `${grid.value.size.join(" × ")} squares` : grid.reason}
        </span>
        <button
          type="button"
          class="primary"
          disabled={!grid.ok}
          onClick={() => onDone({ square, x: x % square, y: y % square })}
        >
          Import
        </button>
      </footer>
    </>
  );
}
