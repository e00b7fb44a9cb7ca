import type { Kysely, Migration } from "kysely";

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("tables")
    .ifNotExists()
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("dice_key", "text", (column) => column.notNull())
    .addColumn("epoch", "integer", (column) => column.notNull())
    .addColumn("owner", "text")
    .addColumn("gallery", "text")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .execute();
  await schema
    .createTable("records")
    .ifNotExists()
    .addColumn("table_id", "text", (column) => column.notNull())
    .addColumn("seq", "bigint", (column) => column.notNull())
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
    .addColumn("seq", "bigint", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addColumn("checksum", "text")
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

async function createPictures({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("pictures")
    .ifNotExists()
    .addColumn("table_id", "text", (column) => column.notNull())
    .addColumn("id", "text", (column) => column.notNull())
    .addColumn("bytes", "integer", (column) => column.notNull())
    .addColumn("arriving_until", "bigint", (column) => column.notNull().defaultTo(0))
    .addPrimaryKeyConstraint("pictures_key", ["table_id", "id"])
    .execute();
  await schema
    .createTable("tiles")
    .ifNotExists()
    .addColumn("table_id", "text", (column) => column.notNull())
    .addColumn("picture_id", "text", (column) => column.notNull())
    .addColumn("name", "text", (column) => column.notNull())
    // PostgreSQL's name for it. SQLite keeps bytes as they are under any type.
    .addColumn("data", "bytea", (column) => column.notNull())
    .addPrimaryKeyConstraint("tiles_key", ["table_id", "picture_id", "name"])
    .execute();
}

async function createFights({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("junctures")
    .ifNotExists()
    .addColumn("table_id", "text", (column) => column.notNull())
    .addColumn("scene", "text", (column) => column.notNull())
    .addColumn("seq", "bigint", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("junctures_key", ["table_id", "scene", "seq"])
    .execute();
  await schema
    .createTable("indexed")
    .ifNotExists()
    .addColumn("table_id", "text", (column) => column.primaryKey())
    .addColumn("seq", "bigint", (column) => column.notNull())
    .execute();
  await schema
    .createTable("publications")
    .ifNotExists()
    .addColumn("table_id", "text", (column) => column.notNull())
    .addColumn("scene", "text", (column) => column.notNull())
    .addColumn("ended", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("publications_key", ["table_id", "scene", "ended"])
    .execute();
}

async function createUnfinished({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("unfinished")
    .ifNotExists()
    .addColumn("table_id", "text", (column) => column.primaryKey())
    .addColumn("since", "bigint", (column) => column.notNull())
    .execute();
}

/** Applied in the order of their names. One that has been released is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-tables": { up: createTables },
  "002-pictures": { up: createPictures },
  "003-fights": { up: createFights },
  "004-unfinished": { up: createUnfinished },
};
