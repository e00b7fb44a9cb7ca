import type { Kysely, Migration } from "kysely";

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("tables")
    .ifNotExists()
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("dice_key", "text", (column) => column.notNull())
    .addColumn("epoch", "integer", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .execute();
  await schema
    .createTable("records")
    .ifNotExists()
    .addColumn("table_id", "text", (column) => column.notNull())
    .addColumn("seq", "integer", (column) => column.notNull())
    .addColumn("at", "bigint", (column) => column.notNull())
    .addColumn("intent_id", "text")
    .addColumn("body", "text", (column) => column.notNull())
    .addColumn("heard", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("records_key", ["table_id", "seq"])
    .addUniqueConstraint("records_intent", ["table_id", "intent_id"])
    .execute();
  await schema
    .createTable("snapshots")
    .ifNotExists()
    .addColumn("table_id", "text", (column) => column.notNull())
    .addColumn("seq", "integer", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("snapshots_key", ["table_id", "seq"])
    .execute();
  await schema
    .createTable("keys")
    .ifNotExists()
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("table_id", "text", (column) => column.notNull())
    .addColumn("role", "text", (column) => column.notNull())
    .addColumn("seat_id", "text")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .execute();
  await schema.createIndex("keys_table").ifNotExists().on("keys").column("table_id").execute();
}

/** Applied in the order of their names. One that has been released is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-tables": { up: createTables },
};
