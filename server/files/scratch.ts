import { rmSync } from "node:fs";
import { type FileHandle, lstat, mkdtemp, open, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PREFIX = "metanoia-work-";
/** No job lasts this long, so an older folder is not that of another process that is still at work. */
const ABANDONED_AFTER_MS = 24 * 60 * 60_000;
const FLUSH_GAP_MS = 20;
const STEP_BYTES = 8 * 2 ** 20;
const WHOLLY = { recursive: true, force: true, maxRetries: 5 };

const folders = new Set<string>();

process.on("exit", () => {
  for (const folder of folders) rmSync(folder, WHOLLY);
});

/** A folder for one job's files, which goes when the job is over or the process stops. */
export async function withScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), PREFIX));
  folders.add(folder);
  try {
    return await work(folder);
  } finally {
    await rm(folder, WHOLLY);
    folders.delete(folder);
  }
}

/** Removes the folders of processes that were killed in mid-job. Other users' are left to them. */
export async function clearAbandonedScratch(now: number, parent = tmpdir()): Promise<void> {
  for (const name of await readdir(parent).catch(() => [])) {
    if (!name.startsWith(PREFIX)) continue;
    const folder = join(parent, name);
    const found = await lstat(folder).catch(() => undefined);
    if (!found?.isDirectory() || found.uid !== (process.getuid?.() ?? found.uid)) continue;
    if (found.mtimeMs < now - ABANDONED_AFTER_MS) await rm(folder, WHOLLY);
  }
}

/** This only spares the tables a wait, so a file that has gone or cannot be opened is passed over. */
async function forLargeFiles(folder: string, tend: (file: FileHandle, bytes: number) => Promise<void>): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    let file: FileHandle | undefined;
    try {
      file = await open(join(folder, name), "r+");
      const { size } = await file.stat();
      if (size > STEP_BYTES) await tend(file, size);
    } catch {
      // A real fault of the disk reaches the job through its own writes.
    } finally {
      await file?.close().catch(() => {});
    }
  }
}

async function shrinkInSteps(file: FileHandle, bytes: number): Promise<void> {
  for (let left = bytes - STEP_BYTES; left > 0; left -= STEP_BYTES) {
    await file.truncate(left);
    await file.datasync();
  }
}

/**
 * A scratch folder beside live tables. Its files run to hundreds of megabytes, usually on the disk that they commit to.
 * Left alone, the system writes such a file out, and later frees it, in one burst that each commit has to wait behind.
 * So both are done in small steps.
 */
export function withPacedScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  return withScratch(async (folder) => {
    let isWorking = true;
    async function keepFlushing(): Promise<void> {
      while (isWorking) {
        await forLargeFiles(folder, (file) => file.datasync());
        await sleep(FLUSH_GAP_MS);
      }
    }
    const flushing = keepFlushing();
    try {
      return await work(folder);
    } finally {
      isWorking = false;
      await flushing;
      await forLargeFiles(folder, shrinkInSteps);
    }
  });
}
