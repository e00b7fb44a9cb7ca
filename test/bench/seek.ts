import { join } from "node:path";
import { fetchFile } from "../../client/net/api.ts";
import { stored } from "../../server/store/history.ts";
import { openStore } from "../../server/store/store.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { chance } from "../support/random-play.ts";
import { startServer } from "../support/server-process.ts";
import { seatedTable } from "../support/table.ts";
import { percentile } from "./statistics.ts";

const TARGET_MS = 200;

const PAIRS = 4;

/** Four against four under fog, too tough to fall. */
function endlessFight() {
  const creatures = Array.from({ length: 2 * PAIRS }, (_, index) => ({
    id: `c${index}`,
    side: index % 2 === 0 ? "party" : "enemies",
    at: [5 + (index % 2), 1 + index - (index % 2)],
  }));
  const table = seatedTable(creatures, ["c0"], { settings: { fairShare: false, waitSeconds: 0, promptSeconds: 0 } });
  table.scenes[table.activeScene].fog = "sight";
  for (const creature of Object.values(table.creatures))
    Object.assign(creature, { hp: 1e6, maxHp: 1e6, answers: { defence: "absorb", exposure: "strike" } });
  return table;
}

/** Plays by the real rules, and stores the records in batches, since a commit for each would take minutes. */
async function playInto(store, tableId, actions) {
  const rows = [];
  const flush = () => rows.length > 0 && store.archives.addRecords(tableId, rows.splice(0));
  const history = {
    append: async (_claim, { seq, at, heard, intentId, ...body }) =>
      rows.push({ seq, at, body: stored(body), heard: JSON.stringify(heard) }),
    async saveSnapshot(_tableId, ledger) {
      await flush();
      await store.history.saveSnapshot(tableId, ledger);
    },
  };
  const scribe = new Scribe(history, { tableId, diceKey: new Uint8Array(32) }, await store.history.load(tableId));
  async function send(intent) {
    const draft = await scribe.draft({ seat: "gm", intent }, null, new Set());
    if (!draft.ok || !draft.value) return;
    await scribe.commit(draft.value);
    await scribe.snapshotIfDue();
  }
  const random = chance(6);
  const scene = () => scribe.ledger.table.scenes[scribe.ledger.table.activeScene];
  while (scene().fight.totalActions < actions) {
    const [index, before] = [random.below(2 * PAIRS), scene().fight.totalActions];
    await send({ type: "declare", actor: `c${index}`, order: { action: "attack", target: `c${index ^ 1}` } });
    if (scene().fight.totalActions === before) await send({ type: "end-round" });
    if (scribe.ledger.seq > 3 * actions) throw new Error("The fight has stalled");
  }
  await flush();
  return scribe.ledger.seq;
}

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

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
