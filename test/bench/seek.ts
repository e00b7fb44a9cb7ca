import { join } from "node:path";
import { fetchFile } from "../../client/net/api.ts";
import { openStore } from "../../server/store/store.ts";
import { chance } from "../support/random-play.ts";
import { startServer } from "../support/server-process.ts";
import { endlessFight, playInto, timed } from "./long-fight.ts";
import { percentile } from "./statistics.ts";

const TARGET_MS = 200;

/** Milliseconds from a player asking for a random moment of one long fight until its view and log have arrived. */
export async function measureSeek(actions = 10_000, seeks = 200) {
  const server = await startServer();
  try {
    const { c0: player } = await server.seed(endlessFight());
    const store = await openStore(join(server.dataDir, "tables.sqlite"));
    const records = await playInto(store, player.table, actions).finally(store.close);
    const ask = async (path) => JSON.parse(await (await fetchFile(player, path)).text());

    const [firstListMs, { fights }] = await timed(() => ask("fights"));
    const [listMs] = await timed(() => ask("fights"));
    const [{ scene, began }] = fights;
    const [firstTimelineMs, { steps }] = await timed(() => ask(`fights/${scene}/${began}`));
    const [timelineMs] = await timed(() => ask(`fights/${scene}/${began}`));
    if (steps.length < actions) throw new Error(`${actions} actions made only ${steps.length} steps`);

    const random = chance(7);
    const times = [];
    while (times.length < seeks) {
      const at = random.pick(steps.slice(1));
      const [ms, { news }] = await timed(() => ask(`fights/${scene}/${at}/reel`));
      if (news.at(-1).at !== at) throw new Error("A seek landed on the wrong moment");
      times.push(ms);
    }
    const seek = { medianMs: percentile(times, 0.5), p99Ms: percentile(times, 0.99), worstMs: Math.max(...times) };
    return { actions, records, ...seek, targetMs: TARGET_MS, firstListMs, listMs, firstTimelineMs, timelineMs };
  } finally {
    await server.stop();
  }
}
