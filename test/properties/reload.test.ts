import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { activeScene } from "../../shared/model/table.ts";
import { brawlTable, chance, keyFrom, randomCommand } from "../support/random-play.ts";

async function play(scribe, command) {
  const draft = await scribe.draft(command, null, new Set());
  if (!draft.ok || !draft.value) return draft;
  await scribe.commit(draft.value);
  await scribe.snapshotIfDue();
  return draft.value.heard;
}

test("a game reloaded from the store at every prompt stays equal to its twin played straight through", async () => {
  // With the clock stopped, the twins' records also have the same times.
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { history, close } = await openStore(":memory:");
  let reloads = 0;

  async function twins(seed) {
    const random = chance(seed);
    const table = brawlTable(random);
    const open = async (id) =>
      new Scribe(history, { ...(await history.claim(id)), diceKey: keyFrom(seed + 1) }, await history.load(id));
    const [straightId, reloadedId] = [random.newId(), random.newId()];
    await history.create(straightId, table);
    await history.create(reloadedId, table);
    const straight = await open(straightId);
    let reloaded = await open(reloadedId);

    for (let step = 0; step < 700; step++) {
      const command = randomCommand(straight.ledger.table, random);
      const seq = straight.ledger.seq;
      expect(await play(reloaded, command)).toEqual(await play(straight, command));
      if (straight.ledger.seq === seq || activeScene(straight.ledger.table).prompts.length === 0) continue;
      reloaded = await open(reloadedId);
      reloads++;
      expect(reloaded.ledger).toEqual(straight.ledger);
    }
  }

  await fc.assert(fc.asyncProperty(fc.noBias(fc.nat(2 ** 30)), twins), { seed: 2, numRuns: 8, endOnFailure: true });
  expect(reloads).toBeGreaterThan(100);
  await close();
});
