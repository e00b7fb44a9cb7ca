import { type ChildProcess, fork } from "node:child_process";
import { on } from "node:events";
import { constants, getPriority, setPriority } from "node:os";
import { join } from "node:path";
import { refuse } from "../../shared/engine/refusal.ts";
import type { JOBS } from "./jobs.ts";

type Jobs = typeof JOBS;
type PartOf<Job extends keyof Jobs> = ReturnType<Jobs[Job]> extends AsyncGenerator<infer Part> ? Part : never;

export interface Commission {
  readonly job: keyof Jobs;
  readonly order: unknown;
}
export type Delivery = { part: unknown } | { finished: true } | { refusal: string } | { fault: unknown };

export const LONGEST_MINUTES = 15;
/** From source, as under `npm run dev`, or else from dist/server/assets. */
const WORKER = join(import.meta.dirname, import.meta.filename.endsWith(".ts") ? "worker.ts" : "../worker.js");

/** Jobs of one kind take turns, which bounds their memory. A portrait so never waits behind a map. */
const lanes = new Map<keyof Jobs, Promise<void>>();

async function takeTurn(job: keyof Jobs): Promise<() => void> {
  const before = lanes.get(job);
  let leave = (): void => {};
  lanes.set(job, new Promise((resolve) => (leave = resolve)));
  await before;
  return leave;
}

/**
 * Runs a job in a process of its own, at a low priority. Parsing and decoding there hold up no table, and a file
 * that crashes a decoder or exhausts memory takes only that process with it.
 */
export async function* inWorkshop<Job extends keyof Jobs>(
  job: Job,
  order: Parameters<Jobs[Job]>[0],
): AsyncGenerator<PartOf<Job>> {
  const leave = await takeTurn(job);
  let worker: ChildProcess | undefined;
  try {
    worker = fork(WORKER, { serialization: "advanced", timeout: LONGEST_MINUTES * 60_000, killSignal: "SIGKILL" });
    if (worker.pid) setPriority(worker.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    worker.send({ job, order } satisfies Commission);
    for await (const [delivery] of on(worker, "message", { close: ["exit"] }) as AsyncIterable<[Delivery]>) {
      if ("finished" in delivery) return;
      if ("refusal" in delivery) refuse(delivery.refusal);
      if ("fault" in delivery) throw delivery.fault;
      yield delivery.part as PartOf<Job>;
      // If the worker has gone, its exit is what ends this loop.
      worker.send("next", () => {});
    }
    refuse(`The file needs more memory than the server has, or more than ${LONGEST_MINUTES} minutes.`);
  } finally {
    worker?.kill("SIGKILL");
    leave();
  }
}
