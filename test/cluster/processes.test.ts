import { readFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { callApi, callTable } from "../../client/net/api.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { Bot, until } from "../support/bot.ts";
import { command } from "../support/command.ts";
import { fetched, post, tileOf, twoRooms } from "../support/maps.ts";
import { freePort, removeFolder, scratchFolder, startProxy } from "./programs.ts";
import { app, inMidPrompt, setSp, useCluster } from "./topology.ts";

const cluster = useCluster();
const at = ({ origin }, { pass }) => ({ ...pass, origin });

test("a table that is asked for on both processes at once gets one owner and one room", async () => {
  const { table, key } = await callApi(`${cluster.origin}/api/tables`, null, { sample: "station" });
  const asked = [...Array(8).keys()].map((n) =>
    callTable({ origin: cluster.apps[n % 2].origin, table, key }, "connections", {}),
  );
  const rooms = new Set((await Promise.all(asked)).map(({ reservation }) => reservation.roomId));
  expect([rooms.size, (await cluster.store.keepers.of(table)).epoch]).toEqual([1, 1]);

  const redis = new Redis(cluster.redis.url);
  onTestFinished(() => redis.disconnect());
  expect(await redis.hkeys("roomcaches")).toContain([...rooms][0]);
});

test("a process that does not own a table serves its seats, maps, log and files, and leaves it with its owner", async () => {
  const [app1, app2] = cluster.apps;
  const gm = await cluster.hostOn(app1);
  const link = await gm.link("player", app2.origin);
  const ana = await Bot.join({ ...gm.pass, key: (await callTable(link, "seats", { name: "Ana" })).key });
  await ana.must({ type: "chat", text: "nul \0 and half \ud83d" });
  expect((await callTable(at(app2, gm), "log")).news).toEqual((await callTable(at(app1, gm), "log")).news);
  expect((await post(at(app2, gm), "maps", await twoRooms())).status).toBe(200);
  await until(() => gm.view.sceneList.length === 2);
  const scene = gm.view.sceneList.at(-1).id;
  const tile = await tileOf(at(app1, gm), scene, "32-0-0");
  expect(tile.toString("latin1", 8, 12)).toBe("WEBP");

  const copy = await post({ origin: app1.origin }, "import", await fetched(at(app2, gm), "export"));
  expect(await tileOf({ origin: cluster.origin, ...copy }, scene, "32-0-0")).toEqual(tile);
  expect([await cluster.keepersOf(gm), gm.joins]).toMatchObject([{ owner: "app1", epoch: 1 }, 1]);
});

test("a gallery on the other process follows the game, is one room for all, and closes when its link is renewed", async () => {
  const [app1, app2] = cluster.apps;
  const gm = await cluster.hostOn(app1);
  const fan = await cluster.watchOn(app2, gm);
  const { reservation } = await callTable(at(app1, fan), "connections", {});
  expect(reservation).toMatchObject({ name: "gallery", publicAddress: "/via/app2" });
  await gm.must(setSp(gm, 7));
  await gm.must({ type: "chat", text: "Welcome" });
  await until(() => JSON.stringify(fan.news).includes("Welcome"));
  await callTable(at(app1, gm), "links", { role: "spectator", renew: true });
  await until(() => fan.status.kind === "refused");
});

test("a gallery finds a record whose owner died before it could send the bulletin", async () => {
  const gm = await cluster.hostOn(cluster.apps[0]);
  const fan = await cluster.watchOn(cluster.apps[1], gm);
  gm.connection.close();
  const scribe = await Scribe.open(cluster.store.history, gm.pass.table);
  await scribe.commit((await scribe.draft({ seat: gm.seat, intent: { type: "end-round" } }, null, new Set())).value);
  await until(() => fan.scene.fight.round === 2);
  expect(fan.joins).toBe(1);
});

test.each([
  ["SIGKILL", null],
  ["SIGTERM", 0],
])("after %s, everyone is back in their seat and prompt on the other process within 10 s", async (signal, code) => {
  const [app1] = cluster.apps;
  const { gm, ben, fan } = await inMidPrompt(cluster, app1, app1);
  const { creatures, scenes, seats } = ben.view;
  const [began, said] = [Date.now(), app1.output.length];
  const [line, exit] = [gm.send({ type: "chat", text: "In flight" }), app1.kill(signal)];
  await until(() => [gm, ben, fan].every(({ joins }) => joins === 2));
  const took = Date.now() - began;
  console.info(`Back ${took} ms after ${signal}`);
  expect(took).toBeLessThan(10_000);
  expect([await exit, await line, app1.output.slice(said)]).toEqual([code, { ok: true }, ""]);
  expect(JSON.stringify(await gm.call("log")).match(/In flight/g)).toHaveLength(1);
  expect(await cluster.keepersOf(gm)).toMatchObject({ owner: "app2", gallery: "app2" });
  expect(ben.view).toMatchObject({ creatures, scenes, seats });
  await ben.must({ type: "answer", prompts: [ben.scene.prompts[0].id], answer: "block" });
  await until(() => fan.named("Bram").tp === 4.5);
});

test("a table is backed up from PostgreSQL, deleted through the process that does not own it, and restored", async () => {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  const run = (verb) => command([verb, join(folder, "backup")], { DATABASE_URL: cluster.postgres.url });
  const gm = await cluster.hostOn(cluster.apps[0]);
  await gm.must(setSp(gm, 1));
  expect(await run("backup")).toMatchObject({ status: 0 });
  await gm.must({ type: "set-table", name: "Too late" });
  await callTable(at(cluster.apps[1], gm), "", undefined, "DELETE");
  await until(() => gm.status.kind === "refused");
  expect((await run("restore")).stdout).toMatch("restored, with its links");
  expect((await callTable(at(cluster.apps[1], gm), "access")).tableName).not.toBe("Too late");
  expect((await Bot.join(gm.pass)).named("Vex").sp).toBe(1);
});

test("a process that could not be told from another, or cannot reach what it needs, says so and does not start", async () => {
  const { DATABASE_URL, REDIS_URL } = cluster.settings;
  const nowhere = `secret@127.0.0.1:${await freePort()}`;
  const cases = [
    [{ DATABASE_URL, REDIS_URL, PROCESS_NAME: "app1" }, 'Another process is using this database as "app1"'],
    [{ DATABASE_URL }, "To run several, give each REDIS_URL"],
    [{ DATABASE_URL: `postgres://me:${nowhere}/db` }, "Check DATABASE_URL"],
    [{ DATABASE_URL, REDIS_URL: `redis://:${nowhere}`, PROCESS_NAME: "app3" }, "Check REDIS_URL"],
  ];
  await Promise.all(
    cases.map(async ([settings, cause]) => {
      const doomed = await app(settings);
      onTestFinished(() => doomed.kill());
      await expect(doomed.start()).rejects.toThrow(cause);
      expect(doomed.output).not.toMatch("secret");
    }),
  );
});

test("given a domain, the same proxy file serves HTTPS", async () => {
  const port = await freePort();
  // For localhost, Caddy signs its own certificate and asks nobody.
  const proxy = await startProxy(`localhost:${port}`, cluster.apps);
  onTestFinished(() => proxy.stop());
  await until(() => proxy.output.includes("certificate obtained successfully"));
  const ca = readFileSync(join(proxy.folder, "caddy/pki/authorities/local/root.crt"));
  const request = { host: "localhost", family: 4, port, ca, path: "/via/app2/healthz", agent: false };
  const status = () =>
    new Promise((resolve) => get(request, (answer) => resolve(answer.resume().statusCode)).on("error", resolve));
  await expect.poll(status, { timeout: 10_000 }).toBe(200);
});
