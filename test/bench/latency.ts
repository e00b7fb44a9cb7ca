import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { callTable } from "../../client/net/api.ts";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { mayStillAct } from "../../shared/combat/rounds.ts";
import { CHARACTERS, ENEMIES } from "../../shared/content/creatures.ts";
import { activeScene, playerOf } from "../../shared/model/table.ts";
import { viewReader } from "../../shared/protocol/read-view.ts";
import { chance } from "../support/random-play.ts";
import { startServer } from "../support/server-process.ts";
import { percentile } from "./statistics.ts";

const [PLAYERS, SPECTATORS, CREATURES, MAP_SIDE] = [5, 20, 30, 60];
const CLIENTS = 1 + PLAYERS + SPECTATORS;
/** The two servers take turns in blocks, so that a busy moment on the machine falls on both. */
const BLOCK = 50;
/** At a real table both ends are idle before each intent. The paced figure gives both servers that. */
const PAUSE_MS = 10;

// Node's own WebSocket, where there is one, would put different clients on the two sides of the comparison.
Object.assign(globalThis, { WebSocket });
const { Client } = await import("colyseus.js");
const { Bot, closeBots } = await import("../support/bot.ts");

/** Times from a send until every client has heard. */
function stopwatch() {
  let finish = () => {};
  let waiting = 0;
  return {
    heard: () => --waiting === 0 && finish(performance.now()),
    async time(pauseMs, send) {
      if (pauseMs > 0) await sleep(pauseMs);
      waiting = CLIENTS;
      const finished = new Promise((resolve) => {
        finish = resolve;
      });
      const start = performance.now();
      const [end] = await Promise.all([finished, send()]);

      return end - start;
    },
  };
}

async function buildTable(origin) {
  const gm = await Bot.host(origin, { settings: { fairShare: false, promptSeconds: 0, waitSeconds: 0 } });
  await gm.must({ type: "resize-map", size: [MAP_SIDE, MAP_SIDE] });
  await gm.must({ type: "paint", shape: { area: [20, 26, 40, 27] }, layers: { terrain: "difficult" } });
  await gm.must({ type: "paint", shape: { area: [34, 20, 44, 40] }, layers: { gravity: "low" } });
  for (let wall = 0; wall < 40; wall++) {
    const from = [4 + 7 * (wall % 8), 6 + 11 * Math.floor(wall / 8)];
    await gm.must({ type: "add-wall", from, to: [from[0], from[1] + 4] });
  }
  for (let index = 0; index < CREATURES; index++) {
    const design = index < PLAYERS ? CHARACTERS.kestrel : { ...ENEMIES.boarder, side: index % 2 ? "party" : "enemies" };
    const sheet = { ...design, name: `Fighter ${index}`, maxHp: 100_000 };
    await gm.must({ type: "add-creature", at: [24 + 2 * (index % 6), 24 + 2 * Math.floor(index / 6)], sheet });
  }
  const bots = [gm];
  for (let index = 0; index < PLAYERS; index++) bots.push(await gm.seatPlayer(`Player ${index}`, `Fighter ${index}`));
  await gm.must({ type: "start-fight", creatures: Object.keys(gm.view.creatures) });
  const watch = await gm.link("spectator");
  closeBots();
  return [...bots.map(({ pass }) => pass), ...new Array(SPECTATORS).fill(watch)];
}

/** A legal intent that every audience will see: an answer if one is due, else an attack or a move. */
function nextIntent(view, random) {
  const [prompt] = activeScene(view).prompts;
  if (prompt) {
    const { answer } = random.pick(prompt.offers.filter(({ barred }) => !barred));
    return { by: view.creatures[prompt.creature], intent: { type: "answer", prompts: [prompt.id], answer } };
  }
  const everyone = Object.values(view.creatures);
  for (let tries = 0; tries < 500; tries++) {
    const by = random.pick(everyone.filter(mayStillAct));
    const target = random.pick(everyone.filter(({ side }) => side !== by.side));
    const to = by.at.map((coordinate) => coordinate + random.below(9) - 4 + Math.sign(29 - coordinate));
    const order = random.oneIn(8) ? { action: "move", to } : { action: "attack", target: target.id };
    const { ok, value } = previewOrder(useOf(view, by, order));
    if (ok && !value.unaffordable) return { by, intent: { type: "declare", actor: by.id, order: value.order } };
  }
  return { by: everyone.at(-1), intent: { type: "end-round" } };
}

async function joinProduct(origin) {
  const watch = stopwatch();
  const rooms = new Map();
  const bytesRead = () =>
    [...rooms.values()].reduce((sum, room) => sum + room.connection.transport.ws._socket.bytesRead, 0);
  for (const pass of await buildTable(origin)) {
    const { reservation, seat } = await callTable(pass, "connections", {});
    const room = await new Client(origin).consumeSeatReservation(reservation);
    room.reconnection.enabled = false;
    room.onStateChange(watch.heard);
    rooms.set(seat ?? room.sessionId, room);
  }
  await sleep(300);
  const [gm] = rooms.values();
  const read = viewReader();
  const random = chance(7);

  async function play(pauseMs) {
    const { view } = read(gm.state);
    const { by, intent } = nextIntent(view, random);
    const room = rooms.get(playerOf(view, by)?.id) ?? gm;
    const message = { id: random.newId(), intent };
    const bytesBefore = bytesRead();
    const ms = await watch.time(pauseMs, async () => {
      const reply = await room.request("intent", message);
      if (!reply.ok) throw new Error(reply.reason);
    });
    return { message, ms, bytes: (bytesRead() - bytesBefore) / CLIENTS };
  }
  return { play, leave: () => Promise.all([...rooms.values()].map((room) => room.leave())) };
}

async function joinRelay(port) {
  const watch = stopwatch();
  const sockets = Array.from({ length: CLIENTS }, () => new WebSocket(`ws://127.0.0.1:${port}`));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  for (const socket of sockets) socket.on("message", (data) => JSON.parse(data) && watch.heard());
  return (message, pauseMs) => watch.time(pauseMs, () => sockets[0].send(JSON.stringify(message)));
}

async function compare(product, sendToRelay, intents, pauseMs) {
  const played = [];
  while (played.length < intents) {
    const block = [];
    while (block.length < BLOCK) block.push(await product.play(pauseMs));
    for (const each of block) played.push({ ...each, relayMs: await sendToRelay(each.message, pauseMs) });
  }
  const spread = (values) => ({ median: percentile(values, 0.5), p99: percentile(values, 0.99) });
  const [table, relay] = [spread(played.map(({ ms }) => ms)), spread(played.map(({ relayMs }) => relayMs))];
  const bytesPerClient = played.reduce((sum, { bytes }) => sum + bytes, 0) / played.length;
  return { table, relay, latencyVsRelay: table.median / relay.median, bytesPerClient };
}

/** Plays the same messages through the built server and through the relay: to warm up, back to back, then paced. */
export async function measureLatency(intents) {
  const server = await startServer();
  const relay = fork(join(import.meta.dirname, "relay.ts"));
  try {
    const sendToRelay = await joinRelay((await once(relay, "message"))[0]);
    const product = await joinProduct(server.origin);
    await compare(product, sendToRelay, 2 * intents, 0);
    const backToBack = await compare(product, sendToRelay, intents, 0);
    const paced = await compare(product, sendToRelay, intents, PAUSE_MS);
    await product.leave();
    return { paced, backToBack };
  } finally {
    relay.kill();
    await server.stop();
  }
}
