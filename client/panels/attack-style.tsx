import type { JSX } from "preact";
import { AIM_TP, describeAim } from "../../shared/actions/offensive/attack.ts";
import type { AttackStyle } from "../../shared/model/flow.ts";
import { attackStyle } from "../table/composing.ts";
import { composing, stopComposing, wantsExtra } from "../table/screen.ts";

const STYLES: readonly { label: string; hint: string; style: AttackStyle }[] = [
  { label: "Aim high", hint: `+${AIM_TP} TP, and it provokes: ${describeAim("upper")}.`, style: { aim: "upper" } },
  { label: "Aim low", hint: `+${AIM_TP} TP, and it provokes: ${describeAim("lower")}.`, style: { aim: "lower" } },
  {
    label: "Nonlethal",
    hint: "At 0 HP the target is knocked out, and not at death's door.",
    style: { nonlethal: true },
  },
  {
    label: "Crit rider",
    hint: "A critical stuns (bludgeoning) or gashes (slashing), in place of its extra damage.",
    style: { rider: true },
  },
];

function isOn(style: AttackStyle): boolean {
  return Object.entries(style).every(([key, value]) => Reflect.get(attackStyle.value, key) === value);
}

function toggle(style: AttackStyle): void {
  const others = Object.entries(attackStyle.value).filter(([key]) => !(key in style));
  attackStyle.value = { ...Object.fromEntries(others), ...(isOn(style) ? {} : style) };
}

/** Switches that change how the next orders are made. */
export function AttackStyles(): JSX.Element {
  const hasExtra = wantsExtra.value || composing.value?.part === "extra";
  return (
    <div class="styles">
      {STYLES.map(({ label, hint, style }) => (
        <button
          key={label}
          type="button"
          class="quiet"
          title={hint}
          aria-pressed={isOn(style)}
          onClick={() => toggle(style)}
        >
          {label}
        </button>
      ))}
      <button
        type="button"
        class="quiet"
        title="Add a second action to your next one, for 0.5 TP."
        aria-pressed={hasExtra}
        onClick={hasExtra ? stopComposing : () => (wantsExtra.value = true)}
      >
        Dual-wield
      </button>
    </div>
  );
}
