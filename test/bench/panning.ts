import { launchChromium } from "../support/chromium.ts";
import { chance } from "../support/random-play.ts";
import { startServer } from "../support/server-process.ts";
import { seatedTable } from "../support/table.ts";
import { percentile } from "./statistics.ts";

const [SIDE, TOKENS, FRAMES] = [200, 500, 60];

function crowdedMap() {
  const random = chance(5);
  const creatures = Array.from({ length: TOKENS }, (_, index) => ({
    id: `c${index}`,
    side: index % 2 ? "party" : "enemies",
    at: [(index % 25) * 8 + 3, Math.floor(index / 25) * 10 + 4],
  }));
  const corner = () => [random.below(SIDE - 8), random.below(SIDE - 8)];
  const paint = Array.from({ length: 60 }, corner).map(([x, y], index) => ({
    area: [x, y, x + 7, y + 7],
    ...(index % 2 ? { terrain: "difficult" } : { gravity: "low" }),
  }));
  return seatedTable(creatures, [], {
    size: [SIDE, SIDE],
    paint,
    walls: Array.from({ length: 500 }, corner).map(([x, y]) => [x, y, x + 6, y]),
  });
}

/** Runs in the page: drags the map, and times each frame's pointer handling and drawing together. */
async function drag(frames) {
  const canvas = document.querySelector("canvas");
  const request = requestAnimationFrame;
  const costs = [];
  canvas.setPointerCapture = () => {};
  const send = (type, x) =>
    canvas.dispatchEvent(new PointerEvent(type, { pointerId: 9, button: 1, clientX: x, clientY: 400, bubbles: true }));
  let spent = 0;
  const timed = async (work) => {
    const start = performance.now();
    work();
    await null;
    spent += performance.now() - start;
  };
  globalThis.requestAnimationFrame = (draw) => request((time) => timed(() => draw(time)));
  send("pointerdown", 900);
  for (let frame = 1; frame <= frames; frame++) {
    spent = 0;
    await timed(() => send("pointermove", 900 - frame * 8));
    await new Promise(request);
    costs.push(spent);
  }
  send("pointerup", 0);
  globalThis.requestAnimationFrame = request;
  return costs;
}

/** Script time for each frame of a pan across a 200 × 200 map with 500 tokens, close up and with the whole map in view. */
export async function measurePanning() {
  const [server, browser] = [await startServer(), await launchChromium()];
  try {
    const { gm } = await server.seed(crowdedMap());
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: 0.5 });
    // tsx wraps named functions in a helper, which `drag` takes along into the page.
    await page.addInitScript("globalThis.__name = (named) => named");
    await page.goto(`${gm.origin}/gm/${gm.table}#${gm.key}`);
    await page.locator("canvas[data-camera]").waitFor({ timeout: 90_000 });
    const figures = async () => {
      const costs = await page.evaluate(drag, FRAMES);
      return { median: percentile(costs, 0.5), p95: percentile(costs, 0.95) };
    };
    await page.getByRole("button", { name: "Show the whole map" }).click();
    const whole = await figures();
    await page.mouse.move(700, 400);
    await page.mouse.wheel(0, -1600);
    return { "whole map": whole, "close up": await figures() };
  } finally {
    await browser.close();
    await server.stop();
  }
}
