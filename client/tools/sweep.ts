import { apart } from "../../shared/board/measuring.ts";
import { pointAlong } from "../../shared/board/segments.ts";
import type { Id } from "../../shared/model/basics.ts";
import { pickRange } from "./picking.ts";
import type { Drag, Touch } from "./tool.ts";

/** Gathers whatever a drag passes over, looking between the pointer's reports too, since a quick hand skips. */
export function sweep<Thing>(
  start: Touch,
  find: (at: Touch) => [Id, Thing] | undefined,
  show: (things: Thing[]) => void,
  finish: (ids: Id[]) => unknown,
): Drag {
  const swept = new Map<Id, Thing>();
  let last = start.exact;
  return {
    move(to) {
      const steps = Math.ceil(apart(last, to.exact) / pickRange(to));
      for (let step = 0; step <= steps; step++) {
        const found = find({ ...to, exact: pointAlong({ from: last, to: to.exact }, step / (steps || 1)) });
        if (found) swept.set(...found);
      }
      last = to.exact;
      show([...swept.values()]);
    },
    end: () => swept.size > 0 && finish([...swept.keys()]),
  };
}
