import { signal } from "@preact/signals";
import type { Id } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import type { Order } from "../../shared/model/flow.ts";
/** What the autopilot would have one creature do. With no order, that is to pass. */
export interface Advice {
  readonly actor: Creature;
  readonly order: Order | undefined;
  readonly words: string;
}

/** The suggestion on the GM's screen. The board draws it, without having to load what works it out. */
export const shownAdvice = signal<Advice | undefined>(undefined);

/** A group's order that waits for the GM to point at its target or its square. */
export const pendingOrder = signal<{ readonly kind: "attack" | "move"; readonly creatures: readonly Id[] } | null>(
  null,
);

/** A word for a creature's autopilot, or undefined while it is off. */
export function pilotLabel({ pilot }: Creature): string | undefined {
  if (pilot.halted) return "halted";
  if (pilot.mode === "off") return undefined;
  const doing = pilot.directive && { attack: "attacking", move: "moving", hold: "holding" }[pilot.directive.kind];
  return [pilot.mode === "acts" ? "auto" : "suggests", doing].filter(Boolean).join(", ");
}
