import { join } from "node:path";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { callTable } from "../../client/net/api.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { startServer } from "../support/server-process.ts";

/** A server whose store misbehaves as the trigger says. */
async function servedWith(trigger) {
  const server = await startServer();
  const db = new Sqlite(join(server.dataDir, "tables.sqlite"));
  onTestFinished(async () => {
    closeBots();
    db.close();
    await server.stop();
  });
  db.exec(`create trigger mishap ${trigger}`);
  return { server, tables: () => db.prepare("select count(*) as held from tables").get().held };
}

test("a table whose first key cannot be stored is not made, since nobody could open or delete it", async () => {
  const { server, tables } = await servedWith("before insert on keys begin select raise(abort, 'no room'); end");
  await expect(Bot.host(server.origin)).rejects.toThrow();
  expect([tables(), server.output()]).toEqual([0, expect.stringContaining("no room")]);
});

test("a deletion that a later job overtakes is a conflict, and leaves the table in play", async () => {
  const { server, tables } = await servedWith(
    "after insert on unfinished begin update unfinished set since = since + 1; end",
  );
  const gm = await Bot.host(server.origin);
  await expect(callTable(gm.pass, "", undefined, "DELETE")).rejects.toMatchObject({
    status: 409,
    message: expect.stringContaining("has taken over"),
  });
  await gm.must({ type: "chat", text: "Still here" });
  expect(tables()).toBe(1);
});
