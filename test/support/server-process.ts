import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const CLI = join(import.meta.dirname, "../../dist/server/cli.js");

/** The built server, as its own process on loopback, with a data folder of its own. */
export async function startServer() {
  const dataDir = mkdtempSync(join(tmpdir(), "metanoia-"));
  let child = null;
  let port = "0";
  let output = "";

  async function start() {
    const env = { ...process.env, PORT: port, HOST: "127.0.0.1", DATA_DIR: dataDir, PUBLIC_URL: "" };
    child = spawn(process.execPath, [CLI], { env });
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
    async stop() {
      await kill();
      rmSync(dataDir, { recursive: true });
    },
  };
}
