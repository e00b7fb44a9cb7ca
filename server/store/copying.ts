import { randomInt } from "node:crypto";
import { keysOf } from "../../shared/model/basics.ts";
import { tableExists, whileUnfinished } from "./clearing.ts";
import type { Database, Schema } from "./database.ts";
import { History, newTableRow, stored } from "./history.ts";
import { firstLedger, type Ledger } from "./ledger.ts";
import { batchesOf, PARTS, type Part, removeParts, type Step } from "./parts.ts";
import { snapshotRows } from "./snapshots.ts";

/** What could not be read of a table. */
export type Loss = Part | "keys";

interface Copying {
  readonly lost: readonly Loss[];
  readonly from: Database;
  readonly to: Database;
  readonly tableId: string;
  /** Under a new id, a table gets new dice and no keys. */
  readonly newId: string;
}

/** A table exists in the second store only once it is whole. False, with nothing changed, if that has it already. */
async function unlessPresent({ to, newId }: Copying, copy: (step: Step) => Promise<void>): Promise<boolean> {
  if (await tableExists(to, newId)) return false;
  return await whileUnfinished(to, newId, async (step) => {
    // The job that this one took over from may just have finished.
    if (await tableExists(to, newId)) return false;
    // Or it may have been cut short.
    await removeParts(to, newId, step);
    await copy(step);
    return true;
  });
}

/** Copies a table between stores of either kind. */
export function copyTable(from: Database, to: Database, tableId: string, newId = tableId): Promise<boolean> {
  return copyWithoutLosses({ lost: [], from, to, tableId, newId });
}

/** The replay index and all but the first snapshot can be made again from the records, and a fight published again. */
export function copyWithoutLosses(copying: Copying): Promise<boolean> {
  const { lost, from, tableId, newId } = copying;
  return unlessPresent(copying, async (step) => {
    const history = new History(from);
    const ends = lost.includes("snapshots") ? [await history.load(tableId, 0), await history.load(tableId)] : [];
    for (const ledger of new Map(ends.map((each) => [each.seq, each])).values())
      await addSnapshot(copying, step, ledger);
    // Half an index would pass for a whole one.
    const left: readonly Loss[] = lost.length > 0 ? [...lost, "junctures", "indexed"] : [];
    await copyParts(
      copying,
      step,
      keysOf(PARTS).filter((part) => !left.includes(part)),
    );
    const row = await from.selectFrom("tables").selectAll().where("id", "=", tableId).executeTakeFirstOrThrow();
    await finish(copying, step, newId === tableId ? row : newTableRow(newId));
  });
}

/** For a table that opens, but whose history cannot be read through. The copy begins where the table now stands. */
export function copyWithoutHistory(copying: Copying): Promise<boolean> {
  const { from, tableId, newId } = copying;
  return unlessPresent(copying, async (step) => {
    const { table, at } = await new History(from).load(tableId);
    await addSnapshot(copying, step, firstLedger(table, at));
    await copyParts(copying, step, ["pictures", "tiles"]);
    // Its records are numbered from 1 again, so the old dice would repeat their rolls and ids.
    await finish(copying, step, newTableRow(newId));
  });
}

function addSnapshot({ newId }: Copying, step: Step, ledger: Ledger): Promise<void> {
  const rows = snapshotRows(newId, ledger.seq, stored(ledger));
  return step((transaction) => transaction.insertInto("snapshots").values(rows).execute());
}

async function copyParts({ from, tableId, newId }: Copying, step: Step, parts: readonly Part[]): Promise<void> {
  for (const part of parts) {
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
}

/** A server may still hold the table as it was before its deletion, and its claim must not fit the one that is restored. */
function unclaimedEpoch(): number {
  return randomInt(2 ** 30);
}

async function finish({ lost, from, tableId, newId }: Copying, step: Step, row: Schema["tables"]): Promise<void> {
  const isSame = newId === tableId;
  const hasKeys = isSame && !lost.includes("keys");
  const keys = hasKeys ? await from.selectFrom("keys").selectAll().where("table_id", "=", tableId).execute() : [];
  await step(async (transaction) => {
    await transaction
      .insertInto("tables")
      .values(isSame ? { ...row, epoch: unclaimedEpoch() } : row)
      .execute();
    for (const key of keys) await transaction.insertInto("keys").values(key).execute();
  });
}
