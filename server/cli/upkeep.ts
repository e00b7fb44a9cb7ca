import { type Command, Option } from "commander";

export const DATA_DIR_OPTION = [
  "--data-dir <folder>",
  "where tables are kept, or set DATA_DIR (default: ./data) or DATABASE_URL",
] as const;

/** The commands that look after a store. Each loads its own code. */
export function addUpkeep(program: Command): void {
  program
    .command("tables")
    .description("list the tables, reissue a lost GM link, or delete a damaged table")
    .option(...DATA_DIR_OPTION)
    .option("--gm-link <table>", "print a new link to that table's GM seat")
    .addOption(new Option("--delete <table>", "delete a table that is too damaged to open").conflicts("gmLink"))
    .action(async ({ dataDir, gmLink, delete: doomed }) => {
      const { deleteTable, listTables, printGmLink } = await import("./tables.ts");
      if (doomed !== undefined) await deleteTable(doomed, dataDir);
      else await (gmLink ? printGmLink(gmLink, dataDir) : listTables(dataDir));
    });
  program
    .command("backup")
    .description("copy every table, with its pictures and links, into one file; games may be running")
    .argument("<file>", "the file to write")
    .option(...DATA_DIR_OPTION)
    .action(async (file: string, { dataDir }) => (await import("./backups.ts")).backUp(file, dataDir));
  program
    .command("restore")
    .description("bring back a backup's tables that are missing; it never overwrites one")
    .argument("<file>", "the backup")
    .option(...DATA_DIR_OPTION)
    .option("--copy <table>", "restore that table as a new one, beside the one that is here")
    .option("--salvage", "from a damaged backup, restore the tables that still open")
    .action(async (file: string, options) => (await import("./backups.ts")).restore(file, options));
}
