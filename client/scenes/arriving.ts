import { signal } from "@preact/signals";
import type { Point } from "../../shared/model/basics.ts";
import type { Fields } from "../../shared/protocol/commands.ts";
import { lookAt, send } from "../table/session.ts";
/** Who the GM is bringing to this scene, while they choose the square. */
export const arriving = signal<Omit<Fields<"bring">, "at"> | null>(null);

export async function arriveAt(at?: Point): Promise<void> {
  const party = arriving.value;
  if (!party || !(await send({ type: "bring", ...party, at }))) return;
  arriving.value = null;
  if (party.group) lookAt();
}
