import type { Database } from "./database.ts";
import { removeParts } from "./parts.ts";

// A table is imported, copied or deleted a few rows at a time, and a process can stop halfway. Such work is listed
// while it lasts, so that the rows which it leaves under no table can be found.

/** Another process may still be at anything younger. */
const ABANDONED_AFTER_MS = 6 * 60 * 60_000;

export async function tableExists(db: Database, tableId: string): Promise<boolean> {
  return (await db.selectFrom("tables").select("id").where("id", "=", tableId).executeTakeFirst()) !== undefined;
}

async function tidyAfter(db: Database, tableId: string): Promise<void> {
  if (!(await tableExists(db, tableId))) await removeParts(db, tableId);
  await db.deleteFrom("unfinished").where("table_id", "=", tableId).execute();
}

/** However the work ends, a table that does not then exist keeps no rows. */
export async function whileUnfinished<Result>(
  db: Database,
  tableId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const since = Date.now();
  await db
    .insertInto("unfinished")
    .values({ table_id: tableId, since })
    .onConflict((conflict) => conflict.column("table_id").doUpdateSet({ since }))
    .execute();
  try {
    return await work();
  } finally {
    await tidyAfter(db, tableId);
  }
}

/** The table and its keys go first and together, so that nobody can open or write to what is half gone. */
export function deleteTable(db: Database, tableId: string, onGone: () => void): Promise<void> {
  return whileUnfinished(db, tableId, async () => {
    await db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom("keys").where("table_id", "=", tableId).execute();
      await transaction.deleteFrom("tables").where("id", "=", tableId).execute();
    });
    onGone();
  });
}

export async function clearAbandoned(db: Database, now: number): Promise<void> {
  const abandoned = db
    .selectFrom("unfinished")
    .select("table_id")
    .where("since", "<", now - ABANDONED_AFTER_MS);
  for (const { table_id } of await abandoned.execute()) await tidyAfter(db, table_id);
}
