import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { callTable } from "../../client/net/api.ts";
import { Bot, until } from "../support/bot.ts";
import { findProgram, removeFolder, scratchFolder } from "./programs.ts";
import { app, inMidPrompt, setSp, useCluster } from "./topology.ts";

const cluster = useCluster();
const readiness = () => Promise.all(cluster.apps.map(async ({ origin }) => (await fetch(`${origin}/readyz`)).status));
const untilReadiness = (status) => expect.poll(readiness, { timeout: 15_000 }).toEqual([status, status]);

test("a frozen owner loses its table within 10 s, and on waking writes nothing of what it had been sent", async () => {
  const [app1, app2] = cluster.apps;
  const { gm, ben, fan } = await inMidPrompt(cluster, app1, app2);
  const began = Date.now();
  app1.child.kill("SIGSTOP");
  onTestFinished(() => app1.child.kill("SIGCONT"));
  // This one waits in the frozen process's socket, and is never sent again.
  void gm.send(setSp(gm, 13));
  gm.connection.close();
  const remark = ben.send({ type: "chat", text: "Is anyone there?" });
  // The proxy has yet to notice, and hands about half of these to the frozen process.
  const pages = Array.from({ length: 16 }, async () => (await fetch(cluster.origin)).status);
  await until(() => ben.joins === 2);
  console.info(`Back ${Date.now() - began} ms after a freeze`);
  expect(Date.now() - began).toBeLessThan(10_000);
  expect([(await remark).ok, ...new Set(await Promise.all(pages))]).toEqual([true, 200]);

  app1.child.kill("SIGCONT");
  await until(() => app1.output.includes("keeping in touch"));
  const other = await cluster.hostOn(app1);
  expect((await cluster.keepersOf(other)).owner).toBe("app1");
  await ben.must({ type: "answer", prompts: [ben.scene.prompts[0].id], answer: "block" });
  await until(() => fan.named("Bram").tp === 4.5);
  const { table } = await cluster.store.history.load(ben.pass.table);
  expect(table.creatures[gm.named("Vex").id].sp).toBe(gm.named("Vex").sp);
  expect([(await cluster.keepersOf(ben)).owner, ben.joins, fan.joins]).toEqual(["app2", 2, 1]);
});

test("without Redis those at a table play on, and when it is back people join and a renewed link has taken hold", async () => {
  const [app1, app2] = cluster.apps;
  const gm = await cluster.hostOn(app1);
  const fan = await cluster.watchOn(app2, gm);
  await cluster.redis.kill();
  await untilReadiness(503);
  await gm.must({ type: "end-round" });
  await until(() => fan.scene.fight.round === 2);
  await callTable({ ...gm.pass, origin: app1.origin }, "links", { role: "spectator", renew: true });
  const joining = gm.seatPlayer("Ana", "Vex");

  await cluster.redis.start();
  await joining;
  await until(() => fan.status.kind === "refused");
  await untilReadiness(200);
  const newFan = await gm.admitSpectator();
  await gm.must({ type: "end-round" });
  await until(() => newFan.scene.fight.round === 3);
  expect([gm.joins, (await cluster.keepersOf(gm)).owner]).toEqual([1, "app1"]);

  const { reservation } = await gm.call("connections", {});
  const redis = new Redis(cluster.redis.url);
  onTestFinished(() => redis.disconnect());
  await until(() => redis.hexists("roomcaches", reservation.roomId));
});

test("without the database an intent is refused and shown to nobody, and play resumes when it is back", async () => {
  const gm = await cluster.hostOn(cluster.apps[0]);
  const [ana, fan] = [await gm.seatPlayer("Ana", "Vex"), await cluster.watchOn(cluster.apps[1], gm)];
  await gm.must(setSp(gm, 1));
  await cluster.postgres.crash();
  expect((await gm.send({ type: "chat", text: "Lost one" })).reason).toMatch("could not confirm");
  expect((await gm.send({ type: "chat", text: "Lost two" })).reason).toMatch(
    "could not save that, so it did not happen",
  );
  await expect(gm.call("log")).rejects.toMatchObject({ status: 503, message: expect.stringContaining("database") });
  await untilReadiness(503);

  await cluster.postgres.start();
  await untilReadiness(200);
  await gm.must({ type: "chat", text: "Found" });
  await until(() => [ana, fan].every(({ news }) => JSON.stringify(news).includes("Found")));
  expect(JSON.stringify([gm.news, ana.news, fan.news, await gm.call("log")])).not.toMatch("Lost");
  expect([ana.named("Vex").sp, ana.joins]).toEqual([1, 1]);
});

test("on a full disk an intent is refused and shown to nobody, and play resumes when there is room", async () => {
  const folder = scratchFolder();
  const server = await app({ DATA_DIR: folder });
  onTestFinished(() => server.kill().then(() => removeFolder(folder)));
  await server.start();
  const limitFiles = (bytes) =>
    execFileSync(findProgram("prlimit"), [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  await gm.must(setSp(gm, 1));

  // Room for part of the next write.
  limitFiles(statSync(join(folder, "tables.sqlite-wal")).size + 1000);
  for (const text of ["Lost one", "Lost two"])
    expect((await gm.send({ type: "chat", text })).reason).toMatch("could not save that, so it did not happen");
  await expect(gm.link("player")).rejects.toMatchObject({
    status: 503,
    message: expect.stringContaining("disk is full"),
  });
  await expect(Bot.host(server.origin)).rejects.toMatchObject({ status: 503 });

  limitFiles("unlimited");
  await gm.must({ type: "chat", text: "Found" });
  await until(() => JSON.stringify(ana.news).includes("Found"));
  await Bot.host(server.origin);
  await server.kill();
  await server.start();
  const log = JSON.stringify(await gm.call("log"));
  expect(log).toMatch("Found");
  expect(log + JSON.stringify([gm.news, ana.news])).not.toMatch("Lost");
});
