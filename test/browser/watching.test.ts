import { afterEach, expect, test } from "vitest";
import { Bot, closeBots } from "../support/bot.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });
afterEach(closeBots);

test("a spectator watches behind a delay and chats, while the GM undoes and redoes across a prompt", async () => {
  const { gm, links } = await tabletop.host();
  const ana = await tabletop.join(links.player, "Ana", "Bram");
  const fan = await tabletop.open(links.spectator);
  await fan.sees(".viewers", "1 watching");
  await fan.press("Chat");
  await fan.page.getByLabel("Your name").fill("Fay");
  await fan.page.getByLabel("Say to the spectators").fill("<b>Go</b> hounds");
  await fan.press("Send");

  await gm.press("Spectators");
  await gm.sees(".remarks", "Fay: <b>Go</b> hounds");
  await gm.fill("Delay (s)", 6);
  await gm.shoot("spectators");
  await gm.press("Mute Fay");
  await gm.press("Close");
  await fan.sees(".viewers", "6 s behind");
  await expect.poll(() => fan.page.locator(".remarks").textContent()).not.toMatch("hounds");

  await gm.play("Hound");
  await gm.click([8, 9]);
  await gm.logs("Hound moves");
  expect(await fan.page.locator(".commentary").textContent()).not.toMatch("Hound moves");
  await gm.click([7, 9]);
  await ana.sees(".prompts", "Hound attacks Bram");
  await gm.press("Undo");
  await ana.logs("Undone by the GM: Hound attacks");
  expect(await ana.page.locator(".prompts").count()).toBe(0);
  await fan.sees(".commentary", /^Undone by the GM: Hound attacks/);
  await gm.press("Redo");
  await ana.press(/^B?\s*Block/);
  await fan.sees(".commentary", /Hound attacks Bram.*Bram (takes|blocks)/);
  await fan.sees(".rolls", "Hound · Attack");
  await fan.shoot("spectator");

  await fan.page.getByRole("link", { name: /^Bare view/ }).click();
  await fan.sees(".bare .rolls", "Attack");
  await fan.shoot("bare");
  await fan.page.goBack();
  await fan.page.setViewportSize(PHONE.viewport);
  await fan.page.reload();
  await fan.ready();
  await fan.shoot("spectator-phone");

  await ana.press("Take back my move");
  await gm.press("Inbox");
  await gm.sees(".question", "Could you undo my last action?");
  await gm.press("Close");
  await gm.press("Rewind");
  await gm.press(/^Rewind to before: Hound moves/);
  await ana.logs("Rewound by the GM: back to round 1");
  await ana.sees(".round-status", "0/10");
});

test("when a delay is set, a spectator's commentary goes back with the map", async () => {
  const { gm, links } = await tabletop.host();
  const fan = await tabletop.open(links.spectator);
  await fan.ready();
  await gm.play("Hound");
  await gm.click([8, 9]);
  await fan.sees(".commentary", "Hound moves");
  await gm.press("Spectators");
  await gm.fill("Delay (s)", 90);
  await fan.sees(".viewers", "90 s behind");
  await expect.poll(() => fan.page.locator(".commentary").textContent()).not.toMatch("Hound moves");
});

test("a spectator's camera opens on the last action and not on a change of seats, and goes to whoever is waited for", async () => {
  const cast = [ada([2, 5], { side: "party" }), bo([90, 5], { side: "party" }), orc([45, 5], { side: "enemies" })];
  const passes = await tabletop.server.seed(seatedTable(cast, ["ada"], { size: [100, 12] }));
  const gm = await Bot.join(passes.gm);
  await Bot.join(passes.ada);
  await gm.must({ type: "edit-creature", creature: "bo", set: { playable: true } });
  await gm.must({ type: "declare", actor: "orc", order: { action: "move", to: [46, 5] } });
  await gm.seatPlayer("Ben", "bo");
  const { origin, table, key } = await gm.link("spectator");
  const fan = await tabletop.open(`${origin}/watch/${table}#${key}`);
  async function inView() {
    const spots = await Promise.all(cast.map(({ at }) => fan.spot(at)));
    return cast.filter((_, index) => spots[index][0] > 0 && spots[index][0] < 1440).map(({ id }) => id);
  }
  await fan.logs("bo is now played by Ben");
  await expect.poll(inView).toEqual(["orc"]);
  await gm.must({ type: "pass", actors: ["orc", "bo"] });
  await expect.poll(inView).toEqual(["ada"]);
});

test("a player's camera closes in on their first character, if the map was shown too small to play on", async () => {
  const table = seatedTable([ada([90, 80], { side: "party", playable: true })], [], { size: [100, 100] });
  const gm = await Bot.join((await tabletop.server.seed(table)).gm);
  const { origin, table: id, key } = await gm.link("player");
  const player = await tabletop.open(`${origin}/play/${id}#${key}`);
  await player.page.getByLabel("Your name").fill("Ana");
  await player.press("Join");
  await player.press("Close");
  await player.press("Show the whole map");
  const squareSize = async () => (await player.spot([1, 0]))[0] - (await player.spot([0, 0]))[0];
  await expect.poll(squareSize).toBeLessThan(10);
  await player.press("Pick a character");
  await player.press(/^ada/, player.page.getByRole("dialog"));
  await expect.poll(squareSize).toBeGreaterThan(30);
  const stage = await player.page.locator(".stage").boundingBox();
  const [x, y] = await player.spot([90, 80]);
  expect([x > stage.x && x < stage.x + stage.width, y > stage.y && y < stage.y + stage.height]).toEqual([true, true]);
});
