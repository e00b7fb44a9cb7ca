import { expect, test } from "vitest";
import { PHONE, TABLET, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

const ROOM = {
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 8, y: 8 }, pixels_per_grid: 70 },
  line_of_sight: [
    [
      { x: 0, y: 0 },
      { x: 8, y: 0 },
      { x: 8, y: 8 },
    ],
  ],
};

/** The first tap previews. Two orders in quick succession would count as one. */
async function tapTwice(screen, square) {
  await screen.page.waitForTimeout(420);
  await screen.tap(square);
  await screen.sees(".hover-card", "Tap again");
  await screen.tap(square);
}

async function cameraOf({ page }) {
  const [x, y, square] = (await page.locator("canvas").getAttribute("data-camera")).split(" ").map(Number);
  return { x, y, square };
}

async function swipe(device, from, to) {
  const touch = (type, points) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd", []);
}

test("a GM on a tablet prepares a map and runs a fight for a phone, which chimes unless muted, pinches, sleeps and comes back", async () => {
  const { gm, links } = await tabletop.host("New table", undefined, TABLET);
  await gm.press("Import a map");
  const file = { name: "cellar.dd2vtt", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(ROOM)) };
  await gm.page.locator("dialog input[type=file]").setInputFiles(file);
  await gm.press("To the map");
  await gm.press("Place creatures");
  for (const [name, at] of Object.entries({ Bram: [3, 3], Hound: [4, 3] })) {
    await gm.press(name);
    await gm.tap(at);
    await gm.logs(`The GM adds ${name}`);
  }
  await gm.press("Play");
  await gm.shoot("tablet-prepared");
  await gm.press("Play here");
  await gm.press("Start fight");
  await gm.press(/^Start with/);

  const ana = await tabletop.join(links.player, "Ana", "Bram", PHONE);
  await ana.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    globalThis.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      globalThis.notes++;
      start.call(this, when);
    };
  });
  await gm.play("Hound");
  async function attacked() {
    await tapTwice(gm, [3, 3]);
    await expect.poll(() => ana.page.title()).toMatch("React!");
    await ana.press(/^Block/);
    await expect.poll(() => ana.page.title()).not.toMatch("React!");
    return await ana.page.evaluate(() => globalThis.notes);
  }
  expect(await attacked()).toBe(2);
  await ana.sees(".latest-news", "Hound attacks Bram");
  await ana.press("Mute");
  expect(await attacked()).toBe(2);

  const device = await ana.page.context().newCDPSession(ana.page);
  const before = await cameraOf(ana);
  await swipe(
    device,
    [
      [150, 400],
      [240, 400],
    ],
    [
      [105, 400],
      [285, 400],
    ],
  );
  await expect.poll(async () => (await cameraOf(ana)).square).toBeGreaterThan(1.5 * before.square);
  const zoomed = await cameraOf(ana);
  await swipe(device, [[200, 300]], [[200, 400]]);
  await expect.poll(async () => (await cameraOf(ana)).y).toBeGreaterThan(zoomed.y + 50);
  await ana.press("Tools");
  await ana.press("Show the whole map");
  await expect.poll(async () => (await cameraOf(ana)).square).toBeLessThan(zoomed.square);

  // A sleeping phone runs no script, and wakes to find its socket gone.
  await device.send("Debugger.enable");
  await device.send("Debugger.pause");
  await tabletop.server.kill();
  await tabletop.server.start();
  await gm.sees(".roster", "Ana is offline");
  await gm.press("End round");
  await gm.sees(".round-status", "Round 2");
  await device.send("Debugger.disable");
  await ana.sees(".round-status", "Round 2");
  await tapTwice(ana, [4, 3]);
  await gm.logs("Bram attacks Hound");
  await gm.shoot("tablet-fight");
});
