import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { LAN_HOST } from "../support/chromium.ts";
import { wireTap } from "../support/wire-tap.ts";
import { useTabletop } from "./screen.ts";

const tabletop = useTabletop();

test("a GM builds a fight from an empty table, overrides a number, and undoes mistakes", async () => {
  const { gm } = await tabletop.host("New table");
  await gm.press("Add creatures");
  await gm.press("Kestrel");
  await gm.click([10, 10]);
  await gm.press("Boarder");
  await gm.click([12, 9]);
  await gm.click([12, 11]);
  await gm.shoot("gm-adding");

  await gm.press("Walls and doors");
  await gm.press("Wall");
  await gm.drag([7.5, 5.5], [7.5, 13.5]);
  await gm.logs("The GM draws a wall");
  await gm.press("Paint");
  await gm.drag([3, 3], [6, 3]);
  await gm.logs("paints difficult terrain on 4 squares");
  await gm.press("Fill");
  await gm.press("High gravity", gm.page.getByRole("region", { name: "Paint" }));
  await gm.click([20, 3]);
  await gm.logs("paints high gravity on 600 squares");
  await gm.press("Undo");
  await gm.logs("Undone by the GM: The GM paints high gravity");
  await gm.press("Play");

  await gm.press("Start fight");
  await gm.shoot("gm-start-fight");
  await gm.press("Start with 3 creatures");
  await gm.play("Kestrel");
  await gm.hover([6, 10]);
  await gm.sees(".hover-card", "That is 9 m of movement");

  // Both boarders are asked at once, and one key lets both go.
  await gm.click([8, 10]);
  await expect.poll(() => gm.page.locator(".mine [data-prompt]").count()).toBe(2);
  await gm.shoot("gm-two-prompts");
  await gm.page.keyboard.press("p");
  await gm.sees(".round-status", "Anyone may act");

  await gm.drag([12, 11], [15, 12]);
  await gm.logs("The GM moves Boarder 2");
  await gm.play("Boarder 2");
  await gm.press("Sheet");
  await gm.fill("HP", 17);
  await gm.shoot("gm-sheet");
  await gm.press("Remove");
  await gm.logs(/The GM changes Boarder 2: HP 200 → 17.*The GM removes Boarder 2/);
  await gm.page.keyboard.press("Control+z");
  await gm.sees('[data-creature="Boarder 2"]', "17/200");
  await gm.press("Undo");
  await gm.sees('[data-creature="Boarder 2"]', "200/200");

  await gm.press("Walls and doors");
  await gm.press("Erase walls");
  await gm.click([7.5, 9]);
  await gm.logs("The GM removes 1 wall");
  await gm.page.goto(tabletop.server.origin);
  await gm.page.getByRole("link", { name: /New table/ }).click();
  await gm.sees(".round-status", "Round 1");
});

test("over plain HTTP on a LAN address, people join, chat, lose a seat and get it back", async () => {
  const { gm, links } = await tabletop.host("Start a sample fight", `http://${LAN_HOST}:${tabletop.server.port}`);
  expect(await gm.page.evaluate(() => isSecureContext)).toBe(false);
  const ana = await tabletop.join(links.player, "<i>Ana</i>", "Vex");

  // What is being typed survives the table changing, and the same link leads back to the same seat.
  await ana.page.getByLabel("Chat", { exact: true }).fill("/w gm is the <b>hold");
  await gm.press("End round");
  await ana.sees(".round-status", "Round 2");
  await ana.page.keyboard.type("</b> safe?\n");
  await gm.logs("<i>Ana</i> to GM: is the <b>hold</b> safe?");
  await ana.page.goto(links.player);
  await ana.sees(".actor", "Vex");
  await ana.page.getByLabel("Chat", { exact: true }).fill("/roll 2d1+3");
  await ana.page.keyboard.press("Enter");
  await gm.logs("rolls 2d1+3 Total 5= 1 on d1 + 1 on d1 + 3");

  await ana.page.close();
  await gm.press("People");
  await gm.sees(".people", "Offline · Vex");
  await gm.choose("Oda", "<i>Ana</i>");
  await gm.press("Link back to <i>Ana</i>'s seat");
  await gm.press("Copy the seat link");
  await gm.sees(".link-box", "Copied");
  await gm.shoot("gm-people");
  const again = await tabletop.open(await gm.page.getByRole("textbox", { name: "Seat link" }).inputValue());
  await gm.sees(".people", "Online · Vex and Oda");
  await gm.press("Remove <i>Ana</i>");
  await again.sees("main", "The GM has removed your seat");
});

test("a double click on an enemy under 300 ms of lag costs and rolls once", async () => {
  const tap = await wireTap(tabletop.server.port);
  onTestFinished(() => tap.close());
  const { gm } = await tabletop.host("Start a sample fight", tap.origin);
  tap.lagMs = 150;
  await gm.page.mouse.dblclick(...(await gm.spot([9, 8])), { delay: 60 });
  await gm.logs("Hound takes");
  await gm.page.waitForTimeout(1000);
  expect(await gm.timePoints("Vex")).toBe("4 TP");
});

test("the map is drawn again after the browser loses its WebGL context", async () => {
  const { gm } = await tabletop.host();
  const picture = async () =>
    (await gm.page.screenshot({ clip: { x: 330, y: 250, width: 500, height: 400 } })).toString("base64");
  await gm.page.mouse.move(0, 0);
  await gm.page.waitForTimeout(500);
  const before = await picture();
  const gpu = await gm.page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await gpu.evaluate((extension) => extension.loseContext());
  await expect.poll(async () => (await picture()) === before).toBe(false);
  await gpu.evaluate((extension) => extension.restoreContext());
  await expect.poll(async () => (await picture()) === before).toBe(true);
});

test("a playable table takes at most 350 KB of gzipped JavaScript in each role, all from our own server", async () => {
  const { gm, links } = await tabletop.host();
  const player = await tabletop.join(links.player, "Ana", "Vex");
  const spectator = await tabletop.open(links.spectator);
  await spectator.ready();
  for (const [role, { page }] of Object.entries({ gm, player, spectator })) {
    const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(urls.filter((url) => !url.startsWith(tabletop.server.origin))).toEqual([]);
    const scripts = [...new Set(urls.filter((url) => url.endsWith(".js")))];
    const sizes = await Promise.all(
      scripts.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
    );
    const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
    console.log(`${Math.round(kilobytes)} KB of gzipped JavaScript for the ${role}`);
    expect(kilobytes).toBeLessThanOrEqual(350);
  }
});
