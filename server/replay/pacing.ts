import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 4;

/** Awaited often in a long job, it lets the tables that are being played have their turns. */
export function pacer(): () => Promise<void> {
  let resumed = performance.now();
  return async () => {
    if (performance.now() - resumed < SLICE_MS) return;
    await nextTurn();
    resumed = performance.now();
  };
}
