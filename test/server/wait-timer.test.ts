import { afterEach, expect, test, vi } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { TableHost } from "../../server/table/host.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { activeScene } from "../../shared/model/table.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";

let store = null;
let host = null;

/** The GM and Ada are online. Any other character has a player who never comes. */
async function openWith(...absent) {
  vi.useFakeTimers();
  store = await openStore(":memory:");
  const party = [ada([1, 1], { side: "party", hp: 5000 }), ...absent];
  await store.history.create(
    "t",
    seatedTable(
      [...party, orc([2, 1])],
      party.map(({ id }) => id),
    ),
  );
  host = new TableHost(await Scribe.open(store.history, "t"));
  for (const seat of ["gm", "ada"]) host.arrive(seat);
}

afterEach(async () => {
  await host.close();
  vi.useRealTimers();
  await store.close();
});

const send = (seat, intent) => host.submit({ seat, intent });
const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
const round = () => activeScene(host.table).fight.round;

test("the wait timer passes the last one deciding, and stands still during a prompt", async () => {
  await openWith();
  await send("ada", { type: "pass", actors: ["ada"] });
  await send("gm", { type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await wait(15 + 19.9);
  expect(round()).toBe(1);
  await wait(0.2);
  expect(round()).toBe(2);
});

test("a GM's edit starts the wait timer again if the GM is waited for, and not if a player is", async () => {
  await openWith();
  async function editMidway(hp) {
    await wait(15);
    await send("gm", { type: "edit-creature", creature: "orc", set: { hp } });
    await wait(15);
  }
  await send("ada", { type: "pass", actors: ["ada"] });
  await editMidway(100);
  expect(round()).toBe(1);
  await send("gm", { type: "chat", text: "One moment" });
  await wait(5.1);
  expect(round()).toBe(2);

  await send("gm", { type: "pass", actors: ["orc"] });
  await editMidway(90);
  expect(round()).toBe(3);
});

test("a player who is away does not keep a GM's edit from starting the wait timer again", async () => {
  await openWith(bo([5, 5], { side: "party" }));
  await wait(11);
  await send("ada", { type: "pass", actors: ["ada"] });
  await wait(15);
  await send("gm", { type: "edit-creature", creature: "orc", set: { hp: 100 } });
  await wait(15);
  expect(round()).toBe(1);
  await wait(5.1);
  expect(round()).toBe(2);
});
