import { CLIENTS, product, relay } from "./contenders.ts";
import { installPeer, peer } from "./peer.ts";
import { percentile } from "./statistics.ts";

/** The servers take turns in blocks, so that a busy moment on the machine falls on them all. */
const BLOCK = 50;
/** At a real table both ends are idle before each intent. The paced figures give every server that. */
export const PAUSE_MS = 10;

/** A server cools while its clients choose an intent, so one that is handed its messages is kept waiting just as long. */
function think(ms) {
  for (const end = performance.now() + ms; performance.now() < end; );
}

/** The first contender chooses the messages, and any that has no rules of its own is sent the same. */
export async function race(contenders, intents, pauseMs, clients = CLIENTS) {
  const lanes = Object.entries(contenders).map(([name, contender]) => ({
    name,
    contender,
    times: [],
    cpuMs: 0,
    bytes: 0,
  }));
  await Promise.all(lanes.map(({ contender }) => contender.ready));
  while (lanes[0].times.length < intents) {
    const messages = [];
    for (const lane of lanes) {
      const { contender } = lane;
      const [{ cpuMs }, bytes] = [await contender.usage(), contender.bytes()];
      for (let index = 0; index < BLOCK; index++) {
        if (!contender.link) think(messages[index].thinkingMs);
        const { ms, ...chosen } = await contender.play(pauseMs, messages[index]?.message);
        messages[index] ??= chosen;
        lane.times.push(ms);
      }
      lane.cpuMs += (await contender.usage()).cpuMs - cpuMs;
      lane.bytes += contender.bytes() - bytes;
    }
  }
  const figures = ({ times, cpuMs, bytes }) => ({
    median: percentile(times, 0.5),
    p99: percentile(times, 0.99),
    cpuMs: cpuMs / times.length,
    bytesPerClient: bytes / times.length / clients,
  });
  return Object.fromEntries(lanes.map((lane) => [lane.name, figures(lane)]));
}

function besideRelay(figures) {
  const { median, cpuMs } = figures.relay;
  return Object.fromEntries(
    Object.entries(figures).map(([name, row]) => [
      name,
      { ...row, latencyVsRelay: row.median / median, cpuVsRelay: row.cpuMs / cpuMs },
    ]),
  );
}

/** Plays through the built server and its rivals: to warm up, back to back, then paced. */
export async function measureLatency(intents, { full = false } = {}) {
  if (full) installPeer();
  const contenders = {};
  try {
    contenders["sight off"] = await product();
    if (full) contenders["sight on"] = await product({ fog: "sight" });
    if (full) contenders["boardgame.io"] = await peer(contenders["sight off"].creatures());
    contenders.relay = await relay();
    await race(contenders, 3 * intents, 0);
    const backToBack = besideRelay(await race(contenders, intents, 0));
    return { backToBack, paced: full ? besideRelay(await race(contenders, intents / 2, PAUSE_MS)) : undefined };
  } finally {
    await Promise.all(Object.values(contenders).map((contender) => contender.stop()));
  }
}
