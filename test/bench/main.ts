import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { timeEightHours } from "./clock.ts";
import { playAtDifferentSpeeds } from "./fair-share.ts";
import { measureLatency } from "./latency.ts";

const TARGET_RATIO = 4;

const { values: flags } = parseArgs({ options: { quick: { type: "boolean" }, json: { type: "boolean" } } });
const [intents, rounds] = flags.quick ? [500, 30] : [1500, 100];
const rounded = (row) =>
  Object.fromEntries(
    Object.entries(row).map(([key, value]) => [key, Number.isFinite(value) ? Number(value.toFixed(2)) : value]),
  );

const { paced, backToBack } = await measureLatency(intents);
const fairness = [4, 6, 12].flatMap((enemies) => [true, false].map((on) => playAtDifferentSpeeds(enemies, rounds, on)));

const eightHoursMs = { usual: timeEightHours(false), everyRound: timeEightHours(true) };

if (flags.json) {
  console.log(JSON.stringify({ ...paced, backToBack, fairness, eightHoursMs }));
} else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
  for (const [pace, { table, relay, latencyVsRelay }] of Object.entries({ paced, "back to back": backToBack })) {
    console.log(`Milliseconds from an intent to the last of 26 clients, over ${intents} intents, ${pace}`);
    console.table({ table: rounded(table), relay: rounded(relay) });
    const verdict = latencyVsRelay <= TARGET_RATIO ? "met" : "MISSED";
    console.log(`${latencyVsRelay.toFixed(2)}× the relay's median; the target of ${TARGET_RATIO}× is ${verdict}.\n`);
  }
  console.log(`${Math.round(paced.bytesPerClient)} bytes an intent to each client.`);
  console.log("\nMilliseconds to advance the clock eight hours");
  console.table([rounded(eightHoursMs)]);
  for (const { enemies, fairShare, secondsPerRound, people } of fairness) {
    console.log(
      `\nFour players against ${enemies} enemies, fair share ${fairShare ? "on" : "off"}: ${rounds} rounds of ${secondsPerRound.toFixed(0)} s`,
    );
    console.table(people.map(rounded));
  }
}
