import axe from "axe-core";
import { expect, test } from "vitest";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

async function seriousFaults(screen, where) {
  await screen.page.evaluate(`if (!globalThis.axe) { ${axe.source} }`);
  const { violations } = await screen.page.evaluate(() =>
    globalThis.axe.run(document.querySelector("dialog[open]") ?? document, { resultTypes: ["violations"] }),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${where}: ${id} at ${nodes.slice(0, 3).map(({ target }) => target)}`);
}

test("a fight is played by keyboard alone, and by touch at phone size", async () => {
  const { gm, links } = await tabletop.host();
  const ana = await tabletop.open(links.player);
  const keys = async (...presses) => {
    for (const key of presses) await ana.page.keyboard.press(key);
  };
  // The browser gives `autofocus` with the next frame, and keys typed before it go nowhere.
  await ana.page.getByLabel("Your name").and(ana.page.locator(":focus")).waitFor();
  await ana.page.keyboard.type("Ana\n");
  await ana.sees("dialog", "Bram");
  while (
    !(await ana.page.evaluate(
      () => document.activeElement.matches(".picks button") && document.activeElement.textContent.startsWith("Bram"),
    ))
  )
    await keys("Tab");
  await keys("Enter");
  await ana.ready();
  await ana.sees(".hint", "There are no turns");
  await keys("o");
  await ana.sees("dialog", /Bram is at 7, 9.*Hound, enemies, 2 m east and 1 m north/);
  await ana.shoot("surroundings");
  await keys("Escape", "ArrowRight");
  await ana.sees("[data-spoken=cursor]", /1 m east. Move 1 m/);
  await keys("Enter");
  await ana.sees("[data-spoken=news]", "Bram moves 1 m");
  await keys("]");
  await ana.sees("[data-spoken=cursor]", /Hound.*To hit/);
  await ana.shoot("keyboard");
  await ana.page.waitForTimeout(420);
  await keys("Enter");
  await ana.logs(/Bram attacks Hound/);
  await gm.page.keyboard.press("a");
  await ana.logs(/Bram (hits|lands|misses|is on target)/);

  const bo = await tabletop.join(links.player, "Bo", "Vex", PHONE);
  await bo.tap([4, 8]);
  await bo.sees(".hover-card", "Tap again");
  await bo.shoot("phone-preview");
  await bo.tap([4, 8]);
  await gm.logs("Vex moves");
  const small = await bo.page.evaluate(() =>
    [...document.querySelectorAll(".table button, .table a, .table summary")]
      .filter((each) => each.checkVisibility())
      .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
      .map((each) => each.ariaLabel ?? each.textContent),
  );
  expect([small, await bo.page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([[], 390]);

  await gm.play("Hound 2");
  await gm.click([9, 9]);
  await gm.logs("Hound 2 moves");
  await gm.click([8, 9]);
  await ana.sees("[data-spoken=prompt]", /Hound 2 attacks Bram.*B: Block, 0.5 TP/);
  await keys("b");
  await ana.logs("Bram blocks");
  await keys("/");
  await ana.page.getByLabel("Search commands").waitFor();
  await ana.page.keyboard.type("rules ref\n");
  await ana.page.getByLabel("Search the rules").waitFor();
  await ana.page.keyboard.type("grapp");
  await ana.sees(".reference", /^Grappled/);
  await ana.shoot("reference");
  await ana.page.getByRole("dialog").press("Escape");
  await keys("Escape", "q");
  await ana.logs("Bram passes");
  await keys("?");
  await ana.sees("dialog", "Describe the surroundings");
  await ana.shoot("keys");
});

test("axe finds nothing serious on the pages and dialogs, and an idle table draws no frames", async () => {
  const { gm, links } = await tabletop.host();
  await gm.hover([9, 8]);
  const faults = await seriousFaults(gm, "table");
  for (const name of [
    "Invite",
    "Scenes",
    "Checks and effects",
    "Reinforcements",
    "Inbox",
    "Rewind",
    "Rest",
    "The world",
    "Handout",
    "Library",
    "Spectators",
    "People",
    "Table settings",
    "Rules reference",
    "Keys",
    "More",
    "Standing answers",
    "Fights and replays",
  ]) {
    await gm.press(name);
    await gm.page.getByRole("dialog").waitFor();
    if (name === "Invite") {
      await gm.press("QR code of the player link");
      await gm.shoot("qr");
    }
    faults.push(...(await seriousFaults(gm, name)));
    await gm.press("Close");
  }
  for (const name of ["Sheet", "Paint", "Hazards and zones", "Fog and light", "Walls and doors"]) {
    await gm.press(name);
    await gm.page.waitForTimeout(200);
    faults.push(...(await seriousFaults(gm, name)));
  }
  const framesIn = (ms) =>
    gm.page.evaluate(async (wait) => {
      let frames = 0;
      const request = requestAnimationFrame;
      globalThis.requestAnimationFrame = (draw) => {
        frames++;
        return request(draw);
      };
      await new Promise((resolve) => setTimeout(resolve, wait));
      globalThis.requestAnimationFrame = request;
      return frames;
    }, ms);
  expect(await framesIn(1500)).toBe(0);
  for (const [name, url] of Object.entries({ home: tabletop.server.origin, ...links })) {
    await gm.page.goto(url);
    await gm.page
      .locator(name === "spectator" ? "canvas[data-camera]" : "button")
      .first()
      .waitFor();
    faults.push(...(await seriousFaults(gm, name)));
  }
  expect(faults).toEqual([]);
});
