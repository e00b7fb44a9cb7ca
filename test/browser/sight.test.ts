import { expect, test } from "vitest";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop();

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
  await ana.logs(/Crypt.*Vex arrives/);
  await ana.press("Sheet");
  await ana.fill("Light (m)", 5);
  await ana.press("Close the sheet");
  await ana.shoot("dark");

  await gm.press("Fog and light");
  const before = await ana.spot([0, 0]);
  await gm.press("Pull every camera here");
  await expect.poll(() => ana.spot([0, 0])).not.toEqual(before);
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
