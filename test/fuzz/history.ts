import { deepStrictEqual } from "node:assert";
import { openStore } from "../../server/store/store.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { checkTable } from "../../shared/files/table-shape.ts";
import { pastOf } from "../../shared/world/time-travel.ts";
import { brawlTable, chance, keyFrom } from "../support/random-play.ts";
import { frozen } from "../support/table.ts";
import { mustPass, nextCommand } from "./intents.ts";

const NOBODY = new Set();
const plain = (thing) => JSON.parse(JSON.stringify(thing));

/** An intent that goes back, forward or sideways in time, from any scene. `moments` are the ledgers so far. */
function journey(table, moments, random) {
  const seats = Object.values(table.seats);
  const gm = seats.find(({ role }) => role === "gm").id;
  const scene = random.pick(Object.keys(table.scenes));
  const then = random.pick(moments);
  const past = pastOf(then.table, table.scenes[scene].timeline);
  const creatures = [random.pick(Object.keys(table.creatures)) ?? "nobody"];
  const [seat, intent] = random.pick([
    [gm, { type: "undo" }],
    [gm, { type: "undo" }],
    [gm, { type: "redo" }],
    [gm, { type: "rewind", to: then.at }],
    [gm, { type: "bring", creatures, at: [1, 1], group: random.oneIn(2) }],
    [random.pick(seats).id, { type: "take-back" }],
    [null, { type: "fork-timeline", name: random.newId(), past, first: random.newId() }],
  ]);
  return { seat, scene, intent };
}

/** Mixes wild play with undo, redo, rewinds and forks, through a real store. Gives the types that were accepted. */
export async function fuzzHistory(seed, steps = 120) {
  const random = chance(seed);
  const store = await openStore(":memory:");
  try {
    await store.history.create("t", brawlTable(random));
    const claim = { ...(await store.history.claim("t")), diceKey: keyFrom(seed) };
    const scribe = new Scribe(store.history, claim, await store.history.load("t"));
    const moments = [scribe.ledger];
    const accepted = new Set();
    let undone = false;
    for (let step = 0; step < steps; step++) {
      const table = frozen(scribe.ledger.table);
      const usual = random.oneIn(3) ? journey(table, moments, random) : nextCommand(table, random);
      // Almost anything else leaves nothing to redo, so by chance alone it would hardly ever be accepted.
      const request = undone && random.oneIn(3) ? { ...undone, intent: { type: "redo" } } : usual;
      try {
        const { value: record } = await scribe.draft(request, null, NOBODY);
        if (!record) continue;
        await scribe.commit(record);
        mustPass(() => checkTable(scribe.ledger.table));
      } catch (cause) {
        throw new Error(`Step ${step}: ${JSON.stringify(request).slice(0, 400)}`, { cause });
      }
      accepted.add(request.intent.type);
      undone = ["undo", "rewind"].includes(request.intent.type) && request;
      moments.push(scribe.ledger);
    }
    deepStrictEqual(plain(await store.history.load("t")), plain(scribe.ledger));
    return accepted;
  } finally {
    await store.close();
  }
}
