import { afterEach, expect, test } from "vitest";
import { CHARACTERS, ENEMIES } from "../../shared/content/creatures.ts";
import { SUPPLIES } from "../../shared/content/gear.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { LAPTOP, PHONE, showsColour, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });
afterEach(closeBots);

const AMBER = [242, 185, 80];

const addressOf = (role, { origin, table, key }) => `${origin}/${role}/${table}#${key}`;

/** A player has Oda, and nobody has Bram. The Warden is beside her, and no fight has begun. */
async function standOff(device, settings = {}) {
  const gm = await Bot.host(tabletop.server.origin, { settings: { promptSeconds: 0, waitSeconds: 0, ...settings } });
  await gm.must({ type: "add-creature", at: [8, 8], sheet: CHARACTERS.oda });
  await gm.must({ type: "add-creature", at: [2, 2], sheet: CHARACTERS.bram });
  await gm.must({ type: "add-creature", at: [9, 7], sheet: ENEMIES.warden });
  const player = await tabletop.open(addressOf("play", (await gm.seatPlayer("Ana", "Oda")).pass), device);
  await player.ready();
  const named = (name) => Object.values(gm.view.creatures).find((creature) => creature.name === name);
  const fight = () => gm.must({ type: "start-fight", creatures: Object.keys(gm.view.creatures) });
  return { gm, player, named, fight };
}

test("by touch, a Reload shows its risks before it is rolled, and a top-up leaves a power its place", async () => {
  const { gm, player, named, fight } = await standOff(PHONE);
  const items = named("Oda").items.map((item) => (item.loaded ? { ...item, loaded: 1 } : item));
  await gm.must({ type: "edit-creature", creature: named("Oda").id, set: { items } });
  await fight();
  await player.sees(".actions", /Mend.*Reload/);
  await player.press(/^Reload/);
  await player.sees(".guidance", /Oda rolls \w+: \d+% to pass\. Failing jams the Pulse carbine\. Provokes Warden/);
  await player.shoot("reload-by-touch");
  expect(named("Oda").actionsThisFight).toBe(0);
  await player.press("Use it");
  await player.logs("Oda reloads");
});

test("an Interrupt names its weapon, whom it provokes and whom it may spare, and the top bar names the power", async () => {
  const { gm, player, named, fight } = await standOff(PHONE);
  await fight();
  await gm.must({ type: "declare", actor: named("Warden").id, order: { action: "use-power", choice: "Ground Slam" } });
  await player.press(/Let it go/);
  await player.sees(".prompts", /% to hit, then .*\d% to spoil it; provokes Warden/);
  await player.sees(".prompts", "Warden is starting Ground Slam, which would catch Oda.");
  await player.sees(".situation", "Warden: Ground Slam");
  await player.shoot("interrupt");
});

test("a player is warned of fair share before the click, and the GM is told whom the round waits for", async () => {
  const { gm: bot, player, named, fight } = await standOff(LAPTOP);
  await bot.must({ type: "place-creature", creature: named("Warden").id, at: [14, 2] });
  await fight();
  await player.hover([7, 8]);
  await player.sees(".hover-card", /^Move 1 m1 TP$/);
  await player.click([7, 8]);
  await player.logs("Oda moves");
  await bot.must({ type: "set-round", round: 1, actions: 9 });
  await player.sees(".round-status", "The rest are held");
  await player.hover([5, 10]);
  await player.sees(".hover-card", "It will wait");
  await player.click([5, 10]);
  await player.sees(".guidance", /Move is waiting .* held for the GM/);
  await player.shoot("queued");
  await player.hover([12, 12]);
  // The waiting path is a thin line, whose edge blends with the dark floor.
  await showsColour(player, [6, 9], AMBER, { within: 90 });

  const gm = await tabletop.open(addressOf("gm", bot.pass));
  await gm.sees(".guidance", "The round waits for Bram and Warden");
  await gm.shoot("gm-waited-for");
  await gm.press("Pass for them all");
  await expect.poll(() => named("Oda").at).toEqual([5, 10]);
});

test("starting a fight puts down the tool that placed its creatures", async () => {
  const { gm: bot } = await standOff(LAPTOP);
  const gm = await tabletop.open(addressOf("gm", bot.pass));
  await gm.press("Add creatures");
  await gm.press("Start fight");
  await gm.press(/^Start with/);
  await expect.poll(() => gm.button("Play").getAttribute("aria-pressed")).toBe("true");
});

test("a jammed gun puts Repair on the bar, and a move that would strand is warned of and then tagged", async () => {
  const { gm, player, named, fight } = await standOff(LAPTOP);
  const edit = (set) => gm.must({ type: "edit-creature", creature: named("Oda").id, set });
  await gm.must({ type: "remove-creature", creature: named("Warden").id });
  await fight();
  await gm.must({ type: "place-creature", creature: named("Oda").id, at: [12, 10] });
  await player.sees(".actions", /^(?!.*Repair).*Pulse carbine/);
  await edit({ items: named("Oda").items.map((item) => (item.loaded ? { ...item, depleted: true } : item)) });
  await player.sees(".actions", "Repair");

  await gm.must({ type: "paint", shape: { area: [13, 7, 18, 13] }, layers: { gravity: "zero", height: -9 } });
  await player.hover([14, 10]);
  await player.sees(".hover-card .caution", "Oda would be stranded 9 m up");
  await player.shoot("would-strand");
  await player.click([14, 10]);
  await player.sees('[data-creature="Oda"]', "stranded");
  await player.shoot("stranded");
});

test("a shot's preview names its penalties, and why the target has no defence", async () => {
  const { gm, player, named, fight } = await standOff(LAPTOP);
  await fight();
  await gm.must({ type: "place-creature", creature: named("Oda").id, at: [4, 8] });
  await gm.must({ type: "edit-creature", creature: named("Warden").id, set: { stance: "prone" } });
  await gm.must({ type: "paint", shape: { area: [9, 7, 10, 8] }, layers: { gravity: "extreme" } });
  await player.hover([9, 8]);
  await player.sees(".hover-card", /d100 .*− 50 prone target.*cannot dodge or block\. Impossible in extreme gravity/);
  await player.shoot("shot-preview");
});

test("a GM is told of vacuum before putting a creature down in it, unless that creature can bear it", async () => {
  const bot = await Bot.host(tabletop.server.origin, {});
  await bot.must({ type: "paint", shape: { area: [10, 4, 13, 8] }, layers: { air: "vacuum" } });
  await bot.must({ type: "add-creature", at: [8, 6], sheet: { name: "Pilot" } });
  await bot.must({ type: "add-creature", at: [8, 8], sheet: { name: "Drone", traits: ["space-adapted"] } });
  const gm = await tabletop.open(addressOf("gm", bot.pass), LAPTOP);
  async function carry(from, label) {
    await gm.hover(from);
    await gm.page.mouse.down();
    await gm.page.mouse.move(...(await gm.spot([11, 6])), { steps: 4 });
    await gm.sees("[data-spoken=sketch]", label);
    await gm.shoot(`placing-${from[1]}`);
    await gm.hover(from);
    await gm.page.mouse.up();
  }
  await carry([8, 6], /Place Pilot: in vacuum/);
  await carry([8, 8], /Place Drone$/);
  await gm.press("Add creatures");
  await gm.hover([11, 6]);
  await gm.sees("[data-spoken=sketch]", "Creature: in vacuum");
});

test("the search offers to use an item from the pack, and a door at hand leaves Move its number", async () => {
  const { gm, player, named } = await standOff(LAPTOP);
  const { id, items } = named("Oda");
  const patch = { ...SUPPLIES.patch, id: "patch", hp: SUPPLIES.patch.maxHp, quantity: 1, slot: "pack" };
  await gm.must({ type: "edit-creature", creature: id, set: { items: [...items.filter(({ use }) => !use), patch] } });
  const moveButton = () => player.page.locator(".actions button", { hasText: "Move" }).textContent();
  const before = await moveButton();
  await gm.must({ type: "add-wall", from: [8, 8], to: [8, 9], kind: "door" });
  await player.sees(".actions", /Move.*door/);
  expect(await moveButton()).toBe(before);

  await player.press("More");
  await player.page.getByLabel("Search actions").fill("med patch");
  await player.sees("[data-action=salvage]", "Take apart Med patch");
  await player.shoot("search-by-item");
  await player.page.getByLabel("Search actions").fill("use med patch");
  await player.press(/^Hold Med patch first/);
  await player.sees(".actions", "Use Med patch");
  await player.press(/^Use Med patch/);
  await player.page.keyboard.press("]");
  // The Warden is as near, and it is not what a patch is for.
  await player.sees(".hover-card h3", /^Oda/);
});

test("someone at death's door is told what the round's end brings, and the GM is told when one side is left", async () => {
  const { gm, player, named, fight } = await standOff(PHONE);
  await fight();
  await gm.must({ type: "edit-creature", creature: named("Oda").id, set: { hp: 0 } });
  await player.sees(".guidance", "Oda falls unconscious when the round ends, unless stabilised.");
  await player.sees(".actions", /^\d?Stabilise/);
  await player.shoot("dying");

  const screen = await tabletop.open(addressOf("gm", gm.pass));
  await screen.sees(".actions", /Stabilise/);
  expect(await screen.button("End the fight").count()).toBe(0);
  await gm.must({ type: "edit-creature", creature: named("Warden").id, set: { conditions: [{ name: "dead" }] } });
  await screen.sees(".guidance", "Last side standing: Party.");
  await screen.shoot("decided");
  await screen.press("End the fight");
  await screen.logs("The fight is over");
});
