import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { until } from "../support/bot.ts";

/** Debian keeps PostgreSQL's server off the PATH. */
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export function findProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort().reverse() : [];
  const folders = [...process.env.PATH.split(delimiter), ...versions.map((each) => join(DEBIAN_POSTGRES, each, "bin"))];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (found) return found;
  throw new Error(
    `The cluster tests need ${name}. On Debian: apt-get install postgresql redis-server caddy util-linux`,
  );
}

/** Below the range that outgoing connections use, so that a program which is restarted finds its port still free. */
export async function freePort() {
  for (;;) {
    const port = 10_000 + Math.floor(Math.random() * 20_000);
    const server = createServer().listen(port, "127.0.0.1");
    const isFree = await once(server, "listening").then(
      () => true,
      () => false,
    );
    await new Promise((resolve) => server.close(resolve));
    if (isFree) return port;
  }
}

const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** A server on loopback that can be killed, frozen and started again. It is up once its output matches `ready`. */
export class Program {
  output = "";

  constructor(file, args, ready, options = {}) {
    Object.assign(this, { file, args, ready, options });
  }

  get isRunning() {
    return running.has(this.child);
  }

  async start() {
    const from = this.output.length;
    const child = spawn(this.file, this.args, { ...this.options, stdio: ["ignore", "pipe", "pipe"] });
    this.child = child;
    running.add(child);
    this.ended = once(child, "close").finally(() => running.delete(child));
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (this.output += data));
    await until(() => this.ready.test(this.output.slice(from)) || !this.isRunning, `${this.file} to start`);
    if (!this.isRunning) throw new Error(`It stopped: ${this.output.slice(from)}`);
    return this;
  }

  /** Resolves to its exit code. */
  async kill(signal = "SIGKILL") {
    this.child?.kill(signal);
    return (await this.ended)?.[0];
  }
}

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "metanoia-cluster-"));
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** PostgreSQL will not run as root. */
function ordinaryUser(folder) {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

export async function startPostgres() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const options = { cwd: folder, ...ordinaryUser(folder) };
  const setup = ["-D", folder, "-U", "metanoia", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(findProgram("initdb"), setup, options);
  const args = ["-D", folder, "-h", "127.0.0.1", "-p", `${port}`, "-k", ""];
  const postgres = await new Program(findProgram("postgres"), args, /ready to accept connections/, options).start();
  return Object.assign(postgres, {
    port,
    url: `postgres://metanoia:secret@127.0.0.1:${port}/postgres`,
    /** As abrupt as a crash, but it takes its children with it. */
    crash: () => postgres.kill("SIGQUIT"),
    async stop() {
      await postgres.crash();
      removeFolder(folder);
    },
  });
}

export async function startRedis() {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--appendonly", "no"];
  const redis = await new Program(findProgram("redis-server"), args, /Ready to accept connections/).start();
  return Object.assign(redis, { url: `redis://127.0.0.1:${port}` });
}

/** The Caddyfile that the compose file mounts, with only its addresses changed. */
export async function startProxy(site, [app1, app2]) {
  const folder = scratchFolder();
  const env = {
    HOME: folder,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
    BIND: "127.0.0.1",
    HTTP_PORT: `${await freePort()}`,
    SITE: site,
    APP1: `127.0.0.1:${app1.port}`,
    APP2: `127.0.0.1:${app2.port}`,
  };
  const args = ["run", "--config", join(import.meta.dirname, "../../deploy/Caddyfile")];
  const proxy = await new Program(findProgram("caddy"), args, /serving initial configuration/, { env }).start();
  return Object.assign(proxy, {
    folder,
    async stop() {
      await proxy.kill();
      removeFolder(folder);
    },
  });
}
