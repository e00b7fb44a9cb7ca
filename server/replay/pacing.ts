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

/** Jobs with the same key take turns, so that a crowd asking at once has the work done once. */
export class Lanes {
  readonly #tails = new Map<string, Promise<unknown>>();

  run<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const result = (this.#tails.get(key) ?? Promise.resolve()).then(job);
    const release = (): void => {
      if (this.#tails.get(key) === tail) this.#tails.delete(key);
    };
    const tail = result.then(release, release);
    this.#tails.set(key, tail);
    return result;
  }
}
