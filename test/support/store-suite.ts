import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import * as faults from "../../server/report.ts";
import { OvertakenError } from "../../server/store/clearing.ts";
import { copyTable } from "../../server/store/copying.ts";
import { NewerDataError, openDatabase } from "../../server/store/database.ts";
import { StaleOwnerError } from "../../server/store/history.ts";
import { openStore } from "../../server/store/store.ts";
import { ada } from "./fight.ts";
import { seatedTable } from "./table.ts";

const AWKWARD = "nul \0, half \ud83d, quote ' \" \\ ? $1, 🜁";
const START = Date.UTC(2100, 0, 1);

export function renaming(seq, name = `name ${seq}`, intentId = `gm:${seq}`) {
  const heard = [{ to: ["gm"], entry: { kind: "chat", text: [name] } }];
  return { seq, at: START + seq, intentId, changes: [{ kind: "table", set: { name } }], heard };
}

/** What every kind of store must do. */
export function storeSuite(locationOf) {
  let [store, db, id, claim] = [];

  async function play(from, to) {
    for (let seq = from; seq <= to; seq++) await store.history.append(claim, renaming(seq));
  }
  const snapshotNow = async () => await store.history.saveSnapshot(id, await store.history.load(id));
  const snapshots = () => db.selectFrom("snapshots").selectAll().where("table_id", "=", id).orderBy("seq").execute();
  const rewrite = (seq, body) =>
    db.updateTable("snapshots").set({ body }).where("table_id", "=", id).where("seq", "=", seq).execute();

  beforeAll(async () => {
    store = await openStore(locationOf());
    db = await openDatabase(locationOf());
  });
  beforeEach(async () => {
    id = randomUUID();
    await store.history.create(id, seatedTable([ada([1, 1])]));
    claim = await store.history.claim(id);
  });
  afterEach(() => vi.restoreAllMocks());
  afterAll(() => Promise.all([store.close(), db.destroy()]));

  test("a table loads as of any record or time, with times as numbers and text as it was written", async () => {
    await play(1, 3);
    await snapshotNow();
    await store.history.append(claim, renaming(4, AWKWARD));
    expect(await store.history.load(id)).toMatchObject({ seq: 4, at: START + 4, table: { name: AWKWARD } });
    expect((await store.history.load(id, 2)).table.name).toBe("name 2");
    expect((await store.history.loadAt(id, START + 3)).seq).toBe(3);
    expect((await store.history.logPage(id, ["gm"])).news.at(-1)).toMatchObject({
      at: START + 4,
      entries: [{ text: [AWKWARD] }],
    });
  });

  test("neither a record's number nor an intent's id is stored twice", async () => {
    await play(1, 1);
    await expect(store.history.append(claim, renaming(1, "again", null))).rejects.toThrow(/unique/i);
    await expect(store.history.append(claim, renaming(2, "again", "gm:1"))).rejects.toThrow(/unique/i);
    expect([await store.history.hasIntent(id, "gm:1"), await store.history.hasIntent(id, "gm:2")]).toEqual([
      true,
      false,
    ]);
  });

  test("a stale owner can neither write nor free the table", async () => {
    const newer = await store.history.claim(id, "b");
    await expect(play(1, 1)).rejects.toThrow(StaleOwnerError);
    await store.history.vacate(claim);
    await expect(store.history.claim(id, "a")).rejects.toThrow(StaleOwnerError);
    await store.history.append(newer, renaming(1));
    await store.history.vacate(newer);
    await expect(store.history.append(newer, renaming(2))).rejects.toThrow(StaleOwnerError);
  });

  test("of processes that claim a free table together, one gets it", async () => {
    const claims = await Promise.allSettled([..."abcdef"].map((name) => store.history.claim(id, name)));
    expect(claims.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });

  test.each([
    ["cut short", (body) => body.slice(0, 100)],
    ["of the wrong shape", () => "null"],
    ["off by one letter", (body) => body.replace('"hp"', '"hq"')],
  ])("snapshots that are %s, the first included, are rebuilt from the log", async (_, damage) => {
    const reported = vi.spyOn(faults, "reportFault").mockImplementation(() => {});
    for (const first of [1, 4]) await play(first, first + 2).then(snapshotNow);
    await play(7, 8);
    const [ledger, sound] = [await store.history.load(id), await snapshots()];
    for (const { seq, body } of sound.slice(1)) await rewrite(seq, damage(body));
    expect(await store.history.load(id)).toEqual(ledger);
    expect(await snapshots()).toEqual(sound);
    expect(reported).toHaveBeenCalledTimes(3);
  });

  test("a snapshot from a newer version is refused, and is not taken for a damaged one", async () => {
    await rewrite(0, '{"version":999}');
    await expect(store.history.load(id)).rejects.toThrow(NewerDataError);
    expect((await snapshots()).at(-1).body).toBe('{"version":999}');
  });

  test("a reading catches up without loading again, and never runs ahead of its time", async () => {
    await play(1, 2);
    await Promise.all([store.readings.now(id), store.readings.at(id, START + 1)]);
    await play(3, 5);
    const load = vi.spyOn(store.history, "load");
    expect([(await store.readings.now(id)).seq, (await store.readings.at(id, START + 4)).seq]).toEqual([5, 4]);
    expect(load).not.toHaveBeenCalled();
    expect((await store.readings.at(id, START + 2)).table.name).toBe("name 2");
  });

  test("a key opens only its own table, until it is revoked", async () => {
    const link = await store.keys.issue(id, { role: "player", seatId: null });
    const seat = await store.keys.issue(id, { role: "player", seatId: "ada" });
    expect([await store.keys.find("other", link), await store.keys.find(`${id}\0`, link)]).toEqual([
      undefined,
      undefined,
    ]);
    await store.keys.revokeLinks(id, "player");
    expect([await store.keys.find(id, link), await store.keys.find(id, seat)]).toEqual([
      undefined,
      { role: "player", seatId: "ada" },
    ]);
  });

  test("a picture keeps every byte, and is not counted as arrived while some process is still adding to it", async () => {
    const data = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    for (const name of ["a", "b"]) await store.pictures.add(id, "map", [{ name, data }], Date.now() + 60_000);
    expect(await store.pictures.tile(id, "map", "b")).toEqual(data);
    expect([await store.pictures.list(id), await store.pictures.arrived(id)]).toEqual([
      [{ id: "map", bytes: 512 }],
      [],
    ]);
    await store.pictures.markArrived(id, "map");
    expect(await store.pictures.arrived(id)).toEqual(["map"]);
    await store.pictures.remove(id, "map");
    expect([await store.pictures.list(id), await store.pictures.tileNames(id, "map")]).toEqual([[], []]);
  });

  test("fights can be indexed and published twice over, and found by time", async () => {
    await play(1, 5);
    const juncture = { scene: "s", seq: 2, at: START + 2, name: AWKWARD, fighting: true, shownTo: ["gm"] };
    const publication = { scene: "s", ended: START + 4 };
    for (const upTo of [3, 5]) {
      await store.fights.extendIndex(id, [juncture], upTo);
      await store.fights.publish(id, [publication]);
    }
    expect([await store.fights.indexedUpTo(id), await store.history.seqAt(id, START + 3)]).toEqual([5, 3]);
    expect([await store.fights.junctures(id, 5), await store.fights.publications(id)]).toEqual([
      [juncture],
      [publication],
    ]);
  });

  test("the rows of an import that never ended are cleared away a day later, and not while it may be going on", async () => {
    const lost = randomUUID();
    await new Promise((stop) => {
      const neverEnds = new Promise(() => {});
      void store.archives.importing(lost, () =>
        store.pictures
          .add(lost, "map", [{ name: "a", data: Buffer.alloc(9) }])
          .then(stop)
          .then(() => neverEnds),
      );
    });
    await store.clearAbandoned(Date.now());
    expect(await store.pictures.tileNames(lost, "map")).toEqual(["a"]);
    await store.clearAbandoned(Date.now() + 24 * 3_600_000);
    expect([await store.pictures.tileNames(lost, "map"), (await snapshots()).length]).toEqual([[], 2]);
  });

  test.each([0, 2, 5])(
    "of two restores of one table, %d turns apart, one lands whole and the other harms nothing",
    async (turns) => {
      const rows = Array.from({ length: 450 }, (_, index) => ({ seq: index + 1, at: index, body: "{}", heard: "[]" }));
      await store.archives.addRecords(id, rows);
      const backup = await openDatabase(":memory:");
      await copyTable(db, backup, id);
      await store.deleteTable(id, () => {});
      const restore = () =>
        copyTable(backup, db, id).catch((error) => (error instanceof OvertakenError ? false : error));
      const first = restore();
      for (let turn = 0; turn < turns; turn++) await nextTurn();
      expect((await Promise.all([first, restore()])).sort()).toEqual([false, true]);
      const records = await db.selectFrom("records").select("seq").where("table_id", "=", id).execute();
      expect([records.length, (await snapshots()).length]).toEqual([450, 2]);
      await backup.destroy();
    },
  );

  test("two deletions of one table at once both succeed, and leave nothing", async () => {
    await play(1, 2);
    const deletion = () => store.deleteTable(id, () => {}).then(() => store.archives.has(id));
    expect(await Promise.all([deletion(), deletion()])).toEqual([false, false]);
    expect(await snapshots()).toEqual([]);
  });

  test("a deleted table leaves no snapshot, and its owner can write no more", async () => {
    await play(1, 2);
    await store.deleteTable(id, () => {});
    await expect(play(3, 3)).rejects.toThrow(StaleOwnerError);
    expect([await snapshots(), (await store.archives.tableIds()).includes(id)]).toEqual([[], false]);
  });
}
