import type { JSX } from "preact";
import { climateOf } from "../../shared/environment/temperature.ts";
import { AIRS, GRAVITIES, type Layers, SURFACES, TEMPERATURE_STEPS, TERRAINS } from "../../shared/model/square.ts";
import { NumberField, named, type Option } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";

function orUnchanged<Value>(options: readonly Option<Value>[]): Option<Value | undefined>[] {
  return [[undefined, "Unchanged"], ...options];
}

export const LAYER_FIELDS = {
  gravity: ["Gravity", orUnchanged(named(GRAVITIES))],
  air: ["Air", orUnchanged(named(AIRS))],
  terrain: ["Terrain", orUnchanged(named(TERRAINS))],
  surface: ["Surface", orUnchanged(named(SURFACES))],
  temperature: ["Temperature", orUnchanged(TEMPERATURE_STEPS.map((step) => [step, climateOf(step).label]))],
} as const;

/** Any layers, each of which can be left as it is. */
export function LayerFields({ layers, onChange }: { layers: Layers; onChange(layers: Layers): void }): JSX.Element {
  const set = (to: Layers): void =>
    onChange(Object.fromEntries(Object.entries(to).filter(([, value]) => value !== undefined)));
  const metres = (key: "height" | "depth", label: string): JSX.Element => (
    <NumberField
      label={label}
      value={layers[key]}
      onCommit={(to) => set({ ...layers, [key]: to })}
      onClear={() => set({ ...layers, [key]: undefined })}
    />
  );
  return (
    <>
      <Form value={layers} fields={LAYER_FIELDS} onChange={set} />
      <div class="fields wide">
        {metres("height", "Height, if it changes")}
        {metres("depth", "Depth, if it changes")}
      </div>
    </>
  );
}
