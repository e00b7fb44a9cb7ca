import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { COLOURS } from "../ui/colours.ts";

interface PaletteProps {
  label: string;
  /** Without the spacing that suits a mix of buttons and fields. */
  plain?: boolean;
  children: ComponentChildren;
}

/** A tool's options, in the roster's place. */
export function Palette({ label, plain, children }: PaletteProps): JSX.Element {
  return (
    <section class={`left-panel tool-options panel ${plain ? "" : "editing"}`} aria-label={label}>
      {children}
    </section>
  );
}

interface ChoiceProps<Value> {
  of: Signal<Value>;
  value: Value;
  children: ComponentChildren;
  onChosen?(): void;
}

/** One of several buttons that set the same signal. */
export function Choice<Value>({ of, value, children, onChosen }: ChoiceProps<Value>): JSX.Element {
  function choose(): void {
    of.value = value;
    onChosen?.();
  }
  return (
    <button type="button" class="option" aria-pressed={of.value === value} onClick={choose}>
      {children}
    </button>
  );
}

const INKS = {
  Amber: COLOURS.accent,
  White: COLOURS.ink,
  Red: COLOURS.danger,
  Green: COLOURS.good,
  Blue: COLOURS.path,
};

export function ColourField({ value, onCommit }: { value: string; onCommit(colour: string): unknown }): JSX.Element {
  return (
    <fieldset class="colours" aria-label="Colour">
      {Object.entries(INKS).map(([name, colour]) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          title={name}
          aria-pressed={colour === value}
          style={{ background: colour }}
          onClick={() => onCommit(colour)}
        />
      ))}
      <input
        type="color"
        aria-label="Any colour"
        title="Any colour"
        value={value}
        onChange={(event) => onCommit(event.currentTarget.value)}
      />
    </fieldset>
  );
}
