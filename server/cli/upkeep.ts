import type { Command } from "commander";

export const DATA_DIR_OPTION = [
  "--data-dir <folder>",
  "where tables are kept, or set DATA_DIR (default: ./data) or DATABASE_URL",
] as const;

/** The commands that look after a store. Each loads its own code. */
export function addUpkeep(program: Command): void {
  program
    .command("tables")
    .description("list the tables, or reissue a lost GM link")
    .option(...DATA_DIR_OPTION)
    .option("--gm-link <table>", "print a new link to that table's GM seat")
    .action(async ({ dataDir, gmLink }) => {
      const { listTables, printGmLink } = await import("./tables.ts");
      await (gmLink ? printGmLink(gmLink, dataDir) : listTables(dataDir));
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
    .action(async (file: string, options) => (await import("./backups.ts")).restore(file, options));
}
