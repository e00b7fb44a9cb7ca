import { execFile } from "node:child_process";
import { CLI } from "./server-process.ts";

/** Runs the built command without holding up this process, whose bots must go on playing. */
export function command(args, env = {}) {
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, ...args], { env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}
