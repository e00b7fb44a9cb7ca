// Installs the package in an empty folder as a user would, and plays on it. `--git` installs from a local git URL instead of the tarball.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Bot, closeBots, until } from "../support/bot.ts";
import { post, twoRooms } from "../support/maps.ts";

const root = join(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "metanoia-installed-"));
const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, encoding: "utf8" });

function source() {
  if (process.argv.includes("--git")) return `git+${pathToFileURL(root)}`;
  return join(folder, npm(root, "pack", "--silent", "--pack-destination", folder).trim().split("\n").at(-1));
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const found = /is at (\S+)/.exec(line);
    if (found) return found[1];
  }
  throw new Error("The installed server did not start");
}

writeFileSync(join(folder, "package.json"), "{}");
npm(folder, "install", "--no-audit", "--no-fund", source());
// A group of its own, since npx does not pass signals on.
const server = spawn("npx", ["--no", "--", "metanoia-table", "--port", "0"], {
  cwd: folder,
  detached: true,
  stdio: ["ignore", "pipe", "inherit"],
});
try {
  const origin = await addressOf(server);
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(origin)).text())[1];
  assert.match((await fetch(origin + script)).headers.get("content-type"), /javascript/);
  const gm = await Bot.host(origin);
  const player = await gm.seatPlayer("Ana", "Vex");
  await player.must({ type: "declare", actor: player.named("Vex").id, order: { action: "move", to: [4, 8] } });
  assert.deepEqual(player.named("Vex").at, [4, 8]);
  // This needs the worker and the native picture library to have come along.
  assert.equal((await post(gm.pass, "maps", await twoRooms())).error, undefined);
  await until(() => gm.view.sceneList.length === 2);
  console.log("The installed package serves a playable table.");
} finally {
  closeBots();
  process.kill(-server.pid, "SIGKILL");
  rmSync(folder, { recursive: true, force: true });
}
