import { forkServer, product } from "./contenders.ts";
import { PAUSE_MS, race } from "./latency.ts";
/** The six seats' latency at two like tables on two like servers, one of them with a crowd. */
export async function measureCrowd(size, intents) {
  const [alone, watched] = [await product({ spectators: 0 }), await product({ spectators: 0 })];
  let crowd = null;
  try {
    crowd = await forkServer("crowd-process.ts", JSON.stringify([watched.link, size]));
    await race({ alone, watched }, 3 * intents, 0);
    const figures = await race({ alone, watched }, intents, PAUSE_MS);
    if (crowd.child.exitCode !== null) throw new Error("A spectator was dropped");
    return {
      spectators: size,
      alone: figures.alone.median,
      watched: figures.watched.median,
      ratio: figures.watched.median / figures.alone.median,
      p99Alone: figures.alone.p99,
      p99Watched: figures.watched.p99,
    };
  } finally {
    crowd?.stop();
    await Promise.all([alone.stop(), watched.stop()]);
  }
}
