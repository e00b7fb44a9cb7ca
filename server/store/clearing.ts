import { sql } from "kysely";
import type { Database } from "./database.ts";
import { removeParts, type Step } from "./parts.ts";

// A table is imported, copied or deleted a few rows at a time, and a process can stop halfway. Such work is listed
// while it lasts, so that the rows which it leaves under no table can be found. Of two jobs on one table, the later
// takes the listing over and the earlier writes no more. So a job that was killed holds nobody up.

/** Another process may still be at anything younger. */
const ABANDONED_AFTER_MS = 6 * 60 * 60_000;

export async function tableExists(db: Database, tableId: string): Promise<boolean> {
  return (await db.selectFrom("tables").select("id").where("id", "=", tableId).executeTakeFirst()) !== undefined;
}

export class OvertakenError extends Error {
  constructor(tableId: string) {
    super(`Another restore or a deletion has taken over table ${tableId}. Let it finish, and then look again.`);
  }
}

/** Each write first locks the listing, and checks that it still bears this job's time. */
function stepOf(db: Database, tableId: string, since: number): Step {
  return (write) =>
    db.transaction().execute(async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable("unfinished")
        .set({ since })
        .where("table_id", "=", tableId)
        .where("since", "=", since)
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) throw new OvertakenError(tableId);
      await write(transaction);
    });
}

async function tidyAfter(db: Database, tableId: string, step: Step): Promise<void> {
  try {
    if (!(await tableExists(db, tableId))) await removeParts(db, tableId, step);
    await step((transaction) => transaction.deleteFrom("unfinished").where("table_id", "=", tableId).execute());
  } catch (error) {
    // The later job tidies for both.
    if (!(error instanceof OvertakenError)) throw error;
  }
}

/** However the work ends, a table that does not then exist keeps no rows. */
export async function whileUnfinished<Result>(
  db: Database,
  tableId: string,
  work: (step: Step) => Promise<Result>,
): Promise<Result> {
  const now = Date.now();
  const later = sql<number>`case when unfinished.since < ${now} then ${now} else unfinished.since + 1 end`;
  const { since } = await db
    .insertInto("unfinished")
    .values({ table_id: tableId, since: now })
    .onConflict((conflict) => conflict.column("table_id").doUpdateSet({ since: later }))
    .returning("since")
    .executeTakeFirstOrThrow();
  const step = stepOf(db, tableId, since);
  try {
    return await work(step);
  } finally {
    await tidyAfter(db, tableId, step);
  }
}

/** The table and its keys go first and together, so that nobody can open or write to what is half gone. */
export function deleteTable(db: Database, tableId: string, onGone: () => void): Promise<void> {
  return whileUnfinished(db, tableId, async (step) => {
    await step(async (transaction) => {
      await transaction.deleteFrom("keys").where("table_id", "=", tableId).execute();
      await transaction.deleteFrom("tables").where("id", "=", tableId).execute();
    });
    onGone();
  });
}

export async function clearAbandoned(db: Database, now: number): Promise<void> {
  const abandoned = db
    .selectFrom("unfinished")
    .selectAll()
    .where("since", "<", now - ABANDONED_AFTER_MS);
  for (const { table_id, since } of await abandoned.execute())
    await tidyAfter(db, table_id, stepOf(db, table_id, since));
}
