import spriteUrl from "icon-sprite.svg?url";
import type { JSX } from "preact";
import type { UiIcon } from "./icon-names.ts";

export { spriteUrl };

/** An action, a condition or a token. */
export function GameIcon({ name }: { name: string }): JSX.Element {
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`${spriteUrl}#${name}`} />
    </svg>
  );
}

export function Icon({ name }: { name: UiIcon }): JSX.Element {
  return <GameIcon name={`ui-${name}`} />;
}

interface IconButtonProps {
  icon: UiIcon;
  label: string;
  onClick(): void;
  pressed?: boolean;
  disabled?: boolean;
  /** Shows the label beside the icon, where the screen has room. */
  worded?: boolean;
  hint?: string;
  class?: string;
}

export function IconButton({ icon, label, worded, hint, pressed, ...button }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      {...button}
      class={`${worded ? "" : "square"} ${button.class ?? "quiet"}`}
      aria-label={label}
      aria-pressed={pressed}
      title={hint ?? label}
    >
      <Icon name={icon} />
      {worded && <span class="word">{label}</span>}
    </button>
  );
}
