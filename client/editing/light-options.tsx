import type { JSX } from "preact";
import { changeGlow, chosenLight, glow, removeChosenLight } from "../tools/lights.ts";
import { NumberField } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { ColourField, Palette } from "./palette.tsx";

export function LightOptions(): JSX.Element {
  const { range, colour } = glow.value;
  return (
    <Palette label="Lights">
      <h2>{chosenLight.value ? "This light" : "New lights"}</h2>
      <NumberField label="Range in metres" value={range} onCommit={(metres) => changeGlow({ range: metres })} />
      <ColourField value={colour} onCommit={(chosen) => changeGlow({ colour: chosen })} />
      {chosenLight.value && (
        <IconButton worded class="option" icon="trash" label="Remove" onClick={removeChosenLight} />
      )}
      <p class="dim">Click the map to place a light. Click a light to change it, or drag it.</p>
    </Palette>
  );
}
