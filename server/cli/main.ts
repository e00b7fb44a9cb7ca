#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };

// Each command loads its own code, so that `play` and `--help` never start the server's libraries.
const program = new Command(manifest.name).description(manifest.description).version(manifest.version);

// This file runs from dist/server, beside dist/client.
const clientDirectory = fileURLToPath(new URL("../client", import.meta.url));

program
  .command("serve", { isDefault: true })
  .description("serve the page and the tables (the default)")
  .option("--port <port>", "the port, or set PORT (default: 2567)")
  .option("--host <address>", "0.0.0.0 lets other computers in, or set HOST (default: 127.0.0.1)")
  .option("--data-dir <folder>", "where tables are kept, or set DATA_DIR (default: ./data)")
  .option("--public-url <url>", "the address for invite links, or set PUBLIC_URL")
  .action(async ({ port, host, dataDir, publicUrl }: Record<string, string | undefined>) => {
    const [{ serve }, { builtPage }] = await Promise.all([import("./serve.ts"), import("../http/page.ts")]);
    await serve(builtPage(clientDirectory), { PORT: port, HOST: host, DATA_DIR: dataDir, PUBLIC_URL: publicUrl });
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
  .command("inspect-content")
  .description("check a character file or a content pack, and print what importing it would give")
  .argument("<file>", "the file, in JSON")
  .action(async (file: string) => {
    const { inspectContent } = await import("./inspect-content.ts");
    await inspectContent(file);
  });

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
