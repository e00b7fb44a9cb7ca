import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "colyseus.js";
import { WebSocket } from "ws";
import { callTable } from "../../client/net/api.ts";
import { premiseOf } from "../../shared/engine/premise.ts";
import { activeScene, playerOf } from "../../shared/model/table.ts";
import { viewReader } from "../../shared/protocol/read-view.ts";
import { SyncedState } from "../../shared/protocol/synced.ts";
import { chance } from "../support/random-play.ts";
import { PROBE, startServer, usageOf } from "../support/server-process.ts";
import { buildTable, nextIntent, PLAYERS, SPECTATORS } from "./stage.ts";
import { stopwatch } from "./stopwatch.ts";

// Each contender is a server in its own process, with its clients in this one. `play` times one message.

export const CLIENTS = 1 + PLAYERS + SPECTATORS;

export async function joinRoom(pass) {
  const { reservation, seat } = await callTable(pass, "connections", {});
  const room = await new Client(pass.origin).consumeSeatReservation(reservation, SyncedState);
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  return Object.assign(room, { seat });
}

export function bytesReadBy(sockets) {
  return sockets.reduce((sum, socket) => sum + socket._socket.bytesRead, 0);
}

export async function product({ fog = "off", spectators = SPECTATORS } = {}) {
  const server = await startServer({ probed: true });
  const { seats, watch: link } = await buildTable(server.origin, fog);
  const rooms = [];
  for (const pass of [...seats, ...new Array(spectators).fill(link)]) rooms.push(await joinRoom(pass));
  const watch = stopwatch(rooms.length);
  for (const room of rooms) room.onStateChange(watch.heard);
  const [[gm], read, random] = [rooms, viewReader(), chance(7)];

  async function play(pauseMs) {
    const start = performance.now();
    const { view } = read(gm.state);
    const { by, intent } = nextIntent(view, random);
    const thinkingMs = performance.now() - start;
    const room = rooms.find(({ seat }) => seat === playerOf(view, by)?.id) ?? gm;
    const message = { id: random.newId(), intent };
    // The page sends this too. The relay is spared it, since passing it on to every client would slow the yardstick.
    const premise = premiseOf(intent, { scene: activeScene(view), undo: null, redo: null, now: Date.now() });
    const sent = premise ? { ...message, premise } : message;
    const ms = await watch.time(pauseMs, async () => (await room.request("intent", sent)).ok);
    // Intents are chosen on the GM's view, so under fog a player may be given a target that they cannot see.
    if (ms === null && fog === "off") throw new Error(`${JSON.stringify(intent)} was refused`);
    return ms === null ? await play(pauseMs) : { message, thinkingMs, ms };
  }

  return {
    play,
    link,
    usage: server.usage,
    creatures: () => read(gm.state).view.creatures,
    // The crowd's count follows the last joiner by a moment, and is no part of any action.
    ready: sleep(600),
    bytes: () => bytesReadBy(rooms.map((room) => room.connection.transport.ws)),
    stop: server.stop,
  };
}

export async function forkServer(file, ...args) {
  const child = fork(join(import.meta.dirname, file), args, { execArgv: [...process.execArgv, ...PROBE] });
  return { child, port: (await once(child, "message"))[0], usage: () => usageOf(child), stop: () => child.kill() };
}

export async function relay() {
  const server = await forkServer("relay.ts");
  const watch = stopwatch(CLIENTS);
  const sockets = Array.from({ length: CLIENTS }, () => new WebSocket(`ws://127.0.0.1:${server.port}`));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  for (const socket of sockets) socket.on("message", (data) => JSON.parse(data) && watch.heard());
  return {
    ...server,
    bytes: () => bytesReadBy(sockets),
    play: async (pauseMs, message) => ({
      ms: await watch.time(pauseMs, () => sockets[0].send(JSON.stringify(message))),
    }),
  };
}
