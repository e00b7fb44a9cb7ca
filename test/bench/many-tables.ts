import { setTimeout as sleep } from "node:timers/promises";
import { callApi, callTable } from "../../client/net/api.ts";
import { viewReader } from "../../shared/protocol/read-view.ts";
import { bareSocket } from "../support/bare-socket.ts";
import { until } from "../support/bot.ts";
import { chance } from "../support/random-play.ts";
import { startServer } from "../support/server-process.ts";
import { joinRoom } from "./contenders.ts";
import { percentile } from "./statistics.ts";
import { stopwatch } from "./stopwatch.ts";

const PLAYERS_EACH = 4;
const MB = 2 ** 20;

/** The sample fight with five seats taken. The GM's client is a real one and sends every action; the others only listen. */
async function openTable(origin) {
  const { table, key } = await callApi(`${origin}/api/tables`, null, {
    sample: "station",
    settings: { fairShare: false, waitSeconds: 0, promptSeconds: 0 },
  });
  const pass = { origin, table, key };
  const link = { ...pass, key: (await callTable(pass, "links", { role: "player" })).key };
  const watch = stopwatch(1 + PLAYERS_EACH);
  for (let seat = 0; seat < PLAYERS_EACH; seat++)
    (await bareSocket({ ...pass, key: (await callTable(link, "seats", { name: `P${seat}` })).key })).on(
      "message",
      watch.heard,
    );
  const room = await joinRoom(pass);
  await until(() => room.state.audiences?.size > 0);
  room.onStateChange(watch.heard);
  const { creatures } = viewReader()(room.state).view;
  const walkers = Object.values(creatures)
    .filter(({ playable }) => playable)
    .map(({ id, at }) => ({ id, at }));
  let turn = 0;
  return async function act() {
    // Each character in turn steps back and forth, so that no prompt opens, and rounds end by themselves.
    const { id, at } = walkers[turn % walkers.length];
    const to = Math.floor(turn++ / walkers.length) % 2 ? at : [at[0] - 1, at[1]];
    const message = { id: `move-${turn}`, intent: { type: "declare", actor: id, order: { action: "move", to } } };
    return await watch.time(0, async () => {
      const reply = await room.request("intent", message);
      if (!reply.ok) throw new Error(reply.reason);
    });
  };
}

/** Each table acts once in every `gapMs`, at its own moment. Memory is read after a full collection. */
export async function playManyTables({ count, gapMs, seconds }) {
  const server = await startServer({ probed: true });
  try {
    const tables = [];
    while (tables.length < count)
      tables.push(...(await Promise.all(Array.from({ length: 10 }, () => openTable(server.origin)))));
    await sleep(1000);
    const [times, start, random] = [[], performance.now(), chance(3)];
    const playing = Promise.all(
      tables.map(async (act) => {
        for (let due = random.below(gapMs); due < seconds * 1000; due += gapMs) {
          await sleep(Math.max(0, start + due - performance.now()));
          times.push(await act());
        }
      }),
    );
    const minutes = [];
    for (let minute = 1; minute * 60 < seconds; minute++) {
      await Promise.race([playing, sleep(start + minute * 60_000 - performance.now())]);
      const { heapUsed, rss } = await server.usage("memory");
      minutes.push({ minute, heapMb: heapUsed / MB, rssMb: rss / MB });
    }
    await playing;
    const { rss, heapUsed } = await server.usage("memory");
    return {
      minutes,
      figures: {
        tables: count,
        actions: times.length,
        median: percentile(times, 0.5),
        p99: percentile(times, 0.99),
        heapMb: heapUsed / MB,
        rssMb: rss / MB,
      },
    };
  } finally {
    await server.stop();
  }
}
