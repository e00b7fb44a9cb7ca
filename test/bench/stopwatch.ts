import { setTimeout as sleep } from "node:timers/promises";

/** Times from a send until so many clients have heard. Null if `send` says that nothing went out. */
export function stopwatch(clients) {
  let finish = () => {};
  let waiting = 0;
  return {
    heard: () => --waiting === 0 && finish(performance.now()),
    async time(pauseMs, send) {
      if (pauseMs > 0) await sleep(pauseMs);
      waiting = clients;
      const finished = new Promise((resolve) => {
        finish = resolve;
      });
      const start = performance.now();
      return (await send()) === false ? null : (await finished) - start;
    },
  };
}
