import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { on, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openStore } from "../../server/store/store.ts";

export const CLI = join(import.meta.dirname, "../../dist/server/cli.js");

/** Node's arguments for a child process that answers `usageOf`. */
export const PROBE = ["--expose-gc", "--import", new URL("./probe.mjs", import.meta.url).href];

export async function usageOf(child, question = "cpu") {
  child.send(question);
  // Colyseus also talks on this channel, to say that it is ready.
  for await (const [message] of on(child, "message")) if (message.cpuMs) return message;
}

/** The built server, as its own process on loopback, with a data folder of its own. */
export async function startServer({ probed = false, settings = {} } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), "metanoia-"));
  let child = null;
  let port = "0";
  let output = "";

  async function start() {
    const env = {
      LIMITS: "off",
      ...process.env,
      ...settings,
      PORT: port,
      HOST: "127.0.0.1",
      DATA_DIR: dataDir,
      PUBLIC_URL: "",
    };
    child = spawn(process.execPath, [...(probed ? PROBE : []), CLI], {
      env,
      stdio: ["ignore", "pipe", "pipe", ...(probed ? ["ipc"] : [])],
    });
    child.stderr.on("data", (data) => {
      output += data;
    });
    port = await new Promise((resolve, reject) => {
      child.stdout.on("data", (data) => {
        output += data;
        const found = /is at http:\/\/127\.0\.0\.1:(\d+)/.exec(String(data));
        if (found) resolve(found[1]);
      });
      child.on("exit", () => reject(new Error(`The server stopped:\n${output}`)));
    });
  }

  async function kill(signal = "SIGKILL") {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  await start();
  return {
    origin: `http://127.0.0.1:${port}`,
    port: Number(port),
    dataDir,
    start,
    kill,
    output: () => output,
    /** Stores a ready-made table, and gives a pass for each of its seats. */
    async seed(table) {
      const store = await openStore(join(dataDir, "tables.sqlite"));
      const id = randomUUID();
      await store.history.create(id, table);
      const passes = {};
      for (const { id: seatId, role } of Object.values(table.seats))
        passes[seatId] = {
          origin: `http://127.0.0.1:${port}`,
          table: id,
          key: await store.keys.issue(id, { role, seatId }),
        };
      await store.close();
      return passes;
    },
    /** The process's CPU time so far in milliseconds, and its memory. It must have been started `probed`. */
    usage: (question) => usageOf(child, question),
    async stop() {
      await kill();
      rmSync(dataDir, { recursive: true });
    },
  };
}
