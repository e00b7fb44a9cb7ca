import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sameData } from "../../shared/model/basics.ts";
import { type Layers, PLAIN_SQUARE } from "../../shared/model/square.ts";
import { titled } from "../../shared/model/words.ts";
import { OVERLAYS, type Overlay } from "../board/overlays.ts";
import { Swatch } from "../panels/legend.tsx";
import { brushSize, paintLayers, paintShape } from "../tools/paint.ts";
import { NumberField, SelectField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { Palette } from "./palette.tsx";

const SHAPES = [
  ["brush", "brush"],
  ["rectangle", "square"],
  ["fill", "paint-bucket"],
] as const;

const BRUSH_SIZES = [1, 2, 3, 5].map((size) => [size, `${size} × ${size}`] as const);

const PLAIN = { colour: "#8793a8", pattern: { path: "", wash: 0.1 } };

function Paint({ layers, label, summary, ...look }: Omit<Overlay, "edged">): JSX.Element {
  return (
    <button
      type="button"
      class="option"
      title={summary}
      aria-pressed={sameData(paintLayers.value, layers)}
      onClick={() => (paintLayers.value = layers)}
    >
      <Swatch colour={look.colour} pattern={look.pattern} />
      {label}
    </button>
  );
}

function PaintGroup({ layer, plainLabel }: { layer: keyof Layers; plainLabel: string }): JSX.Element {
  return (
    <>
      <h2>{titled(layer)}</h2>
      <Paint {...PLAIN} label={plainLabel} summary="No effect." layers={{ [layer]: PLAIN_SQUARE[layer] }} />
      {OVERLAYS.map((overlay) => layer in overlay.layers && <Paint key={overlay.label} {...overlay} />)}
    </>
  );
}

interface MeasuredProps {
  field: string;
  start: number;
  label(metres: number): string;
  layers(metres: number): Layers;
}

/** Paint that takes a number. */
function MeasuredPaint({ field, start, label, layers }: MeasuredProps): JSX.Element {
  const [metres, setMetres] = useState(start);
  function choose(to: number): void {
    setMetres(to);
    paintLayers.value = layers(to);
  }
  return (
    <>
      <Paint {...PLAIN} label={label(metres)} summary="" layers={layers(metres)} />
      <NumberField label={field} value={metres} onCommit={choose} />
    </>
  );
}

export function PaintOptions(): JSX.Element {
  return (
    <Palette label="Paint" plain>
      <div class="row">
        {SHAPES.map(([shape, icon]) => (
          <IconButton
            key={shape}
            icon={icon}
            label={titled(shape)}
            pressed={paintShape.value === shape}
            onClick={() => (paintShape.value = shape)}
          />
        ))}
      </div>
      {paintShape.value === "brush" && (
        <SelectField
          label="Brush size"
          value={brushSize.value}
          options={BRUSH_SIZES}
          onCommit={(size) => (brushSize.value = size)}
        />
      )}
      <PaintGroup layer="terrain" plainLabel="Smooth ground" />
      <PaintGroup layer="gravity" plainLabel="Normal gravity" />
      <PaintGroup layer="surface" plainLabel="Solid ground" />
      <h2>Height</h2>
      <MeasuredPaint
        field="Metres"
        start={3}
        label={(height) => `Ground at ${height} m`}
        layers={(height) => ({ height })}
      />
      <MeasuredPaint
        field="Depth"
        start={3}
        label={(depth) => `Liquid ${depth} m deep`}
        layers={(depth) => ({ surface: "liquid", depth })}
      />
      <MeasuredPaint
        field="Drop"
        start={4}
        label={(hollow) => `Fragile, over a ${hollow} m drop`}
        layers={(hollow) => ({ terrain: "fragile", hollow })}
      />
      <PaintGroup layer="air" plainLabel="Breathable air" />
      <PaintGroup layer="temperature" plainLabel="Mild" />
      <h2>Rooms</h2>
      <Paint
        {...PLAIN}
        label="Sealed room"
        summary="It shares its air up to walls and closed doors, and loses it to any vacuum. Use Fill."
        layers={{ sealed: true }}
      />
      <Paint {...PLAIN} label="Under cover" summary="Out of the weather." layers={{ covered: true }} />
      <Paint
        {...PLAIN}
        label="Open to the sky"
        summary="Neither sealed nor covered."
        layers={{ sealed: false, covered: false }}
      />
      <h2>Floor</h2>
      <Paint {...PLAIN} label="Floor" summary="Plain ground, with air and normal gravity." layers={PLAIN_SQUARE} />
      <Paint
        {...PLAIN}
        colour="#000"
        label="Open space"
        summary="Vacuum, in zero gravity."
        layers={{ air: "vacuum", gravity: "zero", sealed: false }}
      />
    </Palette>
  );
}
