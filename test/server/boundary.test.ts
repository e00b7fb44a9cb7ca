import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

test("the built server starts no monitoring agent, even where one is installed", () => {
  const folder = join(root, "dist/server/assets");
  const imported = readdirSync(folder).flatMap((file) =>
    [...readFileSync(join(folder, file), "utf8").matchAll(/(?:import\(|from )"([^".][^"]*)"/g)].map(([, name]) => name),
  );
  expect(imported).toContain("libsql");
  expect(imported).not.toContain("@pm2/io");
});
