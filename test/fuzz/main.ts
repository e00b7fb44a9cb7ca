// `npx tsx test/fuzz/main.ts [FUZZER] [SECONDS] [FIRST_SEED]`: the long run. Each distinct fault is printed once.
import { fuzzMap, fuzzPack, fuzzScript, fuzzTableFile } from "./files.ts";
import { fuzzHistory } from "./history.ts";
import { fuzzIntents } from "./intents.ts";

const FUZZERS = {
  intents: fuzzIntents,
  history: fuzzHistory,
  scripts: fuzzScript,
  packs: fuzzPack,
  maps: fuzzMap,
  tables: fuzzTableFile,
};
const [only = "all", seconds = "60", first = "1"] = process.argv.slice(2);
if (only !== "all" && !Object.hasOwn(FUZZERS, only)) throw new Error(`Choose all, or one of ${Object.keys(FUZZERS)}`);

for (const [name, fuzz] of Object.entries(FUZZERS).filter(([name]) => only === "all" || only === name)) {
  const faults = new Set();
  const count = { seeds: 0, accepted: 0, failed: 0, slowestMs: 0, slowestSeed: 0 };
  for (let seed = Number(first), end = Date.now() + seconds * 1000; Date.now() < end; seed++) {
    const start = Date.now();
    try {
      if (await fuzz(seed)) count.accepted++;
    } catch (error) {
      count.failed++;
      const fault = error.cause ?? error;
      const place = String(fault.stack ?? fault.message)
        .split("\n")
        .slice(0, 4)
        .join("\n");
      if (!faults.has(place)) console.log(`${name}, seed ${seed}: ${error.cause ? error.message : ""}\n${place}\n`);
      faults.add(place);
      process.exitCode = 1;
    }
    count.seeds++;
    if (Date.now() - start > count.slowestMs)
      Object.assign(count, { slowestMs: Date.now() - start, slowestSeed: seed });
  }
  console.log(name, count);
}
