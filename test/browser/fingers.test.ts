import { afterEach, expect, test } from "vitest";
import { WEAPONS } from "../../shared/content/gear.ts";
import { newItem } from "../../shared/model/item.ts";
import { activeScene } from "../../shared/model/table.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { ada, bo, GUN, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { PHONE, TABLET, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });
afterEach(closeBots);

/** Out of any fight, Ada stands between an orc and a door with vacuum behind it. */
async function exploring(seat, device) {
  const creatures = [ada([8, 6], { side: "party", name: "Ada" }), orc([7, 6], { name: "Orc" })];
  const passes = await tabletop.server.seed(seatedTable(creatures, ["ada"]));
  const gm = await Bot.join(passes.gm);
  await gm.must({ type: "end-fight" });
  await gm.must({ type: "add-wall", from: [9, 6], to: [9, 7], kind: "door" });
  await gm.must({ type: "paint", shape: { area: [9, 6, 9, 6] }, layers: { air: "vacuum" } });
  const { origin, table, key } = passes[seat];
  const screen = await tabletop.open(`${origin}/${seat === "gm" ? "gm" : "play"}/${table}#${key}`, device);
  await screen.ready();
  const session = await screen.page.context().newCDPSession(screen.page);
  /** Each step gives where every finger is, in pixels. */
  async function gesture(...steps) {
    await screen.takeABreath();
    for (const [index, fingers] of [...steps, []].entries()) {
      const change = fingers.length - (steps[index - 1]?.length ?? 0);
      const type = change === 0 ? "touchMove" : change > 0 ? "touchStart" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    }
  }
  const swipe = async (from, to) => gesture([await screen.spot(from)], [await screen.spot(to)]);
  return { gm, screen, gesture, swipe };
}

const by = ([x, y], dx, dy) => [x + dx, y + dy];
const pageScale = ({ page }) => page.evaluate(() => visualViewport.scale);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a player's swipe walks, but only previews a blow or a door, and a door onto vacuum is asked about", async () => {
  const { gm, screen, swipe } = await exploring("ada", PHONE);
  const questions = [];
  screen.page.removeAllListeners("dialog").on("dialog", (dialog) => {
    questions.push(dialog.message());
    void dialog.dismiss();
  });
  await swipe([8, 6], [7, 6]);
  await screen.sees(".hover-card", /Orc.*Tap again/);
  await screen.button("Put the preview away").tap({ position: { x: 5, y: 5 } });
  await swipe([8, 6], [9, 6]);
  await screen.sees(".hover-card", /vacuum.*Tap again/);
  expect(questions).toEqual([]);
  await screen.tap([9, 6]);
  await expect.poll(() => questions).toEqual([expect.stringContaining("vacuum")]);

  await screen.button("Put the preview away").tap({ position: { x: 5, y: 5 } });
  await swipe([8, 6], [8, 4]);
  await expect.poll(() => gm.view.creatures.ada.at).toEqual([8, 4]);
  expect(JSON.stringify(await gm.call("log"))).not.toMatch(/attacks|opens a door/);
});

test("the ruler's figure can be read once the finger is lifted, until the next touch", async () => {
  const { screen, swipe } = await exploring("ada", PHONE);
  const figure = () => screen.page.locator("[data-spoken=sketch]").textContent();
  await screen.press("Ruler");
  await swipe([8, 6], [8, 3]);
  await screen.takeABreath();
  await expect.poll(figure).toBe("3 m");
  await screen.tap([8, 4]);
  await expect.poll(figure).toBe("");
});

test("a pinch on a preview leaves the page's size alone, and one on the map undoes a pinch on a panel", async () => {
  const { screen, gesture } = await exploring("ada", PHONE);
  const pinch = (at, gaps) => gesture(...gaps.map((gap) => [by(at, -gap, 0), by(at, gap, 0)]));
  await screen.tap([8, 4]);
  await pinch(await middleOf(screen.page.locator(".hover-card")), [20, 40, 60, 80]);
  expect(await pageScale(screen)).toBe(1);
  await screen.button("Put the preview away").tap({ position: { x: 5, y: 5 } });
  await pinch(await middleOf(screen.page.locator(".action-bar")), [20, 40, 60, 80]);
  await expect.poll(() => pageScale(screen)).toBeGreaterThan(1.2);
  await expect
    .poll(() => screen.page.locator("canvas").evaluate((map) => getComputedStyle(map).touchAction))
    .toBe("pinch-zoom");
  const onMap = await screen.page.evaluate(() => {
    const { offsetLeft, offsetTop, width } = visualViewport;
    return { at: [width / 2, 20], under: document.elementFromPoint(offsetLeft + width / 2, offsetTop + 20).tagName };
  });
  expect(onMap.under).toBe("CANVAS");
  await pinch(onMap.at, [110, 90, 70, 50, 30, 10]);
  await expect.poll(() => pageScale(screen)).toBe(1);
});

test("a tap counts where it lands, even beside a thumb that rests on a panel, and a pinch leaves no preview", async () => {
  const { screen, gesture } = await exploring("ada", PHONE);
  const [thumb, token, edge] = [[3, 20], await screen.spot([8, 6]), await screen.spot([8, 3.5])];
  await gesture([thumb], [thumb, by(edge, 0, 5)], [thumb, by(edge, 0, -5)]);
  await screen.sees(".hover-card", "Move 2 m");
  await screen.button("Put the preview away").tap({ position: { x: 5, y: 5 } });

  const dragged = await screen.spot([8, 7]);
  await gesture([token], [dragged], [dragged, [5, dragged[1]]]);
  await expect.poll(() => screen.page.locator(".hover-card").count()).toBe(0);
});

test("a GM's finger edits nothing when it slips, closes the menu or turns out to be panning", async () => {
  const { gm, screen, gesture } = await exploring("gm", { ...TABLET, viewport: { width: 1024, height: 768 } });
  await screen.play("Ada");
  await screen.page.locator(".action-bar").waitFor();
  const rail = screen.page.locator(".tool-rail");
  expect(await rail.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  await screen.shoot("tablet-rail");
  const before = (await gm.call("log")).news.length;
  const [orcsMiddle, [, southOfIt]] = [await screen.spot([7, 6]), await screen.spot([7, 7])];
  const edge = [orcsMiddle[0], (orcsMiddle[1] + southOfIt) / 2];
  await gesture([by(edge, 0, -5)], [by(edge, 0, 5)]);

  await screen.press("Paint");
  await screen.button("Menu").tap();
  await screen.tap([5, 8]);
  const [onMap, onPanel] = [await screen.spot([5, 8]), await middleOf(screen.page.locator(".top-bar"))];
  await gesture([onMap], [onMap, onPanel], ...[20, 40, 60].map((dx) => [by(onMap, dx, 0), by(onPanel, dx, 0)]));

  await screen.press("Walls and doors");
  await screen.sees(".table", "Erase walls");
  await screen.tap([3.5, 3.5]);
  const panning = await screen.spot([5, 8]);
  await gesture([panning], [by(panning, 20, 0)], [by(panning, 20, 0), by(panning, 90, 0)]);
  await screen.tap([5.5, 3.5]);
  await expect
    .poll(() => Object.values(gm.scene.walls))
    .toContainEqual(expect.objectContaining({ from: [4, 4], to: [6, 4] }));
  expect((await gm.call("log")).news).toHaveLength(before + 1);
});

test("the tap that opens a hazard's form presses nothing in it, and the footer counts whom it would hit", async () => {
  const { screen } = await exploring("gm", TABLET);
  await screen.press("Hazards and zones");
  // The first form is fetched, and so comes too late to be under the finger.
  for (let forms = 0; forms < 2; forms++) {
    if (forms > 0) await screen.press("Close");
    await screen.press(/^Rockfall/);
    await screen.takeABreath();
    await screen.page.evaluate(() => {
      window.clicks = 0;
      window.onclick = () => window.clicks++;
    });
    await screen.tap([8, 6]);
    await screen.sees("dialog footer", "Hits 1 of the party");
  }
  await screen.shoot("hazard-by-touch");
  expect(await screen.page.evaluate(() => window.clicks)).toBe(0);
});

test("a phone zooms out to show a distant attacker, and back in once the prompt is answered", async () => {
  const creatures = [
    ada([3, 6], { side: "party", name: "Ada", weapon: GUN }),
    orc([13, 6], { name: "Orc", weapon: GUN }),
  ];
  const passes = await tabletop.server.seed(seatedTable(creatures, ["ada"], { settings: { promptSeconds: 0 } }));
  const { origin, table, key } = passes.ada;
  const screen = await tabletop.open(`${origin}/play/${table}#${key}`, PHONE);
  const gm = await Bot.join(passes.gm);
  const apart = async () => Math.round((await screen.spot([13, 6]))[0] - (await screen.spot([3, 6]))[0]);
  const atFirst = await apart();
  expect(atFirst).toBeGreaterThan(PHONE.viewport.width);

  await gm.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await expect.poll(async () => (await screen.spot([13, 6]))[0]).toBeLessThan(PHONE.viewport.width);
  expect((await screen.spot([3, 6]))[0]).toBeGreaterThan(0);
  await screen.shoot("distant-attacker");
  await screen.takeABreath();
  await screen.press(/Absorb/);
  await expect.poll(apart).toBe(atFirst);

  // Her own shot ends with her on screen too, and not the orc that was asked.
  await gm.must({ type: "declare", actor: "ada", order: { action: "attack", target: "orc" } });
  await expect.poll(apart).toBeLessThan(atFirst);
  await gm.must({ type: "answer", prompts: gm.scene.prompts.map(({ id }) => id), answer: "absorb" });
  await expect.poll(apart).toBe(atFirst);
  expect((await screen.spot([3, 6]))[0]).toBeGreaterThan(0);
});

test("after a fight a phone walks up to the fallen and loots them, and picks up and gives from the bar", async () => {
  const { knife, baton, pike } = WEAPONS;
  const items = [knife, baton, pike].map((design) => ({ ...design, slot: "belt", quantity: 1 }));
  const fallen = orc([5, 3], { weapon: null, items, materials: { fibres: 2 }, conditions: ["unconscious"] });
  const table = seatedTable(
    [ada([3, 3], { side: "party", materials: { rigids: 12 } }), bo([3, 4], { side: "party" }), fallen],
    ["ada"],
    { paint: [{ area: [4, 2, 4, 3], terrain: "dangerous" }] },
  );
  const scene = activeScene(table);
  Object.assign(scene, { fight: null, loot: { find: { at: [3, 3], item: newItem("find", WEAPONS.pistol, "belt") } } });
  const { ada: pass } = await tabletop.server.seed(table);
  const player = await tabletop.open(`${pass.origin}/play/${pass.table}#${pass.key}`, PHONE);
  for (const meant of ["Move 1 m", "Loot"]) {
    await player.tap([5, 3]);
    await player.sees(".hover-card", meant);
    await player.tap([5, 3]);
    await player.takeABreath();
  }
  await player.shoot("loot-list");
  await player.press(/Combat knife/, player.page.getByRole("dialog"));
  await player.sees(".latest-news", "takes the Combat knife");
  await player.takeABreath();
  await player.press("Take all");
  await player.sees(".latest-news", "takes 2 fibres");
  await player.tap([5, 3]);
  await player.sees(".hover-card", "orc has nothing to take.");
  await player.takeABreath();
  await player.shoot("pick-up");
  await player.press(/Pick up Slug pistol/);
  await player.sees(".latest-news", "ada picks up the Slug pistol.");
  await player.press("More");
  await player.page
    .getByRole("button", { name: /12 rigids/ })
    .first()
    .click();
  await player.tap([3, 4]);
  await player.sees(".hover-card", "Give 12 rigids");
  await player.shoot("give");
});
