import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { StaleOwnerError } from "../../server/store/history.ts";
import { Bot, until } from "../support/bot.ts";
import { ada } from "../support/fight.ts";
import { renaming } from "../support/store-suite.ts";
import { seatedTable } from "../support/table.ts";
import { app, setSp, useCluster } from "./topology.ts";

const cluster = useCluster();

async function run(statement, url = cluster.postgres.url) {
  const db = await openDatabase(url, "guest");
  try {
    return (await statement.execute(db)).rows;
  } finally {
    await db.destroy();
  }
}

/** Leaves a table as a standby would have it that was so many records behind. */
function loseLast(count, table, url) {
  const last = sql`select max(seq) from records where table_id = ${table}`;
  return run(sql`delete from records where table_id = ${table} and seq > (${last}) - ${count}`, url);
}

async function holesIn(table, url) {
  const [{ holes }] = await run(sql`select max(seq) - count(*) as holes from records where table_id = ${table}`, url);
  return holes;
}

test("a record is never written after one that is missing", async () => {
  const { history } = cluster.store;
  await history.create("behind", seatedTable([ada([1, 1])]));
  const claim = await history.claim("behind");
  for (const seq of [1, 2]) await history.append(claim, renaming(seq));
  await loseLast(1, "behind");
  await expect(history.append(claim, renaming(3))).rejects.toThrow(StaleOwnerError);
  const asked = [renaming(1), renaming(2), { seq: 1, at: renaming(1).at + 1 }];
  expect(await Promise.all(asked.map((record) => history.hasLost("behind", record)))).toEqual([false, true, true]);
  expect(await history.hasLost("deleted", renaming(1))).toBe(false);
});

test("when the database goes back, so do the seats and a gallery on another process, unasked, and are told", async () => {
  const [app1, app2] = cluster.apps;
  const gm = await cluster.hostOn(app1);
  const [ana, fan] = [await gm.seatPlayer("Ana", "Vex"), await cluster.watchOn(app2, gm)];
  const everyoneSees = (sp) => until(() => [gm, ana, fan].every((bot) => bot.named("Vex").sp === sp));
  for (const sp of [1, 2, 3]) await gm.must(setSp(gm, sp));
  await everyoneSees(3);
  await loseLast(2, gm.pass.table);
  await everyoneSees(1);
  await until(() => app1.output.includes(`of table ${gm.pass.table}. Play goes on`));
  await gm.must(setSp(gm, 4));
  await everyoneSees(4);
  expect([gm.setbacks, ana.setbacks, await holesIn(gm.pass.table)]).toEqual([1, 1, 0]);
});

test("a gallery goes back with the database even when the table has no owner to tell it", async () => {
  const [app1, app2] = cluster.apps;
  const gm = await cluster.hostOn(app1);
  const fan = await cluster.watchOn(app2, gm);
  for (const sp of [1, 2]) await gm.must(setSp(gm, sp));
  await until(() => fan.named("Vex").sp === 2);
  gm.connection.close();
  await app1.kill("SIGTERM");
  await loseLast(1, gm.pass.table);
  await until(() => fan.setbacks === 1);
  await expect.poll(() => fan.named("Vex").sp, { timeout: 15_000 }).toBe(1);
});

test("a lone process finds out at its next write, and does that intent on the table as it is stored", async () => {
  await run(sql`create database lone`);
  const url = cluster.postgres.url.replace(/postgres$/, "lone");
  const server = await app({ DATABASE_URL: url });
  onTestFinished(() => server.kill());
  await server.start();
  const gm = await Bot.host(server.origin);
  const fan = await gm.admitSpectator();
  for (const sp of [1, 2, 3]) await gm.must(setSp(gm, sp));
  await loseLast(2, gm.pass.table, url);
  await gm.must({ type: "end-round" });
  const { sp } = gm.named("Vex");
  await until(() => fan.joins === 2 && fan.scene.fight.round === 2);
  expect([sp, fan.named("Vex").sp, gm.setbacks, await holesIn(gm.pass.table, url)]).toEqual([1, 1, 1, 0]);
});
