import { expect, onTestFinished, test } from "vitest";
import { Bot, closeBots } from "../support/bot.ts";
import { ada, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { LAPTOP, PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

async function skirmish(device, sheet = {}, map = {}) {
  const creatures = [ada([8, 6], { side: "party", name: "Ada", ...sheet }), orc([7, 6], { name: "Orc" })];
  const settings = { fairShare: false, promptSeconds: 0, waitSeconds: 0 };
  const passes = await tabletop.server.seed(seatedTable(creatures, ["ada"], { settings, ...map }));
  onTestFinished(closeBots);
  const { origin, table, key } = passes.ada;
  const player = await tabletop.open(`${origin}/play/${table}#${key}`, device);
  await player.ready();
  return { gm: await Bot.join(passes.gm), player, passes };
}

test.each([
  ["phone", PHONE],
  ["laptop", LAPTOP],
])("on a %s a prompt is answered inside an open dialog, which stays open", async (name, device) => {
  const { gm, player } = await skirmish(device);
  await player.press("More");
  const dialog = player.page.getByRole("dialog");
  await dialog.waitFor();
  await gm.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await player.sees("dialog .prompts", "Orc attacks Ada");
  await player.shoot(`prompt-in-dialog-${name}`);
  await player.press(/^B?\s*Block/, dialog);
  await player.logs("Ada blocks");
  expect(await dialog.isVisible()).toBe(true);
});

test("a button takes no press at the moment that it comes under the pointer, as a prompt opens or goes", async () => {
  const { gm, player } = await skirmish(LAPTOP);
  await player.press("More");
  await player.page.getByRole("dialog").waitFor();
  // Read as the page changes, since a real press would race the wait that is being tested.
  await player.page.evaluate(() => {
    const dialog = document.querySelector("dialog[open]");
    window.pressable = {};
    new MutationObserver(() => {
      const answer = dialog.querySelector(".prompts button");
      const topmost = answer ?? dialog.querySelector(".dialog-body button");
      window.pressable[answer ? "answer" : "beneath"] ??= getComputedStyle(topmost).pointerEvents !== "none";
    }).observe(dialog, { childList: true });
  });
  await gm.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await player.press(/^B?\s*Block/, player.page.getByRole("dialog"));
  await expect.poll(() => player.page.evaluate(() => window.pressable)).toEqual({ answer: false, beneath: false });
});

test("in a fight a finger's drag only previews a move, and a tap confirms it", async () => {
  const { gm, player } = await skirmish(PHONE);
  await gm.must({ type: "place-creature", creature: "orc", at: [1, 1] });
  const finger = await player.page.context().newCDPSession(player.page);
  for (const [type, square] of [
    ["touchStart", [8, 6]],
    ["touchMove", [9, 7]],
    ["touchMove", [10, 8]],
  ]) {
    const [x, y] = await player.spot(square);
    await finger.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.sees(".hover-card", "Move 2 m");
  await player.page.waitForTimeout(500);
  expect(gm.view.creatures.ada.at).toEqual([8, 6]);
  await player.tap([10, 8]);
  await player.logs("Ada moves 2 m");
});

test("a large creature is walked by its leading edge, up to a door and through it", async () => {
  const map = {
    walls: [
      [14, 0, 14, 6],
      [14, 8, 14, 12],
    ],
    doors: [[14, 6, 14, 8]],
  };
  const { gm, player } = await skirmish(LAPTOP, { size: 2 }, map);
  await gm.must({ type: "end-fight" });
  const standsAt = (at) => expect.poll(() => gm.view.creatures.ada.at).toEqual(at);
  await player.click([10, 6]);
  await standsAt([9, 6]);
  await player.hover([14, 7]);
  await player.sees(".hover-card", "As far as the closed door");
  await player.shoot("large-at-door");
  await player.click([14, 7]);
  await standsAt([12, 6]);
  await player.click([14, 7]);
  await player.logs("Ada opens a door");
  await player.click([16, 7]);
  await standsAt([15, 6]);
  await player.drag([15, 6], [17, 8]);
  await standsAt([17, 8]);
});

test("with the pencil in hand, a player's Ctrl+Z erases their drawing and leaves their move", async () => {
  const { gm, player } = await skirmish(LAPTOP);
  await gm.must({ type: "end-fight" });
  await player.click([11, 6]);
  await player.logs("Ada moves");
  await player.press("Draw and mark");
  await player.press("Circle");
  await player.drag([4, 3], [6, 3]);
  const marks = () => Object.keys(gm.view.scenes[gm.view.activeScene].marks).length;
  await expect.poll(marks).toBe(1);
  await player.page.waitForTimeout(300);
  await player.page.keyboard.press("Control+z");
  await expect.poll(marks).toBe(0);
  expect(gm.view.creatures.ada.at).toEqual([11, 6]);
});

test("a GM stops a seat's earlier links from the page, and the log names which GM did what", async () => {
  const { gm: bot, player, passes } = await skirmish(LAPTOP);
  const { origin, table, key } = passes.gm;
  await bot.must({ type: "set-role", seat: "ada", role: "gm" });
  await bot.must({ type: "place-creature", creature: "orc", at: [1, 1] });
  const gm = await tabletop.open(`${origin}/gm/${table}#${key}`);
  await gm.logs(/The GM moves Orc. by \w/);
  await gm.press("People");
  await gm.press("Link back to ada's player's seat");
  await gm.press("Stop the earlier links to ada's player's seat");
  await player.sees("body", "may have been renewed");
  await gm.logs("stops the old links to ada's player's seat");
  await gm.shoot("seat-links");
  const back = await tabletop.open(await gm.page.getByRole("textbox", { name: "Seat link" }).inputValue());
  await back.logs("stops the old links");
});

test("a player who renews their own seat stays seated, and the link that they came by stops for everyone else", async () => {
  const { player, passes } = await skirmish(LAPTOP);
  const other = await Bot.join(passes.ada);
  await player.press("People");
  await player.press("Link back to ada's player's seat");
  await player.press("Stop the earlier links to ada's player's seat");
  await expect.poll(() => other.status.kind).toBe("refused");
  await player.page.reload();
  await player.logs("stops the old links to their own seat");
});

test("a prompt is answered inside the list of fights too", async () => {
  const { gm, player } = await skirmish(LAPTOP);
  await player.press("Fights and replays");
  await player.page.getByRole("dialog").waitFor();
  await gm.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await player.press(/^B?\s*Block/, player.page.getByRole("dialog"));
  await player.logs("Ada blocks");
});

test("a walk over slow ground shows its length, and what it counts as", async () => {
  const { gm, player } = await skirmish(LAPTOP);
  await gm.must({ type: "paint", shape: { area: [9, 0, 12, 11] }, layers: { terrain: "difficult" } });
  await player.hover([10, 6]);
  await player.sees(".hover-card", /Move 2 m.*It counts as 4 m of speed/);
  await player.shoot("slow-ground");
});

test("the Dodge button names whom it would provoke, and never the attacker", async () => {
  const creatures = [ada([8, 6]), orc([7, 6], { name: "Orc" }), orc([1, 1], { id: "imp", name: "Imp" })];
  const passes = await tabletop.server.seed(seatedTable(creatures, ["ada"], { settings: { promptSeconds: 0 } }));
  onTestFinished(closeBots);
  const { origin, table, key } = passes.ada;
  const [gm, player] = [await Bot.join(passes.gm), await tabletop.open(`${origin}/play/${table}#${key}`)];
  await gm.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await player.sees(".answer small", /to avoid it$/m);
  await gm.must({ type: "place-creature", creature: "imp", at: [9, 6] });
  await player.sees(".answer small", /to avoid it; provokes Imp$/m);
  await player.shoot("dodge-provokes");
});

test("only a GM is shown that a sneak has been noticed, and the player's warning leaves it open", async () => {
  const table = seatedTable([ada([8, 6], { name: "Ada" }), orc([7, 6], { name: "Orc" })], ["ada"]);
  table.creatures.ada.sneak = { total: 1, eluded: [], noticedBy: [table.creatures.orc.side] };
  const passes = await tabletop.server.seed(table);
  const open = (page, { origin, table: id, key }) => tabletop.open(`${origin}/${page}/${id}#${key}`);
  const [gm, player] = [await open("gm", passes.gm), await open("play", passes.ada)];
  await gm.sees('[data-creature="Ada"] .tag', /^sneaking, noticed$/m);
  await player.sees('[data-creature="Ada"] .tag', /^sneaking$/m);
  await player.hover([10, 6]);
  await player.sees(".hover-card", "Provokes Orc, if you have been noticed");
});

test("a GM is warned before attacking a sneak that has not been noticed", async () => {
  const table = seatedTable([ada([8, 6], { side: "party", name: "Ada" }), orc([7, 6], { name: "Orc" })], ["ada"]);
  table.creatures.ada.sneak = { total: 120, eluded: ["orc"], noticedBy: [] };
  const { origin, table: id, key } = (await tabletop.server.seed(table)).gm;
  const gm = await tabletop.open(`${origin}/gm/${id}#${key}`);
  await gm.play("Orc");
  await gm.hover([8, 6]);
  await gm.sees(".hover-card", "Orc's side has not noticed Ada");
  await gm.shoot("unnoticed-sneak");
});

test("holding a creature puts a tap's preview away, and letting go presses nothing on the sheet", async () => {
  const { player } = await skirmish(PHONE);
  await player.tap([7, 6]);
  await player.sees(".hover-card", "To hit");
  const finger = await player.page.context().newCDPSession(player.page);
  const [x, y] = await player.spot([7, 6]);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await player.sees(".side-panel:not([hidden])", "Orc");
  await player.page.evaluate(() => addEventListener("click", () => document.body.classList.add("clicked"), true));
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => player.page.locator(".hover-card").count()).toBe(0);
  await player.page.waitForTimeout(300);
  expect(await player.page.locator("body.clicked").count()).toBe(0);
  await player.shoot("sheet-by-hold");
});

test("sides of the GM's own naming wear different colours, and one named for a colour wears it", async () => {
  // The first two names have the same letters, which would pick the same colour.
  const sides = ["stop", "post", "The Blue Company"];
  const creatures = sides.map((side, index) => orc([index, 0], { id: `c${index}`, name: side, side }));
  const { origin, table, key } = (await tabletop.server.seed(seatedTable(creatures, []))).gm;
  const gm = await tabletop.open(`${origin}/gm/${table}#${key}`);
  const colourOf = (name) =>
    gm
      .row(name)
      .locator(".portrait")
      .evaluate((portrait) => portrait.style.color);
  const colours = await Promise.all(sides.map(colourOf));
  expect(colours[0]).not.toBe(colours[1]);
  const [red, green, blue] = colours[2].match(/\d+/g).map(Number);
  expect(blue).toBeGreaterThan(Math.max(red, green) + 50);
});
