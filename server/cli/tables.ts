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

function existingData(dataDir: string | undefined): Config {
  const config = configWith({ DATA_DIR: dataDir });
  if (!existsSync(storeLocation(config))) throw new Error(`There are no tables in ${config.dataDir}. Check DATA_DIR.`);
  return config;
}

export function listTables(dataDir: string | undefined): Promise<void> {
  return withStore(existingData(dataDir), async ({ archives, history }) => {
    for (const id of await archives.tableIds()) {
      // A name is anyone's text, and must not steer the terminal.
      console.log(`${id}\t${(await history.load(id)).table.name.replaceAll(/\p{Cc}/gu, " ")}`);
    }
  });
}

export function exportToFile(tableId: string, file: string, dataDir: string | undefined): Promise<void> {
  return withStore(existingData(dataDir), async (store) => {
    const tableIds = await store.archives.tableIds();
    if (!tableIds.includes(tableId)) throw new Error(`There is no table ${tableId}. list-tables shows the ids.`);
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
      console.log(
        `Imported. The GM's link is ${config.publicUrl ?? localOrigin(config, config.port)}/gm/${table}#${key}`,
      );
    }),
  );
}
