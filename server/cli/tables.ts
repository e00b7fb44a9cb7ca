import { existsSync } from "node:fs";
import { constants, copyFile } from "node:fs/promises";
import { join } from "node:path";
import { type Config, configWith, storeLocation } from "../config.ts";
import { exportTable, importTable } from "../files/whole-tables.ts";
import { withScratch } from "../files/workshop.ts";
import { localOrigin } from "../http/addresses.ts";
import { openStore, type Store } from "../store/store.ts";
import { withUserFile } from "./read-file.ts";

// These work on the store directly, whether or not a server is running on it.

async function withStore(config: Config, work: (store: Store) => Promise<void>): Promise<void> {
  const store = await openStore(storeLocation(config));
  await work(store).finally(() => store.close());
}

export function existingData(dataDir: string | undefined): Config {
  const config = configWith({ DATA_DIR: dataDir });
  if (!config.databaseUrl && !existsSync(storeLocation(config)))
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

export function listTables({ dataDir, gmLink: lost }: { dataDir?: string; gmLink?: string }): Promise<void> {
  const config = existingData(dataDir);
  return withStore(config, async (store) => {
    const tableIds = await store.archives.tableIds();
    if (lost && !tableIds.includes(lost))
      throw new Error(`There is no table ${lost}. The tables command shows the ids.`);
    if (lost) console.log(await issueGmLink(store, config, lost));
    for (const id of lost ? [] : tableIds) {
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
    const tableIds = await store.archives.tableIds();
    if (!tableIds.includes(tableId)) throw new Error(`There is no table ${tableId}. The tables command shows the ids.`);
    if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
    await withScratch(async (scratch) => {
      const whole = join(scratch, "table");
      await exportTable(store, tableId, null, whole);
      await copyFile(whole, file, constants.COPYFILE_EXCL).catch((error) => {
        throw new Error(`${file} cannot be written (${error.code}).`);
      });
    });
    console.log(`Exported to ${file}`);
  });
}

export function importFromFile(file: string, dataDir: string | undefined): Promise<void> {
  const config = configWith({ DATA_DIR: dataDir });
  return withUserFile(file, () =>
    withStore(config, async (store) => {
      const { table, key } = await importTable(store, file, config.quotaBytes);
      console.log(`Imported. The GM's link is ${gmLink(config, table, key)}`);
    }),
  );
}
