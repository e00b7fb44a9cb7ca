import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { openStore } from "../../server/store/store.ts";
import { Bot, closeBots, until } from "../support/bot.ts";
import { CLI } from "../support/server-process.ts";
import { freePort, Program, startPostgres, startProxy, startRedis } from "./programs.ts";

/** The built server, not yet started. */
export async function app(settings) {
  const port = await freePort();
  const env = { PATH: process.env.PATH, PORT: `${port}`, LIMITS: "off", ...settings };
  const program = new Program(process.execPath, [CLI], /Metanoia Table is at/, { env });
  return Object.assign(program, { port, name: settings.PROCESS_NAME, origin: `http://127.0.0.1:${port}` });
}

/** What docker-compose.yml describes, as plain processes, for one test file. Each test finds both apps running. */
export function useCluster() {
  const cluster = {
    /** A new table, owned by that process since it is the first to be asked for it. */
    async hostOn({ origin }, options = { sample: "station" }) {
      const { table, key } = await callApi(`${origin}/api/tables`, null, options);
      await callApi(`${origin}/api/tables/${table}/connections`, key, {});
      return await Bot.join({ origin: cluster.origin, table, key });
    },
    /** The first spectator, whose gallery therefore opens on that process. */
    async watchOn({ origin }, gm) {
      const link = await gm.link("spectator");
      await callApi(`${origin}/api/tables/${link.table}/connections`, link.key, {});
      return await Bot.join(link);
    },
    keepersOf: ({ pass }) => cluster.store.keepers.of(pass.table),
  };

  beforeAll(async () => {
    cluster.postgres = await startPostgres();
    cluster.redis = await startRedis();
    cluster.settings = { DATABASE_URL: cluster.postgres.url, REDIS_URL: cluster.redis.url, TRUST_PROXY: "1" };
    cluster.apps = [];
    for (const name of ["app1", "app2"]) cluster.apps.push(await app({ ...cluster.settings, PROCESS_NAME: name }));
    // Together, on an empty database, as `docker compose up` starts them.
    await Promise.all(cluster.apps.map((each) => each.start()));
    const port = await freePort();
    cluster.proxy = await startProxy(`:${port}`, cluster.apps);
    cluster.origin = `http://127.0.0.1:${port}`;
    cluster.store = await openStore(cluster.postgres.url);
  });

  afterEach(async () => {
    closeBots();
    const stopped = cluster.apps.filter(({ isRunning }) => !isRunning);
    const crashed = stopped.filter(({ child }) => child.exitCode > 0).map(({ output }) => output);
    await Promise.all(stopped.map((each) => each.start()));
    expect(crashed).toEqual([]);
  });

  afterAll(async () => {
    await Promise.all([...(cluster.apps ?? []), cluster.redis].map((each) => each?.kill()));
    await cluster.store?.close();
    await Promise.all([cluster.proxy?.stop(), cluster.postgres?.stop()]);
  });
  return cluster;
}

/** A GM, a player whose creature has been attacked and must answer, and a spectator. */
export async function inMidPrompt(cluster, owner, gallery) {
  const gm = await cluster.hostOn(owner, { sample: "station", settings: { promptSeconds: 0 } });
  const [ben, fan] = [await gm.seatPlayer("Ben", "Bram"), await cluster.watchOn(gallery, gm)];
  const [hound, bram] = [gm.named("Hound").id, gm.named("Bram").id];
  await gm.must({ type: "place-creature", creature: hound, at: [8, 9] });
  await gm.must({ type: "declare", actor: hound, order: { action: "attack", target: bram } });
  await until(() => ben.scene.prompts.length === 1);
  return { gm, ben, fan };
}

export const setSp = (gm, sp) => ({ type: "edit-creature", creature: gm.named("Vex").id, set: { sp } });
