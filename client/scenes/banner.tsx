import type { ComponentChildren, JSX } from "preact";
import type { Creature } from "../../shared/model/creature.ts";
import { counted, namesOf } from "../../shared/model/words.ts";
import { Icon } from "../ui/icon.tsx";
import type { UiIcon } from "../ui/icon-names.ts";

const MOST_NAMED = 3;

/** Their names, or their number if the names would not fit in a banner. */
export function whoAre(creatures: readonly Creature[]): string {
  return creatures.length > MOST_NAMED ? counted(creatures.length, "creature") : namesOf(creatures);
}

interface BannerProps {
  icon: UiIcon;
  /** It is always there, and so gives way to a handout, and on a phone shrinks to its buttons. */
  standing?: boolean;
  children: ComponentChildren;
  /** What each button does, by its label. */
  buttons: Readonly<Record<string, () => unknown>>;
}

export function Banner({ icon, standing, children, buttons }: BannerProps): JSX.Element {
  return (
    <p class={standing ? "banner choices standing" : "banner choices"} role="status">
      <Icon name={icon} />
      <span>{children}</span>
      {Object.entries(buttons).map(([label, onClick]) => (
        <button key={label} type="button" onClick={onClick}>
          {label}
        </button>
      ))}
    </p>
  );
}
