import { stored } from "../../server/store/history.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { chance } from "../support/random-play.ts";
import { seatedTable } from "../support/table.ts";

const PAIRS = 4;

/** Four against four under fog, too tough to fall. */
export function endlessFight() {
  const creatures = Array.from({ length: 2 * PAIRS }, (_, index) => ({
    id: `c${index}`,
    side: index % 2 === 0 ? "party" : "enemies",
    at: [5 + (index % 2), 1 + index - (index % 2)],
  }));
  const table = seatedTable(creatures, ["c0"], { settings: { fairShare: false, waitSeconds: 0, promptSeconds: 0 } });
  table.scenes[table.activeScene].fog = "sight";
  for (const creature of Object.values(table.creatures))
    Object.assign(creature, { hp: 1e8, maxHp: 1e8, answers: { defence: "absorb", exposure: "strike" } });
  return table;
}

/** Plays by the real rules, and stores the records in batches, since a commit for each would take minutes. */
export async function playInto(store, tableId, actions) {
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

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}
