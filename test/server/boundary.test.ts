import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "../..");

function lintInShared(code) {
  const folder = mkdtempSync(join(tmpdir(), "metanoia-lint-"));
  cpSync(join(root, "biome.json"), join(folder, "biome.json"));
  mkdirSync(join(folder, "shared"));
  writeFileSync(join(folder, "shared/probe.ts"), code);
  const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
  const { status, stderr } = spawnSync(process.execPath, [biome, "lint", "--vcs-enabled=false", "shared"], {
    cwd: folder,
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });
  return status === 0 ? "passes" : stderr;
}

test.each([
  ['import { readFileSync } from "node:fs";\nexport const read = readFileSync;', "noNodejsModules"],
  ['export { startServer } from "../server/server.ts";', "noRestrictedImports"],
  ['export { camera } from "../client/board/camera.ts";', "noRestrictedImports"],
  ["export const title = document.title;", "noRestrictedGlobals"],
  ["export const speed = 6;", "passes"],
])("the lint keeps shared/ pure: %s", (code, verdict) => {
  expect(lintInShared(code)).toMatch(verdict);
});
