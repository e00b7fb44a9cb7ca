import "./same-sockets.ts";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { timeEightHours } from "./clock.ts";
import { measureCrowd } from "./crowd.ts";
import { measureSync } from "./disk.ts";
import { playAtDifferentSpeeds } from "./fair-share.ts";
import { measureForecast } from "./forecast.ts";
import { measureImport } from "./importing.ts";
import { measureLatency } from "./latency.ts";
import { playManyTables } from "./many-tables.ts";
import { measureOpening } from "./opening.ts";
import { measurePanning } from "./panning.ts";
import { measureSeek } from "./seek.ts";
import { measureSight } from "./sight.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" }, json: { type: "boolean" } },
});

const tables = (name, rows) => ({ [name]: rows });

/** Each part gives tables of figures, by their headings. */
const PARTS = {
  async latency() {
    const { backToBack, paced } = await measureLatency(flags.quick ? 600 : 1000, { full: !flags.quick });
    return {
      "26 clients, back to back (ms)": backToBack,
      "26 clients, 10 ms apart (ms)": paced,
      "Writing and syncing 4 KB on this disk (ms)": [measureSync()],
    };
  },
  sight: async () =>
    tables("Server CPU for a move under fog (ms)", {
      bright: await measureSight(1000, "bright"),
      dark: await measureSight(1000, "dark"),
    }),
  crowd: async () =>
    tables("The players' latency beside a crowd (ms)", [await measureCrowd(200, 500), await measureCrowd(1000, 500)]),
  import: async () => tables("From an intent to its answer, at another table (ms)", await measureImport()),
  seek: async () => tables("Seeking in a replay (ms)", [await measureSeek()]),
  opening: async () => tables("Opening and joining after a history (ms)", await measureOpening()),
  tables: async () =>
    tables("Many tables of five, an action every 5 s (ms)", [
      (await playManyTables({ count: 1000, gapMs: 5000, seconds: 30 })).figures,
    ]),
  soak: async () =>
    tables(
      "Memory with 50 tables of five, an action every 500 ms",
      (await playManyTables({ count: 50, gapMs: 500, seconds: 601 })).minutes,
    ),
  forecast: () => tables("Forecasting four against four", [measureForecast()]),
  panning: async () => tables("Script time a frame while panning (ms)", await measurePanning()),
  clock: () =>
    tables("Advancing the clock eight hours (ms)", [
      { usual: timeEightHours(false), everyRound: timeEightHours(true) },
    ]),
  "fair-share": () =>
    Object.fromEntries(
      [4, 6, 12].flatMap((enemies) =>
        [true, false].map((on) => [
          `Four players against ${enemies} enemies, fair share ${on ? "on" : "off"}`,
          playAtDifferentSpeeds(enemies, 100, on).people,
        ]),
      ),
    ),
};

const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no benchmark called ${unknown}. Choose from: ${Object.keys(PARTS).join(", ")}.`);
const usual = flags.quick ? ["latency"] : Object.keys(PARTS).filter((name) => name !== "soak");
const rounded = (figures) =>
  JSON.parse(JSON.stringify(figures, (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value)));

if (!flags.json) console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
const results = {};
for (const name of positionals.length > 0 ? positionals : usual) {
  for (const [heading, rows] of Object.entries(rounded(await PARTS[name]()))) {
    results[heading] = rows;
    if (!flags.json) {
      console.log(`\n${heading}`);
      console.table(rows);
    }
  }
}

const { latencyVsRelay, cpuVsRelay, bytesPerClient } = results["26 clients, back to back (ms)"]?.["sight off"] ?? {};
if (flags.json) console.log(JSON.stringify(flags.quick ? { latencyVsRelay, cpuVsRelay, bytesPerClient } : results));
process.exit(0);
