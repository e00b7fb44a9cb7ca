import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import manifest from "../../package.json";
import { CLI } from "../support/server-process.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();
const folder = mkdtempSync(join(tmpdir(), "metanoia-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

function run(args, env = {}) {
  return spawnSync(process.execPath, [CLI, ...args], {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, ...env },
    timeout: 20_000,
  });
}

function play(...contents) {
  const files = contents.map((content, index) => {
    writeFileSync(join(folder, `${index}.json`), content);
    return `${index}.json`;
  });
  const { stdout, status } = run(["play", "--json", ...files]);
  return {
    status,
    results: stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

test("a fresh build of the command runs by itself, as npx runs it in a clone", () => {
  expect(spawnSync(CLI, ["--version"], { encoding: "utf8" }).stdout).toMatch(manifest.version);
});

const SCRIPT = JSON.stringify(
  {
    creatures: [
      { id: "ada", at: [1, 1], scores: { muscle: 15 } },
      { id: "orc", at: [2, 1] },
    ],
    steps: [
      { by: "ada", do: "attack", target: "orc" },
      { by: "orc", answer: "block" },
    ],
  },
  null,
  1,
);

test("--version and --help say what this is", () => {
  expect(run(["--version"]).stdout).toBe(`${manifest.version}\n`);
  expect(run(["--help"]).stdout).toMatch(/serve.*play/s);
});

test("a script reads the same however it was saved or typed", () => {
  const typed = SCRIPT.replace('"muscle": 15', '"Muscle": "+15%", // strong')
    .replace('"block"', '"Block"')
    .replace('"do"', '"Do"');
  const { status, results } = play(
    SCRIPT,
    `\ufeff${SCRIPT.replaceAll("\n", "\r\n")}`,
    Buffer.from(`\ufeff${SCRIPT}`, "utf16le"),
    typed,
  );
  expect([status, results[0].creatures.orc.hp]).toEqual([0, 235]);
  expect(results).toEqual(new Array(4).fill(results[0]));
});

test("a script that cannot be read names its field, and the others are still played", () => {
  const { status, results } = play(
    SCRIPT.replace("15", '"lots"'),
    SCRIPT.slice(0, 60),
    SCRIPT.replace('"answer"', '"anser"'),
    SCRIPT,
  );
  expect(status).toBe(1);
  expect(results.map(({ error }) => error?.split(":")[0])).toEqual([
    "creatures[0].scores.muscle",
    "The file is not JSON",
    "steps[1].do",
    undefined,
  ]);
});

test("without --json, play explains every roll", () => {
  play(SCRIPT);
  expect(run(["play", "0.json"]).stdout).toMatch("Attack 65 = 50 d100 + 15 Muscle");
});

test("a bad or busy port is named, without a stack trace", () => {
  expect(run([], { PORT: "eighty" })).toMatchObject({
    status: 1,
    stderr: "PORT: must be a port number from 0 to 65535\n",
  });
  const busy = run(["serve", "--port", String(server.port), "--host", "127.0.0.1"]);
  expect(busy).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Port \d+ is already in use.*\n$/) });
});

test.each([
  [["tabels"], {}, 'There is no command "tabels"'],
  [["--data-dir", "here", "tables"], {}, 'Put the command "tables" before'],
  [["0.0.0.0"], { npm_lifecycle_event: "start" }, "put flags after --"],
  [["tables", "--data-dir", "here"], { DATABASE_URL: "postgres://127.0.0.1:1/db" }, "DATABASE_URL is set"],
  [[], { PUBLIC_URL: "https://example.com/table" }, "PUBLIC_URL: must have no path"],
  [[], { PUBLIC_URL: "example" }, "PUBLIC_URL: must be an address"],
])("a mistake on the command line is named: %j %j", (args, env, cause) => {
  expect(run(args, env)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test("a second server is kept off a folder that one is using", () => {
  const second = run(["--port", "0", "--data-dir", server.dataDir]);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining("Another server is using") });
});
