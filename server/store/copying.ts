import { randomInt } from "node:crypto";
import { keysOf } from "../../shared/model/basics.ts";
import { tableExists, whileUnfinished } from "./clearing.ts";
import type { Database } from "./database.ts";
import { newTableRow } from "./history.ts";
import { batchesOf, PARTS, removeParts, type Step } from "./parts.ts";

/**
 * Copies a table between stores of either kind. It exists in the second only once it is whole. Under a new id it gets
 * new dice and no keys. Resolves to false, and changes nothing, if the second has it already.
 */
export async function copyTable(from: Database, to: Database, tableId: string, newId = tableId): Promise<boolean> {
  if (await tableExists(to, newId)) return false;
  return await whileUnfinished(to, newId, async (step) => {
    // The job that this one took over from may just have finished.
    if (await tableExists(to, newId)) return false;
    // Or it may have been cut short.
    await removeParts(to, newId, step);
    await copyRows(from, step, tableId, newId);
    return true;
  });
}

/** A server may still hold the table as it was before its deletion, and its claim must not fit the one that is restored. */
function unclaimedEpoch(): number {
  return randomInt(2 ** 30);
}

async function copyRows(from: Database, step: Step, tableId: string, newId: string): Promise<void> {
  for (const part of keysOf(PARTS)) {
    for await (const rows of batchesOf(from, part, tableId)) {
      const copies = rows.map((row) => ({
        ...row,
        table_id: newId,
        ...(row.data instanceof ArrayBuffer && { data: Buffer.from(row.data) }),
      }));
      await step((transaction) =>
        transaction
          .insertInto(part)
          .values(copies as never)
          .execute(),
      );
    }
  }
  const row = await from.selectFrom("tables").selectAll().where("id", "=", tableId).executeTakeFirstOrThrow();
  const keys =
    newId === tableId ? await from.selectFrom("keys").selectAll().where("table_id", "=", tableId).execute() : [];
  await step(async (transaction) => {
    await transaction
      .insertInto("tables")
      .values(newId === tableId ? { ...row, epoch: unclaimedEpoch() } : newTableRow(newId))
      .execute();
    for (const key of keys) await transaction.insertInto("keys").values(key).execute();
  });
}
