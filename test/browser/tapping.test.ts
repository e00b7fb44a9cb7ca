import { expect, onTestFinished, test } from "vitest";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop();

async function onPhone(settings = { fairShare: false, promptSeconds: 0, waitSeconds: 0 }) {
  const party = { side: "party" };
  const creatures = [ada([8, 6], { ...party, name: "Ada" }), bo([8, 5], party), orc([9, 6], { name: "Orc" })];
  const passes = await tabletop.server.seed(seatedTable(creatures, ["ada"], { settings }));
  onTestFinished(closeBots);
  const { origin, table, key } = passes.ada;
  const player = await tabletop.open(`${origin}/play/${table}#${key}`, PHONE);
  await player.ready();
  return { gm: await Bot.join(passes.gm), player, passes };
}

const hasNoCard = (player) => expect.poll(() => player.page.locator(".hover-card").count()).toBe(0);

test("a tap on a long note's words puts it away, and does not move to the square beneath", async () => {
  const { gm, player } = await onPhone();
  const note = { kind: "note", at: [9.5, 7.5], title: "Plaque", text: "The crew swore an oath here. ".repeat(31) };
  await gm.must({ type: "put-mark", mark: { ...note, hidden: false } });
  await player.page.waitForTimeout(300);
  await player.tap([9, 7]);
  await player.sees(".hover-card", "Plaque");
  await player.shoot("long-note");
  const [[x, y], card] = [await player.spot([9, 7]), await player.page.locator(".hover-card").boundingBox()];
  expect(x > card.x && x < card.x + card.width && y > card.y && y < card.y + card.height).toBe(true);
  await player.tap([9, 7]);
  await hasNoCard(player);
  expect(gm.view.creatures.ada.at).toEqual([8, 6]);

  await player.tap([9, 7]);
  await player.button("Tap again to confirm").tap();
  await player.logs("Ada moves 1 m");
});

test("a tap's preview does not follow its player into another scene", async () => {
  const { gm, player, passes } = await onPhone();
  await player.tap([7, 7]);
  await player.sees(".hover-card", "Move 1 m");
  await gm.must({ type: "add-scene", name: "Crypt", size: [20, 12] });
  const inCrypt = await Bot.join(passes.gm, { scene: gm.view.sceneList.at(-1).id });
  await inCrypt.must({ type: "bring", creatures: ["ada"], at: [2, 2], group: true });
  await player.logs("Ada arrives");
  await hasNoCard(player);
});

test("a prompt puts a tap's preview away, which could cover its answers", async () => {
  const { gm, player } = await onPhone();
  await player.tap([7, 7]);
  await player.sees(".hover-card", "Move 1 m");
  await gm.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await player.sees(".prompts", "Orc attacks Ada");
  await hasNoCard(player);
});

test("a player who is waited for is told so beside their actions", async () => {
  const { gm, player } = await onPhone({ waitSeconds: 60 });
  await gm.must({
    type: "put-hazard",
    hazard: { ...PLAIN_HAZARD, name: "Rockfall", warning: "Dust", when: "now", delay: 1, shape: { squares: [[8, 6]] } },
  });
  await gm.must({ type: "pass", actors: ["bo", "orc"] });
  await player.sees(".guidance", "The others are waiting for you");
  await player.shoot("waited-for");
  await player.press("Pass");
  await player.logs("Round 2");
  expect(await player.page.locator(".guidance").count()).toBe(0);
});

test("deleting a selection that holds a player's character asks first", async () => {
  const { gm: bot, passes } = await onPhone();
  const { origin, table, key } = passes.gm;
  const gm = await tabletop.open(`${origin}/gm/${table}#${key}`);
  await gm.ready();
  const questions = [];
  gm.page.removeAllListeners("dialog");
  gm.page.on("dialog", (dialog) => (questions.push(dialog.message()) === 1 ? dialog.dismiss() : dialog.accept()));
  await gm.press(/^Select/);
  await gm.page.locator("canvas.tool-select").waitFor();
  await gm.page.keyboard.press("Control+a");
  await gm.page.keyboard.press("Delete");
  await bot.must({ type: "chat", text: "Still here?" });
  expect([questions[0], Object.keys(bot.view.creatures).length]).toEqual([expect.stringContaining("Ada"), 3]);
  await gm.page.keyboard.press("Delete");
  await expect.poll(() => bot.view.creatures).toEqual({});
});
