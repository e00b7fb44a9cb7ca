// The workshop's process: it does one job, handing over each part when asked for the next, and then ends.
import { on } from "node:events";
import { Refusal } from "../../shared/engine/refusal.ts";
import { JOBS } from "./jobs.ts";
import type { Commission, Delivery } from "./workshop.ts";

function deliver(delivery: Delivery): void {
  process.send?.(delivery);
}

process.on("disconnect", () => process.exit());
const messages = on(process, "message");
const [{ job, order }]: [Commission] = (await messages.next()).value;
try {
  for await (const part of JOBS[job](order as never)) {
    deliver({ part });
    await messages.next();
  }
  deliver({ finished: true });
} catch (error) {
  deliver(error instanceof Refusal ? { refusal: error.message } : { fault: error });
}
