// How long a fight's intents take while the largest map is imported beside it, against the same intents at rest.
import { randomBytes } from "node:crypto";
import { openAsBlob, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { Bot, closeBots } from "../support/bot.ts";
import { post, uvtt, xy } from "../support/maps.ts";
import { startServer } from "../support/server-process.ts";

const SQUARES = 250;
const PIXELS = 16_000;
const WALLS = 20_000;

/** Enlarged noise, which is as hard to compress as a painted map. */
async function largestMap() {
  const raw = { width: 2000, height: 2000, channels: 3 };
  const noise = sharp(randomBytes(raw.width * raw.height * 3), { raw });
  const picture = await noise
    .resize(PIXELS, PIXELS, { kernel: "linear" })
    .jpeg({ quality: 88, optimiseCoding: false })
    .toBuffer();
  const line_of_sight = Array.from({ length: WALLS }, (_, index) => {
    const [x, y] = [(index % 125) * 2, Math.floor(index / 125) * 1.5];
    return [xy(x, y), xy(x + 1, y + 0.5)];
  });
  return uvtt({ line_of_sight, image: picture.toString("base64") }, [SQUARES, SQUARES]);
}

async function timeIntents(gm, isOver) {
  const creature = gm.named("Vex").id;
  const times = [];
  for (let turn = 0; !isOver(turn); turn++) {
    const start = performance.now();
    await gm.must({ type: "edit-creature", creature, set: { hp: 200 + (turn % 2) } });
    times.push(performance.now() - start);
    await sleep(20);
  }
  times.sort((a, b) => a - b);
  const at = (share) => Number(times[Math.floor((times.length - 1) * share)].toFixed(1));
  return { intents: times.length, median: at(0.5), p99: at(0.99), worst: at(1) };
}

export async function measureImport() {
  const server = await startServer();
  try {
    const file = join(server.dataDir, "largest.dd2vtt");
    writeFileSync(file, await largestMap());
    const body = await openAsBlob(file);
    const [fighting, preparing] = [await Bot.host(server.origin), await Bot.host(server.origin, {})];
    const atRest = await timeIntents(fighting, (turn) => turn === 300);

    const start = performance.now();
    let report = null;
    const importing = post(preparing.pass, "maps", body)
      .catch((error) => ({ error }))
      .then((answer) => (report = answer));
    const duringImport = await timeIntents(fighting, () => report !== null);
    if ((await importing).error) throw new Error(report.error);

    const seconds = (performance.now() - start) / 1000;
    return {
      "at rest": atRest,
      [`during ${seconds.toFixed(0)} s of importing ${(body.size / 2 ** 20).toFixed(0)} MB`]: duringImport,
    };
  } finally {
    closeBots();
    await server.stop();
  }
}
