import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { checkSeveralProcesses, readConfig } from "../../server/config.ts";
import { localNewswire } from "../../server/gallery/newswire.ts";
import * as faults from "../../server/report.ts";
import { openStore } from "../../server/store/store.ts";
import { OpenTables } from "../../server/table/open-tables.ts";
import { Bot, closeBots, until } from "../support/bot.ts";
import { ada, orc } from "../support/fight.ts";
import { startServer } from "../support/server-process.ts";
import { seatedTable } from "../support/table.ts";

const duel = () => seatedTable([ada([1, 1], { side: "party" }), orc([2, 1])], ["ada"]);

afterEach(() => {
  closeBots();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function openTables() {
  const store = await openStore(":memory:");
  onTestFinished(() => store.close());
  await store.history.create("t", duel());
  vi.useFakeTimers();
  return { store, tables: new OpenTables(store.history, localNewswire(), "app1") };
}

test("an exception in one table's rules leaves it as it was, and harms no other", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const broken = duel();
  // Nothing reads this until a round ends, by when the rules have changed a good deal.
  const work = { doneAt: 1, area: null };
  broken.scenes[broken.activeScene].buildings = { hut: { id: "hut", name: "Hut", area: [5, 5, 6, 6], work } };
  const [gm, other] = [await Bot.join((await server.seed(broken)).gm), await Bot.join((await server.seed(duel())).gm)];
  await gm.must({ type: "edit-creature", creature: "orc", set: { tp: 1 } });
  const before = gm.view;
  expect((await gm.send({ type: "end-round" })).reason).toMatch("fault in the server, so it did not happen");
  // The log comes through a pipe, which the reply may outrun.
  await expect.poll(server.output).toMatch("TypeError");

  await other.must({ type: "end-round" });
  await until(() => other.scene.fight.round === 2);
  await gm.must({ type: "chat", text: "Still here" });
  const { creatures, scenes } = before;
  for (const { view } of [gm, await Bot.join(gm.pass)]) expect(view).toMatchObject({ creatures, scenes });
});

test("a table that nobody has used for 30 s leaves memory, and is free for any process", async () => {
  const { store, tables } = await openTables();
  await tables.use("t", (host) => host.submit({ seat: "gm", intent: { type: "end-round" } }));
  await vi.advanceTimersByTimeAsync(29_000);
  expect([tables.hosts().size, (await store.keepers.of("t")).owner]).toEqual([1, "app1"]);
  await vi.advanceTimersByTimeAsync(2000);
  expect([tables.hosts().size, (await store.keepers.of("t")).owner]).toEqual([0, null]);
  expect(await tables.use("t", ({ ledger }) => ledger.seq)).toBe(1);
});

test("a write that landed just as the database went away is shown, unasked, once it is back", async () => {
  const { store, tables } = await openTables();
  vi.spyOn(faults, "reportFault").mockImplementation(() => {});
  const { host } = await tables.lease("t");
  const heard = [];
  host.on("update", (update) => heard.push(...update.heard));
  const append = store.history.append.bind(store.history);
  vi.spyOn(store.history, "append").mockImplementationOnce((...record) =>
    append(...record).then(() => Promise.reject(new Error("reset"))),
  );
  const load = vi.spyOn(store.history, "load").mockRejectedValue(new Error("refused"));
  expect((await host.submit({ seat: "gm", intent: { type: "chat", text: "Landed" } })).reason).toMatch(
    "could not confirm",
  );
  await vi.advanceTimersByTimeAsync(5000);
  expect(heard).toEqual([]);
  load.mockRestore();
  await vi.advanceTimersByTimeAsync(1500);
  expect(JSON.stringify(heard)).toMatch("Landed");
});

test("Redis needs PostgreSQL, and a name for the process", () => {
  const REDIS_URL = "redis://127.0.0.1";
  const serving = (variables) => () => checkSeveralProcesses(readConfig(variables));
  expect(serving({ REDIS_URL, PROCESS_NAME: "a" })).toThrow("REDIS_URL needs DATABASE_URL");
  expect(serving({ REDIS_URL, DATABASE_URL: "postgres://127.0.0.1/db" })).toThrow("needs PROCESS_NAME");
});
