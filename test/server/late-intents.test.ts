import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { TableHost } from "../../server/table/host.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { premiseOf } from "../../shared/engine/premise.ts";
import { activeScene } from "../../shared/model/table.ts";
import { ada, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";

let store = null;
let host = null;

beforeEach(async () => {
  vi.useFakeTimers();
  store = await openStore(":memory:");
  const settings = { fairShare: false, waitSeconds: 0 };
  await store.history.create("t", seatedTable([ada([1, 1], { side: "party" }), orc([9, 9])], ["ada"], { settings }));
  host = new TableHost(await Scribe.open(store.history, "t"));
  for (const seat of ["gm", "ada"]) host.arrive(seat);
});

afterEach(async () => {
  vi.useRealTimers();
  await store.close();
});

/** Clicks now, on what that seat's screen shows. The intent arrives when the result is called. */
function click(seat, intent, amend = {}) {
  const audience = seat === "gm" ? "gm" : "side:party";
  const view = host.current().viewFor({ audience, scene: host.table.activeScene });
  const premise = { ...premiseOf(intent, { ...view, scene: activeScene(view), now: Date.now() }), ...amend };
  const id = crypto.randomUUID();
  return () => host.submit({ seat, intent, premise }, id);
}

const now = (seat, intent) => host.submit({ seat, intent });
const move = (actor, to) => ({ type: "declare", actor, order: { action: "move", to } });
const refused = (words) => ({ ok: false, reason: expect.stringMatching(words) });

test.each([
  ["late, after another's action", 3.1, move("orc", [9, 8]), [1, 1]],
  ["late, in the next round", 3.1, { type: "end-round" }, [1, 1]],
  ["late, when nobody has acted", 9, { type: "chat", text: "Hello?" }, [2, 1]],
  ["in time, across another's action", 2.9, move("orc", [9, 8]), [2, 1]],
])("an order is refused only if it is late and the fight has moved on: %s", async (_, seconds, meanwhile, at) => {
  const arrive = click("ada", move("ada", [2, 1]));
  await now("gm", meanwhile);
  await vi.advanceTimersByTimeAsync(seconds * 1000);
  await arrive();
  expect(host.table.creatures.ada.at).toEqual(at);
});

test("a Pass or an End round counts only in the round that it was clicked in", async () => {
  const [pass, end, endAgain] = [
    click("ada", { type: "pass", actors: ["ada"] }),
    click("gm", { type: "end-round" }),
    click("gm", { type: "end-round" }),
  ];
  expect([await end(), await endAgain(), await pass()]).toEqual([{ ok: true }, refused("over"), refused("over")]);
  expect([activeScene(host.table).fight.round, host.table.creatures.ada.passed]).toEqual([2, false]);
  expect(await end()).toEqual({ ok: true });
});

test("Undo takes back only the step that the GM saw named", async () => {
  await now("gm", move("orc", [9, 8]));
  const undo = click("gm", { type: "undo" });
  await now("ada", move("ada", [2, 1]));
  expect(await undo()).toEqual(refused("More happened"));
  expect(await click("gm", { type: "undo" })()).toEqual({ ok: true });
  expect(await click("gm", { type: "redo" })()).toEqual({ ok: true });
  expect(host.table.creatures.ada.at).toEqual([2, 1]);
});

test("Undo does not take back a later action of the same name", async () => {
  await now("ada", move("ada", [2, 1]));
  const undo = click("gm", { type: "undo" });
  await now("ada", move("ada", [3, 1]));
  expect(await undo()).toEqual(refused("More happened"));
});

test("a name that the wire mangles does not bar Undo", async () => {
  await now("gm", { type: "edit-creature", creature: "orc", set: { name: "Orc \ud83c" } });
  await now("gm", move("orc", [9, 8]));
  expect(await click("gm", { type: "undo" }, { step: "Orc \ufffd moves 1 m." })()).toEqual({ ok: true });
});

test("a player cannot test guesses at the GM's last step", async () => {
  await now("gm", move("orc", [9, 8]));
  const guess = (step) => click("ada", { type: "undo" }, { step })();
  expect([await guess("orc moves 1 m."), await guess("Nothing")]).toEqual([
    refused("Only the GM"),
    refused("Only the GM"),
  ]);
});

test("an intent meant for one scene is not done in another", async () => {
  expect(await click("gm", { type: "end-round" }, { scene: "cellar" })()).toEqual(refused("another scene"));
});
