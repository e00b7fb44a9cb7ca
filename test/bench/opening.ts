import { join } from "node:path";
import { callTable } from "../../client/net/api.ts";
import { openStore } from "../../server/store/store.ts";
import { startServer } from "../support/server-process.ts";
import { joinRoom } from "./contenders.ts";
import { endlessFight, playInto, timed } from "./long-fight.ts";
import { percentile } from "./statistics.ts";

const TRIES = 9;

/** From asking for a seat until the view and the log's first page are there. */
async function timeJoining(pass) {
  const [ms] = await timed(async () => {
    const joined = await joinRoom(pass);
    await new Promise((resolve) => joined.onStateChange.once(resolve));
    await callTable(pass, "log");
  });
  return ms;
}

/** Opening a table that is not in memory, and then joining it again, after a short and a long history. */
export async function measureOpening(histories = [1000, 100_000]) {
  const server = await startServer();
  try {
    const tables = [];
    for (const actions of [0, ...histories]) {
      const { c0: pass } = await server.seed(endlessFight());
      const store = await openStore(join(server.dataDir, "tables.sqlite"));
      await playInto(store, pass.table, actions).finally(store.close);
      tables.push({ actions, pass, opening: [], joining: [] });
    }
    const [warmUp, ...measured] = tables;
    for (let tries = 0; tries < TRIES; tries++) {
      await server.kill();
      await server.start();
      for (const table of [warmUp, warmUp, warmUp, ...(tries % 2 ? measured : measured.toReversed())]) {
        table.opening.push(await timeJoining(table.pass));
        table.joining.push(await timeJoining(table.pass));
      }
    }
    return measured.map(({ actions, opening, joining }) => ({
      actions,
      opening: percentile(opening, 0.5),
      joining: percentile(joining, 0.5),
    }));
  } finally {
    await server.stop();
  }
}
