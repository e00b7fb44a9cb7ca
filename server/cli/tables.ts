import { statSync } from "node:fs";
import { type Config, configWith, storeLocation } from "../config.ts";
import { exportTable, importTable } from "../files/whole-tables.ts";
import { localOrigin } from "../http/addresses.ts";
import { NewerDataError } from "../store/database.ts";
import { outageNotice } from "../store/outage.ts";
import { openStore, type Store } from "../store/store.ts";
import { withUserFile } from "./read-file.ts";
import { writeNewFile } from "./write-file.ts";

// These work on the store directly, whether or not a server is running on it.

async function withStore(config: Config, work: (store: Store) => Promise<void>): Promise<void> {
  const store = await openStore(storeLocation(config), "guest");
  await work(store).finally(() => store.close());
}

export function existingData(dataDir: string | undefined): Config {
  const config = configWith({ DATA_DIR: dataDir });
  if (!config.databaseUrl && !statSync(storeLocation(config), { throwIfNoEntry: false }))
    throw new Error(`There are no tables in ${config.dataDir}. Check DATA_DIR.`);
  return config;
}

/** A name is anyone's text, and must not steer the terminal. */
export function printable(name: string): string {
  return name.replaceAll(/\p{Cc}/gu, " ");
}

function gmLink(config: Config, table: string, key: string): string {
  return `${config.publicUrl ?? localOrigin(config, config.port)}/gm/${table}#${key}`;
}

/** A new link to the seat of a table's first GM. Other links go on working. */
export async function issueGmLink(
  { history, keys }: Pick<Store, "history" | "keys">,
  config: Config,
  tableId: string,
): Promise<string> {
  const seat = Object.values((await history.load(tableId)).table.seats).find(({ role }) => role === "gm");
  return gmLink(config, tableId, await keys.issue(tableId, { role: "gm", seatId: seat?.id ?? null }));
}

async function requireTable({ archives }: Store, tableId: string): Promise<void> {
  if (!(await archives.has(tableId)))
    throw new Error(`There is no table ${tableId}. The tables command shows the ids.`);
}

export function printGmLink(tableId: string, dataDir: string | undefined): Promise<void> {
  const config = existingData(dataDir);
  return withStore(config, async (store) => {
    await requireTable(store, tableId);
    console.log(await issueGmLink(store, config, tableId));
  });
}

/** For a table that failed to open. An outage, or data from a newer version, is no damage. */
export function unlessDamaged(error: unknown): undefined {
  if (error instanceof NewerDataError || outageNotice(error)) throw error;
  return undefined;
}

/** Only for a table that does not open. Any other may have people at it, whom only its server can send away. */
export function deleteTable(tableId: string, dataDir: string | undefined): Promise<void> {
  return withStore(existingData(dataDir), async (store) => {
    await requireTable(store, tableId);
    if (await store.history.load(tableId).catch(unlessDamaged))
      throw new Error(`Table ${tableId} opens, so delete it under Table settings. --gm-link gives you the way in.`);
    await store.deleteTable(tableId, () => console.log(`Deleted ${tableId}`));
  });
}

export function listTables(dataDir: string | undefined): Promise<void> {
  return withStore(existingData(dataDir), async (store) => {
    for (const id of await store.archives.tableIds()) {
      const described = await store.history.load(id).then(
        ({ table, at }) => `${printable(table.name)}\tlast played ${new Date(at).toISOString()}`,
        (error: Error) => `cannot be opened: ${error.message}`,
      );
      console.log(`${id}\t${described}`);
    }
  });
}

export function exportToFile(tableId: string, file: string, dataDir: string | undefined): Promise<void> {
  return withStore(existingData(dataDir), async (store) => {
    await requireTable(store, tableId);
    await writeNewFile(file, (draft) => exportTable(store, tableId, null, draft));
    console.log(`Exported to ${file}`);
  });
}

export function importFromFile(file: string, dataDir: string | undefined): Promise<void> {
  const config = configWith({ DATA_DIR: dataDir });
  return withUserFile(file, () =>
    withStore(config, async (store) => {
      await store.checkEncoding();
      const { table, key } = await importTable(store, file, config.quotaBytes);
      console.log(`Imported. The GM's link is ${gmLink(config, table, key)}`);
    }),
  );
}
