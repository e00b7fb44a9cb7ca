import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { clearAbandonedScratch, withPacedScratch, withScratch } from "../../server/files/scratch.ts";

const LARGE = randomBytes(20 * 2 ** 20);

test("a large scratch file stays whole while its job runs, and goes with its folder afterwards", async () => {
  const [folder, isWhole] = await withPacedScratch(async (scratch) => {
    await writeFile(join(scratch, "large"), LARGE);
    await sleep(100);
    return [scratch, LARGE.equals(await readFile(join(scratch, "large")))];
  });
  expect(isWhole).toBe(true);
  expect(existsSync(folder)).toBe(false);
});

test("a job that fails gives its own error, and leaves nothing behind, whatever it had made", async () => {
  let folder = "";
  const job = withPacedScratch(async (scratch) => {
    folder = scratch;
    await mkdir(join(scratch, "not a file"));
    await writeFile(join(scratch, "large"), LARGE);
    throw new Error("The picture is damaged");
  });
  await expect(job).rejects.toThrow("The picture is damaged");
  expect(existsSync(folder)).toBe(false);
});

test("a killed job's folder is cleared away after a day, and no sooner, and nothing beside it ever is", async () => {
  await withScratch(async (parent) => {
    for (const name of ["metanoia-work-killed", "metanoia-notes"]) {
      await mkdir(join(parent, name));
      await writeFile(join(parent, name, "file"), "kept");
    }
    await clearAbandonedScratch(Date.now() + 23 * 3_600_000, parent);
    expect(await readdir(parent)).toHaveLength(2);
    await clearAbandonedScratch(Date.now() + 25 * 3_600_000, parent);
    expect(await readdir(parent)).toEqual(["metanoia-notes"]);
  });
});
