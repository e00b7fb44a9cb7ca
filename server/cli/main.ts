#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addUpkeep, DATA_DIR_OPTION } from "./upkeep.ts";

// Each command loads its own code, so that `play` and `--help` never start the server's libraries.
const program = new Command(manifest.name).description(manifest.description).version(manifest.version);

// This file runs from dist/server, beside dist/client.
const clientDirectory = fileURLToPath(new URL("../client", import.meta.url));

/** `serve` is the default, so it is handed every word that is not a command in its place. */
function aboutStrayWord(word: string): string {
  const commands = program.commands.map((command) => command.name());
  if (commands.includes(word)) return `Put the command "${word}" before its options.`;
  if (process.env.npm_lifecycle_event === "start")
    return `"${word}" is not understood. With npm, put flags after --, as in: npm start -- --host 0.0.0.0`;
  return `There is no command "${word}". The commands are ${commands.join(", ")}.`;
}

program
  .command("serve", { isDefault: true })
  .description("serve the page and the tables (the default)")
  .option("--port <port>", "the port, or set PORT (default: 2567)")
  .option("--host <address>", "0.0.0.0 lets other computers in, or set HOST (default: 127.0.0.1)")
  .option(...DATA_DIR_OPTION)
  .option("--public-url <url>", "the address for invite links, or set PUBLIC_URL")
  .option("--table-quota-mb <megabytes>", "room for each table's pictures, or set TABLE_QUOTA_MB (default: 1024)")
  .allowExcessArguments()
  .action(async ({ port, host, dataDir, publicUrl, tableQuotaMb }: Record<string, string | undefined>, { args }) => {
    if (args.length > 0) throw new Error(aboutStrayWord(args[0]));
    const [{ serve }, { builtPage }] = await Promise.all([import("./serve.ts"), import("../http/page.ts")]);
    await serve(builtPage(clientDirectory), {
      PORT: port,
      HOST: host,
      DATA_DIR: dataDir,
      PUBLIC_URL: publicUrl,
      TABLE_QUOTA_MB: tableQuotaMb,
    });
  });

program
  .command("play")
  .description("play fight scripts through the rules, and print the explained log")
  .argument("<files...>", "fight scripts, in JSON")
  .option("--json", "print one line of JSON for each file, and nothing else")
  .action(async (files: string[], options: { json?: boolean }) => {
    const { play } = await import("./play.ts");
    await play(files, options);
  });

program
  .command("simulate")
  .description("let the autopilot play a fight script's creatures many times, and print who wins")
  .argument("<script>", "a fight script, in JSON; its rolls and steps are not used")
  .option("--runs <count>", "how many fights to play", "200")
  .option("--seed <number>", "the same seed gives the same result", "1")
  .option("--json", "print one line of JSON, and nothing else")
  .action(async (file: string, options: { runs: string; seed: string; json?: boolean }) => {
    const { simulate } = await import("./simulate.ts");
    await simulate(file, options);
  });

program
  .command("star-system")
  .description("generate a star system, and print its bodies")
  .option("--seed <text>", "the same seed gives the same system, here and at a table (default: a random one)")
  .option("--ready <name>", "print a ready-made system instead")
  .option("--json", "print one line of JSON, and nothing else")
  .action(async (options: { seed?: string; ready?: string; json?: boolean }) => {
    const { printStarSystem } = await import("./star-system.ts");
    printStarSystem(options);
  });

program
  .command("inspect-content")
  .description("check a character file or a content pack, and print what importing it would give")
  .argument("<file>", "the file, in JSON")
  .action(async (file: string) => {
    const { inspectContent } = await import("./inspect-content.ts");
    await inspectContent(file);
  });

program
  .command("inspect-map")
  .description("check a Universal VTT file or a picture, and print what importing it would give")
  .argument("<file>", "a .dd2vtt, .uvtt or .df2vtt file, or a PNG, JPEG or WebP picture")
  .option("--json", "print every wall, door and light as JSON")
  .action(async (file: string, options: { json?: boolean }) => {
    const { inspectMap } = await import("./inspect-map.ts");
    await inspectMap(file, options);
  });

addUpkeep(program);

program
  .command("export-table")
  .description("write a table to one file, with its pictures and history and without its keys")
  .argument("<table>", "its id, from its address or from the tables command")
  .argument("<file>", "the file to write, such as campaign.metanoia")
  .option(...DATA_DIR_OPTION)
  .action(async (table: string, file: string, { dataDir }: { dataDir?: string }) => {
    const { exportToFile } = await import("./tables.ts");
    await exportToFile(table, file, dataDir);
  });

program
  .command("import-table")
  .description("make a new table from an exported one, and print its GM's link")
  .argument("<file>", "an exported table")
  .option(...DATA_DIR_OPTION)
  .action(async (file: string, { dataDir }: { dataDir?: string }) => {
    const { importFromFile } = await import("./tables.ts");
    await importFromFile(file, dataDir);
  });

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
