import { expect, onTestFinished, test } from "vitest";
import { newScene } from "../../shared/model/scene.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });
const LONG_NAME = "Bartholomew “Bo” O'Malley-Fitzgerald";

/** Ada and an orc fight in the hall. Her player also plays Bo, who is in the cellar with someone else's Cy. */
function splitTable() {
  const party = { side: "party", playable: true };
  const creatures = [
    ada([1, 1], { ...party, name: "Ada" }),
    orc([2, 1], { name: "Orc" }),
    bo([4, 4], { ...party, name: "Bo" }),
    { ...bo([6, 4], { ...party, name: "Cyprian" }), id: "cy" },
  ];
  const table = seatedTable(creatures, ["ada", "cy"], { settings: { promptSeconds: 0, fairShare: false } });
  table.scenes[table.activeScene].name = "Hall";
  table.scenes.cellar = newScene("cellar", "Cellar", [12, 12]);
  for (const id of ["bo", "cy"]) Object.assign(table.creatures[id], { scene: "cellar", inFight: false });
  table.seats.ada.creatures.push("bo");
  table.seats.cy.name = LONG_NAME;
  return table;
}

async function seatEveryone(device) {
  const passes = await tabletop.server.seed(splitTable());
  const open = (role, { origin, table, key }, on) => tabletop.open(`${origin}/${role}/${table}#${key}`, on);
  onTestFinished(closeBots);
  return { passes, open, bot: await Bot.join(passes.gm), player: await open("play", passes.ada, device) };
}

async function goTo(screen, scene) {
  await screen.press("Scenes");
  await screen.press(`Go to ${scene}`);
}

test("a prompt in a scene that is off screen calls whoever must answer, and People lists every scene's cast", async () => {
  const { passes, open, bot, player } = await seatEveryone();
  const gm = await open("gm", passes.gm);
  for (const screen of [gm, player]) {
    await goTo(screen, "Cellar");
    await screen.sees(".roster", "Cyprian");
  }

  // A long name is cut short before the creature's own, or its numbers, are.
  const row = gm.row("Cyprian");
  await gm.sees(".roster", "is offline");
  const rightOf = async (locator) => await locator.evaluate((element) => element.getBoundingClientRect().right);
  for (const part of [".hp", ".absent"]) expect(await rightOf(row.locator(part))).toBeLessThan(await rightOf(row));
  expect(await row.locator("strong").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);

  await bot.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await player.sees(".notices", "A reaction waits for you in Hall");
  await expect.poll(() => player.page.title()).toMatch("React");
  expect(await gm.page.locator(".notices").textContent()).not.toMatch("A reaction");
  await player.shoot("called-elsewhere");
  await player.press("Go there");
  await player.press(/Absorb/);
  await player.logs(/Orc attacks Ada.*Attack \d+/);

  await player.click([2, 1]);
  await gm.sees(".notices", "A reaction waits for you in Hall");
  await bot.must({ type: "answer", prompts: bot.scene.prompts.map(({ id }) => id), answer: "absorb" });
  await gm.play("Bo");
  await gm.click([4, 6]);
  await player.logs(/Ada attacks Orc.*In Cellar.*Bo moves/);
  await player.press("Pass");
  await gm.sees(".notices", "The round waits for you in Hall");
  await expect.poll(() => gm.page.title()).toMatch("Your move");
  await gm.press("People");
  await gm.sees(".people", /Ada and Bo.*Cyprian/);
  await gm.shoot("people-split");
  expect(bot.view.seats.ada.creatures).toEqual(["ada"]);
  await gm.choose("Ada", "The GM");
  await expect.poll(() => bot.view.seats.ada.creatures).toEqual([]);

  // Once everyone has left a scene, its lines still do not pass for those of another.
  await bot.must({ type: "bring", creatures: ["bo", "cy"], at: [8, 8], group: false });
  await player.logs(/In another scene.*Bo moves.*In Hall.*Ada passes/);
});

test("on a phone, news does not repeat an old attack, and a note of many lines fits the screen", async () => {
  const { bot, player } = await seatEveryone(PHONE);
  await player.ready();
  await bot.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await player.press(/Absorb/);
  await player.sees(".latest-news", "Orc attacks Ada");
  await bot.must({ type: "bring", creatures: ["bo"], at: [8, 8], group: false });
  await player.sees(".latest-news", /^(Hall )?Bo arrives in Hall\. $/);

  const text = Array.from({ length: 40 }, (_, index) => `Clue ${index + 1} of the riddle`).join("\n\n");
  await bot.must({ type: "put-mark", mark: { kind: "note", at: [4.5, 4.5], title: "Riddle", text, hidden: false } });
  await player.tap([4, 4]);
  await player.sees(".hover-card", /Clue 1 .*Clue 40/s);
  const { y, height } = await player.page.locator(".hover-card").boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
  await player.shoot("long-note");

  await player.tap([1, 1]);
  await bot.must({ type: "end-fight" });
  const words = player.page.locator(".notices").getByText("The fight is over.");
  expect((await words.boundingBox()).height).toBeLessThan(30);
  await player.shoot("phone-fight-over");
});

test("a GM is told when an edit takes a character from its player, and a phone shows who is offline", async () => {
  const { passes, open, player } = await seatEveryone(PHONE);
  const gm = await open("gm", passes.gm);
  await gm.sees(".actor", "Ada");
  await gm.press("Sheet");
  await gm.fill("Side", "enemies");
  await gm.sees(".sheet [role=status]", "ada's player cannot play Ada until it is back on the party side");
  await gm.shoot("withheld");
  await gm.fill("Side", "party");
  await gm.sees(".sheet [role=status]", /^$/);

  await goTo(player, "Cellar");
  const markOn = (name) =>
    player
      .row(name)
      .getByRole("button")
      .evaluate((row) => getComputedStyle(row, "::after").content);
  await expect.poll(() => markOn("Cyprian")).toBe('"off"');
  expect(await markOn("Bo")).toBe("none");
  await player.shoot("phone-offline");
});

test("spectators' dice are those of the scene that they watch, and stay behind when the group moves on", async () => {
  const { passes, bot } = await seatEveryone();
  const gm = await tabletop.open(`${passes.gm.origin}/gm/${passes.gm.table}#${passes.gm.key}`);
  await gm.press("Invite");
  const link = gm.page.getByRole("textbox", { name: "Spectator link" });
  await expect.poll(() => link.inputValue()).toMatch("#");
  await gm.sees("dialog", "the link beside their name under People");
  const fan = await tabletop.open(await link.inputValue());
  await fan.ready();
  await bot.must({ type: "edit-creature", creature: "orc", set: { answers: { defence: "absorb" } } });
  await bot.must({ type: "declare", actor: "ada", order: { action: "attack", target: "orc" } });
  await fan.sees(".rolls", "Ada · Attack");
  const inCellar = await Bot.join(passes.gm, { scene: "cellar" });
  await inCellar.must({ type: "bring", creatures: [], group: true });
  await fan.sees(".roster", "Cyprian");
  await fan.sees(".rolls", /^$/);
});

test("on a phone a prompt puts the log away, and the player can bring it back before answering", async () => {
  const { bot, player } = await seatEveryone(PHONE);
  await player.press("Log and chat");
  const isLogShown = () => player.page.getByRole("log").isVisible();
  await expect.poll(isLogShown).toBe(true);
  await bot.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await expect.poll(isLogShown).toBe(false);
  await player.press("Log and chat");
  await expect.poll(isLogShown).toBe(true);
  await player.shoot("log-over-prompt");
  await player.press(/Block/);
  await player.logs("Ada blocks");
});

test("on a narrow screen, typing on through a prompt answers nothing, and the sheet opens beside one", async () => {
  const { bot, player } = await seatEveryone(PHONE);
  await player.press("Log and chat");
  const chat = player.page.getByRole("textbox", { name: /chat/i });
  await chat.pressSequentially("we ");
  await bot.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await player.sees(".prompts", "attacks Ada");
  await player.page.keyboard.type("had a bad idea");
  expect([await chat.inputValue(), bot.scene.prompts.length]).toEqual(["we had a bad idea", 1]);
  await player.press(/Block/);
  await player.logs("Ada blocks");

  await bot.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await player.sees(".prompts", "attacks Ada");
  await player.press(/^Sheet/);
  await expect.poll(() => player.page.getByRole("complementary", { name: "Sheet" }).isVisible()).toBe(true);
  await player.shoot("sheet-over-prompt");
  await player.page.setViewportSize({ width: 844, height: 390 });
  await player.shoot("sheet-beside-prompt");
  await player.press(/Absorb/);
  await expect.poll(() => bot.scene.prompts).toEqual([]);
});

test("a GM finds each scene's camera as they left it", async () => {
  const { passes, open } = await seatEveryone();
  const gm = await open("gm", passes.gm);
  const opening = await gm.spot([3, 3]);
  await gm.drag([9, 9], [6, 7]);
  const left = await gm.spot([3, 3]);
  expect(left).not.toEqual(opening);
  await goTo(gm, "Cellar");
  await expect.poll(() => gm.spot([3, 3])).not.toEqual(left);
  await gm.press("Back to the group");
  await expect.poll(() => gm.spot([3, 3])).toEqual(left);
});

test("a scene that holds players' characters says so, and does not offer to be removed until they have left", async () => {
  const { passes, open, bot } = await seatEveryone();
  const gm = await open("gm", passes.gm);
  await gm.press("Scenes");
  const remove = gm.button("Remove Cellar");
  expect(await remove.isDisabled()).toBe(true);
  expect(await remove.getAttribute("title")).toBe("Bring Bo and Cyprian to another scene first.");
  await bot.must({ type: "bring", creatures: ["bo", "cy"], at: [8, 8], group: false });
  await remove.click();
  await gm.logs("The GM removes a scene: Cellar");
});
