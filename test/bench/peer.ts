import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../support/bot.ts";
import { bytesReadBy, CLIENTS, forkServer } from "./contenders.ts";
import { PEER_FOLDER, peerGame, requirePeer } from "./peer-game.ts";
import { PLAYERS } from "./stage.ts";
import { stopwatch } from "./stopwatch.ts";

const PEER = "boardgame.io@0.50.2";

/** It is installed when first wanted, and so stays out of the lock file. */
export function installPeer() {
  if (existsSync(join(PEER_FOLDER, "node_modules/boardgame.io"))) return;
  mkdirSync(PEER_FOLDER, { recursive: true });
  writeFileSync(join(PEER_FOLDER, "package.json"), "{}");
  execFileSync("npm", ["install", "--prefix", PEER_FOLDER, "--ignore-scripts", "--no-audit", "--silent", PEER], {
    stdio: ["ignore", "ignore", "inherit"],
  });
}

/** boardgame.io in production mode, in memory, with `deltaState`. */
export async function peer(sheets) {
  // It compares its whole state at each move, so it is given only what its moves need of a creature.
  const creatures = Object.fromEntries(
    Object.values(sheets).map(({ id, name, side, at, hp, sp, tp }) => [id, { name, side, at, hp, sp, tp }]),
  );
  process.env.NODE_ENV = "production";
  const server = await forkServer("peer-server.ts", JSON.stringify(creatures));
  const [{ Client }, { SocketIO }] = [requirePeer("boardgame.io/client"), requirePeer("boardgame.io/multiplayer")];
  const watch = stopwatch(CLIENTS);
  const clients = [];
  for (let index = 0; index < CLIENTS; index++) {
    const multiplayer = SocketIO({
      server: `http://127.0.0.1:${server.port}`,
      socketOpts: { transports: ["websocket"], forceNew: true },
    });
    const client = Client({
      game: peerGame(creatures),
      multiplayer,
      numPlayers: PLAYERS + 1,
      playerID: index <= PLAYERS ? String(index) : undefined,
      debug: false,
    });
    let actions = 0;
    client.subscribe((state) => {
      if (!state || state.G.actions === actions) return;
      actions = state.G.actions;
      watch.heard();
    });
    client.start();
    clients.push(client);
    await until(() => client.getState());
  }
  return {
    usage: server.usage,
    bytes: () => bytesReadBy(clients.map(({ transport }) => transport.socket.io.engine.transport.ws)),
    play: async (pauseMs, { intent }) => ({ ms: await watch.time(pauseMs, () => clients[0].moves.play(intent)) }),
    stop() {
      for (const client of clients) client.stop();
      server.stop();
    },
  };
}
