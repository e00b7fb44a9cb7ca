import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { TableHost } from "../../server/table/host.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { plainText } from "../../shared/model/log.ts";
import { activeScene } from "../../shared/model/table.ts";
import { undoneIn } from "../../shared/view/undone.ts";
import { ada, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";

let store = null;
let host = null;

async function reopen(...online) {
  host = new TableHost(await Scribe.open(store.history, "t"));
  for (const seat of online) host.arrive(seat);
}

const send = (seat, intent, id) => host.submit({ seat, intent }, id);
const attack = (id) => send("gm", { type: "declare", actor: "orc", order: { action: "attack", target: "ada" } }, id);
const prompts = () => activeScene(host.table).prompts;
const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

beforeEach(async () => {
  vi.useFakeTimers();
  store = await openStore(":memory:");
  await store.history.create("t", seatedTable([ada([1, 1], { side: "party", hp: 5000 }), orc([2, 1])], ["ada"]));
  await reopen("gm", "ada");
});

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await store.close();
});

test("a prompt takes its default after 15 s, not counting a pause", async () => {
  await attack();
  await wait(10);
  await send("gm", { type: "pause", paused: true });
  await wait(100);
  await send("gm", { type: "pause", paused: false });
  await wait(4.9);
  expect(prompts()).toHaveLength(1);
  await wait(0.2);
  expect([prompts(), host.table.creatures.ada.tp]).toEqual([[], 5]);
});

test("a countdown that runs out while the server stands still leaves a second to read waiting answers", async () => {
  await attack();
  await wait(14);
  vi.setSystemTime(Date.now() + 3000);
  await wait(1.9);
  expect(prompts()).toHaveLength(1);
  await wait(0.2);
  expect(prompts()).toEqual([]);
});

test("a countdown ends even on a server whose every alarm is late", async () => {
  await attack();
  for (let seconds = 0; seconds < 18; seconds++) {
    vi.setSystemTime(Date.now() + 300);
    await wait(1);
  }
  expect(prompts()).toEqual([]);
});

test("with the countdown off, a prompt waits", async () => {
  await send("gm", { type: "set-table", settings: { promptSeconds: 0 } });
  await attack();
  await wait(3600);
  expect(prompts()).toHaveLength(1);
});

test("a seat that has been offline for 10 s Blocks at once", async () => {
  host.leave("ada");
  await attack();
  await wait(9.9);
  expect(prompts()).toHaveLength(1);
  await wait(0.2);
  await attack();
  await wait(0);
  expect([prompts(), host.table.creatures.ada.tp]).toEqual([[], 4]);
});

test("a seat that is found offline late in a countdown Blocks when that ends", async () => {
  await attack();
  await wait(8);
  host.leave("ada");
  await wait(6.9);
  expect(prompts()).toHaveLength(1);
  await wait(0.2);
  expect([prompts(), host.table.creatures.ada.tp]).toEqual([[], 4.5]);
});

test("after a restart, the countdown and the offline allowance both start again", async () => {
  await attack();
  await wait(14);
  await host.close();
  await reopen();
  await wait(60);
  host.arrive("gm");
  await wait(9);
  host.arrive("ada");
  await wait(5.9);
  expect(prompts()).toHaveLength(1);
  await wait(0.2);
  expect(prompts()).toEqual([]);
});

test("an intent sent twice with one id is accepted twice and applied once, even across a restart", async () => {
  expect([await attack("once"), await attack("once")]).toEqual([{ ok: true }, { ok: true }]);
  const block = { type: "answer", prompts: [prompts()[0].id], answer: "block" };
  await send("ada", block, "answer");
  await reopen("gm", "ada");
  expect([await attack("once"), await send("ada", block, "answer")]).toEqual([{ ok: true }, { ok: true }]);
  expect([host.table.creatures.orc.tp, activeScene(host.table).queue]).toEqual([4, []]);
});

test("what could not be saved is refused and never shown, and the table carries on", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(store.history, "append").mockRejectedValueOnce(new Error("disk full"));
  const shown = [];
  host.on("update", ({ table }) => shown.push(table.creatures.orc.tp));
  expect((await attack("a")).reason).toMatch("could not save");
  expect(shown).not.toContain(4);
  expect(await attack("b")).toEqual({ ok: true });
});

test("a write that failed after it had landed counts as done", async () => {
  const append = store.history.append.bind(store.history);
  vi.spyOn(store.history, "append").mockImplementationOnce(async (...record) => {
    await append(...record);
    throw new Error("connection reset");
  });
  expect([await attack("a"), host.table.creatures.orc.tp]).toEqual([{ ok: true }, 4]);
});

test("an owner that has been replaced can write nothing", async () => {
  await store.history.claim("t");
  expect((await attack()).ok).toBe(false);
  expect((await store.history.load("t")).seq).toBe(0);
});

test("wound a creature, delete it and undo twice: it returns whole, and chat stays", async () => {
  const before = host.table.creatures;
  await send("gm", { type: "edit-creature", creature: "orc", set: { hp: 0, tp: 1 } });
  await send("ada", { type: "chat", text: "wait!" });
  await send("gm", { type: "remove-creature", creature: "orc" });
  await reopen("gm");
  await send("gm", { type: "undo" });
  expect(host.table.creatures.orc).toMatchObject({ hp: 0, tp: 1, conditions: [{ name: "deaths-door" }] });
  await send("gm", { type: "undo" });
  expect(host.table.creatures).toEqual(before);
  expect((await send("gm", { type: "undo" })).reason).toBe("There is nothing to undo.");
  expect(JSON.stringify(await store.history.logPage("t", ["side:party"]))).toMatch("wait!");
});

test("undo takes back an action with its reactions, but not a seat taken meanwhile", async () => {
  const before = host.table.creatures;
  await attack();
  await host.submit({ seat: null, intent: { type: "add-seat", id: "cy", name: "Cy", role: "player" } });
  await send("ada", { type: "answer", prompts: [prompts()[0].id], answer: "block" });
  await send("gm", { type: "undo" });
  expect([host.table.creatures, activeScene(host.table).fight.actions, host.table.seats.cy.name]).toEqual([
    before,
    0,
    "Cy",
  ]);
});

test("a prompt that undo brings back has a new id", async () => {
  await attack();
  const [{ id }] = prompts();
  await send("gm", { type: "remove-creature", creature: "orc" });
  await send("gm", { type: "undo" });
  expect(prompts()).toMatchObject([{ creature: "ada", answer: null }]);
  expect(prompts()[0].id).not.toBe(id);
});

test("the log is paged with no line lost or repeated", async () => {
  for (let line = 0; line < 250; line++) await send("gm", { type: "chat", text: `${line}` });
  let page = { news: [], more: true };
  let lines = [];
  while (page.more) {
    page = await store.history.logPage("t", ["spectators"], page.news[0]?.at);
    lines = [...page.news.map(({ entries }) => Number(entries[0].text[0])), ...lines];
  }
  expect(lines).toEqual(Array.from({ length: 250 }, (_, line) => line));
});

test("an answer given after an edit in mid-prompt is undone by itself, and what waits keeps waiting", async () => {
  await attack();
  await send("gm", { type: "edit-creature", creature: "orc", set: { sp: 150 } });
  await send("ada", { type: "answer", prompts: [prompts()[0].id], answer: "block" });
  await send("gm", { type: "undo" });
  expect([prompts().length, host.table.creatures.orc.sp]).toEqual([1, 150]);
  await send("ada", { type: "declare", actor: "ada", order: { action: "crouch" } });
  await send("gm", { type: "undo" });
  expect([activeScene(host.table).queue.length, host.table.creatures.orc.sp]).toEqual([1, 200]);
  // Each side is told of it in the words that it read.
  const partysLog = JSON.stringify(await store.history.logPage("t", ["side:party"]));
  expect(partysLog).toMatch("Undone by the GM: The GM changes orc");
  expect(partysLog).not.toMatch("SP 200");
});

const edit = (set) => send("gm", { type: "edit-creature", creature: "orc", set });
const step = (to) => send("ada", { type: "declare", actor: "ada", order: { action: "move", to } });

const BLOW = expect.stringMatching(/^orc (hits|lands a critical on|misses) ada/);

/** Of each record in a reader's log, the first line that is struck out. */
async function struckOut(...readers) {
  const { news } = await store.history.logPage("t", readers);
  const undone = undoneIn(news);
  return news
    .flatMap(({ entries }) => entries.find((line) => undone.has(line)) ?? [])
    .map(({ text }) => plainText(text));
}

test("an undone action is struck out with its answers, but not the talk in between, until it is redone", async () => {
  await edit({ stance: "crouching" });
  await attack();
  await send("ada", { type: "chat", text: "Ouch" });
  await send("ada", { type: "answer", prompts: [prompts()[0].id], answer: "block" });
  const theAttack = [expect.stringMatching("orc attacks ada"), BLOW];
  await send("gm", { type: "undo" });
  expect(await struckOut("side:party")).toEqual(theAttack);
  await send("gm", { type: "undo" });
  expect(await struckOut("gm")).toEqual([expect.stringMatching("crouching"), ...theAttack]);
  await send("gm", { type: "redo" });
  expect(await struckOut("gm")).toEqual(theAttack);
  await send("gm", { type: "redo" });
  expect([await struckOut("gm"), await struckOut("side:party")]).toEqual([[], []]);
  await send("gm", { type: "undo" });
  expect(await struckOut("side:party")).toEqual(theAttack);
});

test("a line that a player was told alone is struck out for them, and their side learns nothing of it", async () => {
  const linesOf = async (...readers) =>
    (await store.history.logPage("t", readers)).news.flatMap(({ entries }) =>
      entries.map(({ text }) => plainText(text)),
    );
  await send("gm", { type: "put-tie", kind: "place", name: "Harbour", about: "", revealed: true });
  const [tie] = Object.keys(host.table.world.ties);
  const { at } = host.ledger;
  const sideBefore = await linesOf("side:party");
  await send("gm", { type: "reckon", tie, creatures: ["ada"], change: 5, reason: "a rescue" });
  const standing = "ada has +5 standing with Harbour: a rescue";
  await send("gm", { type: "undo" });
  expect(await struckOut("side:party", "seat:ada")).toEqual([standing]);
  await send("gm", { type: "redo" });
  expect(await struckOut("side:party", "seat:ada")).toEqual([]);
  expect((await linesOf("side:party", "seat:ada")).slice(sideBefore.length)).toEqual([
    standing,
    `Undone by the GM: ${standing}`,
    "Redone by the GM: the last step.",
  ]);
  expect(await linesOf("side:party")).toEqual(sideBefore);
  await step([1, 0]);
  await send("gm", { type: "rewind", to: at });
  expect(await struckOut("side:party", "seat:ada")).toContain(standing);
});

test("a rewind strikes out edits too, but no talk, called check or change of autopilot", async () => {
  await step([1, 0]);
  const { at } = host.ledger;
  await send("ada", { type: "chat", text: "Hello" });
  await send("gm", { type: "call-check", creatures: ["ada"], ability: "agility", dc: 50 });
  await edit({ sp: 7 });
  await send("gm", { type: "set-autopilot", creatures: ["orc"], mode: "suggests" });
  await send("gm", { type: "rewind", to: at });
  expect(await struckOut("gm")).toEqual([expect.stringMatching("SP 200 → 7")]);
});

test("a rewind to just before a secret step does not date it", async () => {
  await edit({ hidden: true });
  await wait(1);
  await edit({ sp: 7 });
  const secretAt = host.ledger.at;
  await wait(1);
  await step([1, 0]);
  await send("gm", { type: "rewind", to: secretAt - 1 });
  expect(await struckOut("side:party")).toEqual(["ada moves 1 m."]);
  expect(JSON.stringify(await store.history.logPage("t", ["side:party"]))).not.toMatch(`${secretAt}`);
});

test("a redo strikes out an answer that it overrides", async () => {
  await attack();
  await edit({ sp: 7 });
  await send("gm", { type: "undo" });
  await send("ada", { type: "answer", prompts: [prompts()[0].id], answer: "absorb" });
  await send("gm", { type: "redo" });
  expect([prompts().length, await struckOut("gm")]).toEqual([1, [BLOW]]);
});

test("a rewind strikes out what came after its moment, and an undo does not date a secret step", async () => {
  await step([1, 0]);
  const { at } = host.ledger;
  await step([2, 0]);
  await send("gm", { type: "rewind", to: at });
  expect(await struckOut("side:party")).toHaveLength(1);
  await edit({ hidden: true });
  const hiddenAt = host.ledger.at;
  await wait(1);
  await send("gm", { type: "undo" });
  const logOf = async (reader) => JSON.stringify(await store.history.logPage("t", [reader]));
  expect(await logOf("gm")).toMatch(`"from":${hiddenAt}`);
  expect(await logOf("side:party")).toMatch("the last step");
  expect(await logOf("side:party")).not.toMatch(`${hiddenAt}`);
});

test("redo brings back many undone steps in order, across a restart, until something new happens", async () => {
  for (const sp of [1, 2, 3]) await edit({ sp });
  for (const _ of [1, 2, 3]) await send("gm", { type: "undo" });
  await reopen("gm");
  const seen = [host.table.creatures.orc.sp];
  for (const type of ["redo", "redo", "undo", "redo"]) {
    await send("gm", { type });
    seen.push(host.table.creatures.orc.sp);
  }
  expect(seen).toEqual([200, 1, 2, 1, 2]);
  await edit({ sp: 9 });
  expect((await send("gm", { type: "redo" })).reason).toBe("There is nothing to redo.");
});

test("a rewind returns to any moment, with its prompt on a fresh timer, and one redo cancels it", async () => {
  await attack();
  const [moment, then] = [host.ledger.at, host.table.creatures];
  await wait(16);
  await edit({ sp: 1, items: [] });
  await send("gm", { type: "end-round" });
  const now = host.table;
  await send("gm", { type: "rewind", to: moment });
  expect([host.table.creatures, activeScene(host.table).clock]).toEqual([then, 0]);
  await wait(14);
  expect(prompts()).toHaveLength(1);
  await send("gm", { type: "redo" });
  expect(host.table).toEqual(now);
});

test("dice after an undo are fresh", async () => {
  const totals = new Set();
  await send("ada", { type: "set-answers", actor: "ada", answers: { defence: "absorb" } });
  host.on("update", ({ heard }) => totals.add(heard.find(({ entry }) => entry.sums)?.entry.sums[0].total));
  for (let tries = 0; tries < 12; tries++) {
    await attack();
    await send("gm", { type: "undo" });
  }
  expect(totals.size).toBeGreaterThan(4);
});

test("a player takes back their own move, but not one that provoked, revealed or was followed by anything", async () => {
  const takeBack = async () => (await send("ada", { type: "take-back" })).ok;
  await step([2, 2]);
  expect([await takeBack(), host.table.creatures.ada.at, host.table.creatures.ada.tp]).toEqual([true, [1, 1], 5]);
  await step([2, 2]);
  await send("gm", { type: "declare", actor: "orc", order: { action: "prone" } });
  expect(await takeBack()).toBe(false);
  await step([2, 6]);
  await wait(16);
  expect(await takeBack()).toBe(false);
  await send("gm", { type: "set-scene", fog: "sight", lighting: "dark" });
  await step([2, 8]);
  expect(await takeBack()).toBe(false);
  await step([2, 7]);
  expect([await takeBack(), (await send("ada", { type: "undo" })).ok]).toEqual([true, false]);
});

test("an intent that has waited over 10 s behind a stalled store is dropped, not played late", async () => {
  const append = store.history.append.bind(store.history);
  vi.spyOn(store.history, "append").mockImplementationOnce(async (...written) => {
    await new Promise((resolve) => setTimeout(resolve, 11_000));
    await append(...written);
  });
  const rename = (name) => send("gm", { type: "set-table", name }, name);
  const replies = [rename("Stalled"), rename("Stale")];
  await wait(6);
  replies.push(rename("Stale"));
  await wait(5);
  expect((await Promise.all(replies)).map(({ ok }) => ok)).toEqual([true, false, false]);
  expect(host.table.name).toBe("Stalled");
});
