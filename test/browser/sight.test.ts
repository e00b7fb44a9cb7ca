import sharp from "sharp";
import { afterEach, expect, test } from "vitest";
import { Bot, closeBots } from "../support/bot.ts";
import { seatedTable } from "../support/table.ts";
import { PHONE, SHARPNESS, useTabletop } from "./screen.ts";

const tabletop = useTabletop();
afterEach(closeBots);

/** How much brighter than the last square each of the others is drawn. */
async function glowAt(screen, squares) {
  const picture = sharp(await screen.page.screenshot()).greyscale();
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  const greys = [];
  for (const square of squares) {
    const [x, y] = (await screen.spot(square)).map((pixels) => Math.round(pixels * SHARPNESS));
    greys.push(data[y * info.width + x]);
  }
  return greys.slice(0, -1).map((grey) => grey - greys.at(-1));
}

test("under fog a player explores with the party, and the GM brings them to a scene prepared unseen", async () => {
  const { gm, links } = await tabletop.host();
  await gm.press("End fight");
  await gm.press("Fog and light");
  await gm.choose("Fog", "By sight");
  await gm.choose("Light", "Dim");
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  await ana.press("Show the whole map");
  await ana.sees(".roster", "Hound");
  expect(await ana.page.content()).not.toMatch("Marksman");
  await ana.hover([17, 3]);
  await ana.sees(".hover-card", "Unexplored");
  await ana.shoot("fog-player");
  await gm.shoot("fog-gm");

  await ana.press("As a party");
  await ana.page.reload();
  await ana.press("Show the whole map");
  await ana.click([11, 3]);
  await ana.logs(/Vex sees \w+, and stops.*Bram moves/);
  await ana.shoot("fog-explored");

  await gm.press("View as Ana");
  await gm.sees(".notices", "You see what Ana sees");
  expect(await gm.row("Lurker").count()).toBe(0);
  await gm.press("Back to the GM's view");

  await gm.press("Scenes");
  await gm.page.getByLabel("Or name a blank one").fill("Crypt");
  await gm.press("Add");
  await gm.sees(".notices", "Only GMs can see Crypt");
  await gm.choose("Fog", "By sight");
  await gm.choose("Light", "Dark");
  expect(await ana.page.content()).not.toMatch("Crypt");
  await gm.press("Scenes");
  await gm.shoot("scenes");
  await gm.press("Choose where they arrive");
  await gm.click([10, 10]);
  await ana.logs(/Crypt.*Vex, Bram, Kestrel and Oda arrive/);
  await ana.sees(".top-bar", "Crypt");
  await ana.press("Sheet");
  await ana.fill("Light (m)", 5);
  await ana.press("Close the sheet");
  await ana.shoot("dark");

  await gm.press("Fog and light");
  const before = await ana.spot([0, 0]);
  await gm.press("Pull every camera here");
  await expect.poll(() => ana.spot([0, 0])).not.toEqual(before);
  await ana.shoot("pulled");
});

test("a player is told of an enemy that comes into sight off the screen, and can look there", async () => {
  const { gm, links } = await tabletop.host();
  await gm.press("End fight");
  await gm.press("Fog and light");
  await gm.choose("Fog", "By hand");
  const ana = await tabletop.join(links.player, "Ana", "Vex", PHONE);
  expect(await ana.page.locator(".clock").isVisible()).toBe(true);
  const before = await ana.spot([0, 0]);
  await gm.choose("Fog", "Off");
  await ana.sees(".notices", /In sight, off screen: \w+/);
  await ana.shoot("sighting");
  await ana.press("Look");
  await expect.poll(() => ana.spot([0, 0])).not.toEqual(before);
  expect(await ana.page.locator(".notices").textContent()).not.toMatch("off screen");
});

test("a light's glow stops at a wall, for the GM and for a player who has seen the wall", async () => {
  const ada = { id: "ada", name: "Ada", side: "party", at: [7, 10], traits: ["darkvision"] };
  const passes = await tabletop.server.seed(seatedTable([ada], ["ada"]));
  const editor = await Bot.join(passes.gm);
  await editor.must({ type: "end-fight" });
  await editor.must({ type: "add-wall", from: [7, 1], to: [7, 9] });
  await editor.must({ type: "put-light", light: { at: [5.5, 5.5], range: 6, colour: "#ffcc88" } });
  // Its light ends at the square that is looked at, so it hardly brightens that.
  await editor.must({ type: "put-light", light: { at: [7.5, 2.5], range: 2.6, colour: "#ffcc88" } });
  await editor.must({ type: "set-scene", fog: "sight", lighting: "dark" });
  for (const [role, { origin, table, key }] of [
    ["gm", passes.gm],
    ["play", passes.ada],
  ]) {
    const screen = await tabletop.open(`${origin}/${role}/${table}#${key}`);
    await screen.ready();
    await screen.press("Show the whole map");
    const isLit = async () =>
      (
        await glowAt(screen, [
          [3, 5],
          [7, 5],
          [13, 5],
        ])
      ).map((glow) => glow > 8);
    await expect.poll(isLit).toEqual([true, false]);
    await screen.shoot(`glow-${role}`);
    await screen.page.close();
  }
});
