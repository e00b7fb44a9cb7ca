import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { percentile } from "./statistics.ts";

const PAGE = Buffer.alloc(4096, 1);
const PAGES = 500;

/** Every intent waits for one sync and the relay waits for none, so the ratio of the two moves with the disk. */
export function measureSync() {
  const folder = mkdtempSync(join(tmpdir(), "metanoia-sync-"));
  const file = openSync(join(folder, "pages"), "w");
  function timeWrite(_, page) {
    const start = performance.now();
    writeSync(file, PAGE, 0, PAGE.length, page * PAGE.length);
    fsyncSync(file);
    return performance.now() - start;
  }
  try {
    // The store's log is written over, and does not grow, once it has been round once.
    Array.from({ length: PAGES }, timeWrite);
    const times = Array.from({ length: PAGES }, timeWrite);
    return { median: percentile(times, 0.5), p99: percentile(times, 0.99) };
  } finally {
    closeSync(file);
    rmSync(folder, { recursive: true });
  }
}
