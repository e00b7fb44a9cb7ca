import { signal } from "@preact/signals";
import type { Point } from "../../shared/model/basics.ts";
import type { Intent } from "../../shared/protocol/intents.ts";
import { send } from "../table/session.ts";
import { sketch } from "./tool.ts";

/** Strokes that have been sent and not answered. */
export const strokesUnderWay = signal<readonly (readonly Point[])[]>([]);

/** Keeps its squares marked until it is answered. On a slow line, a stroke that vanished would be made again. */
export async function sendMarked(intent: Extract<Intent, { type: "paint" | "reveal" }>): Promise<void> {
  const squares = "squares" in intent.shape ? intent.shape.squares : (sketch.peek()?.squares ?? []);
  strokesUnderWay.value = [...strokesUnderWay.value, squares];
  await send(intent);
  strokesUnderWay.value = strokesUnderWay.value.filter((stroke) => stroke !== squares);
}
