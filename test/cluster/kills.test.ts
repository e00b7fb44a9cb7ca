import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { Bot, until } from "../support/bot.ts";
import { removeFolder, scratchFolder } from "./programs.ts";
import { app, useCluster } from "./topology.ts";

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 5);
const TABLES = 3;
const PAUSES_MS = fc.sample(fc.noBias(fc.integer({ min: 0, max: 400 })), { seed: 7, numRuns: ROUNDS });
const TIMEOUT_MS = 60_000 + ROUNDS * 15_000;
const MARK = /mark-\d+/g;

const cluster = useCluster();

/** Each bot sends intents without a pause, and each intent has a mark of its own. GMs change the table, and players chat. */
function startLoad(bots) {
  const load = { accepted: new Set(), sent: 0, isOver: false };
  async function play(bot) {
    const isGm = bot.view.seats[bot.seat].role === "gm";
    while (!load.isOver) {
      const mark = `mark-${++load.sent}`;
      const intent = isGm ? { type: "set-table", name: mark } : { type: "chat", text: mark };
      if ((await bot.send(intent)).ok) load.accepted.add(mark);
      else await sleep(20);
      await sleep(5);
    }
  }
  const playing = Promise.all(bots.map(play));
  load.stop = () => {
    load.isOver = true;
    return playing;
  };
  return load;
}

async function marksStored({ history }, { pass }) {
  const marks = [];
  let last = 0;
  for await (const record of history.recordsAfter(pass.table, 0)) {
    expect(record.seq).toBe(++last);
    marks.push(...new Set(JSON.stringify(record).match(MARK)));
  }
  return marks;
}

async function survivesKills(origin, store, victimIn) {
  const [gms, players] = [[], []];
  while (gms.length < TABLES) gms.push(await Bot.host(origin));
  for (const gm of gms) players.push(await gm.seatPlayer("Ana"), await gm.seatPlayer("Ben"));
  const bots = [...gms, ...players];
  const load = startLoad(bots);
  onTestFinished(load.stop);
  for (const [round, pause] of PAUSES_MS.entries()) {
    await sleep(pause);
    const victim = await victimIn(gms[round % TABLES]);
    await victim.kill();
    await victim.start();
    for (const gm of gms) await until(async () => (await gm.send({ type: "chat", text: "Open again" })).ok);
  }
  await load.stop();

  const stored = (await Promise.all(gms.map((gm) => marksStored(store, gm)))).flat();
  const kept = new Set(stored);
  const shown = JSON.stringify(bots.map(({ news }) => news)).match(MARK);
  console.info(`${ROUNDS} kills: ${load.accepted.size} intents acknowledged, ${stored.length} stored`);
  expect(load.accepted.size).toBeGreaterThan(ROUNDS);
  expect([...load.accepted, ...shown].filter((mark) => !kept.has(mark))).toEqual([]);
  expect(stored).toHaveLength(kept.size);
  for (const gm of gms) {
    const { table } = await store.history.load(gm.pass.table);
    expect((await Bot.join(gm.pass)).view.name).toBe(table.name);
  }
}

test(
  "owners killed under load lose no acknowledged intent, apply none twice, and every table opens",
  async () => {
    await survivesKills(cluster.origin, cluster.store, async (gm) => {
      const { owner } = await cluster.keepersOf(gm);
      return cluster.apps.find(({ name }) => name === owner);
    });
  },
  TIMEOUT_MS,
);

test(
  "nor does a lone process on SQLite",
  async () => {
    const folder = scratchFolder();
    const server = await app({ DATA_DIR: folder });
    onTestFinished(() => server.kill().then(() => removeFolder(folder)));
    await server.start();
    const store = await openStore(join(folder, "tables.sqlite"));
    onTestFinished(() => store.close());
    await survivesKills(server.origin, store, () => server);
  },
  TIMEOUT_MS,
);
