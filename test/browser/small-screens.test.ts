import { expect, onTestFinished, test } from "vitest";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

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

test("a tap that lands as a prompt comes or goes presses nothing", async () => {
  const { gm, player } = await onPhone();
  /** Whether a finger could press that button at the moment that it comes onto the page. */
  const watchFor = (selector) =>
    player.page.evaluateHandle((wanted) => {
      const verdict = new Promise((resolve) => {
        new MutationObserver(() => {
          const button = document.querySelector(wanted);
          if (!button) return;
          const { x, y, width, height } = button.getBoundingClientRect();
          const isUnderFinger = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          resolve({ isShown: width > 0, isUnderFinger });
        }).observe(document.body, { subtree: true, childList: true });
      });
      return { verdict };
    }, selector);
  const verdictOf = (watch) => watch.evaluate(({ verdict }) => verdict);

  const answer = await watchFor(".answer");
  await gm.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  expect(await verdictOf(answer)).toEqual({ isShown: true, isUnderFinger: false });
  await player.button(/Block/).tap({ trial: true });
  const action = await watchFor("body:not(:has(.answer)) .action-bar button:last-child");
  await player.button(/Block/).tap();
  expect(await verdictOf(action)).toEqual({ isShown: true, isUnderFinger: false });
  await player.button(/^Pass/).tap();
  await player.logs("Ada passes");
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

test("a player who is waited for or in danger is told so beside their actions", async () => {
  const { gm, player } = await onPhone({ waitSeconds: 60 });
  await gm.must({
    type: "put-hazard",
    hazard: { ...PLAIN_HAZARD, name: "Rockfall", warning: "Dust", when: "now", delay: 1, shape: { squares: [[8, 6]] } },
  });
  await gm.must({ type: "pass", actors: ["bo", "orc"] });
  await player.sees(".guidance", "The others are waiting for you");
  await player.sees(".guidance", "Dust, in 1 round. Ada is in its area.");
  await player.shoot("waited-for");
  await player.tap([7, 7]);
  await player.sees(".hover-card", "Move 1 m");
  await player.press("Pass");
  await player.logs("Round 2");
  await hasNoCard(player);
  expect(await player.page.locator(".guidance").count()).toBe(0);
});

test("an area around its user shows whom it catches before anything is spent", async () => {
  const { gm, player } = await onPhone();
  const effect = { radius: 2, roll: "save", damage: 10 };
  await gm.must({
    type: "edit-creature",
    creature: "ada",
    set: { powers: [{ name: "Stamp", provokes: false, effect }] },
  });
  await player.press(/^Stamp/);
  await player.sees(".guidance", "Stamp. It catches bo and Orc.");
  await player.shoot("burst");
  await gm.must({ type: "place-creature", creature: "bo", at: [1, 1] });
  await player.sees(".guidance", "Stamp. It catches Orc.");
  expect(gm.view.creatures.ada.tp).toBe(gm.view.creatures.bo.tp);
  await player.page.keyboard.press("Enter");
  await player.logs("Ada uses Stamp");
});

test("a GM is asked first when ending a fight would set a hazard off on someone, or a deletion take a player's character", async () => {
  const { gm: bot, passes } = await onPhone();
  const { origin, table, key } = passes.gm;
  const gm = await tabletop.open(`${origin}/gm/${table}#${key}`);
  await gm.ready();
  const questions = [];
  gm.page.removeAllListeners("dialog");
  gm.page.on("dialog", (dialog) => (questions.push(dialog.message()) < 3 ? dialog.dismiss() : dialog.accept()));
  const rockfall = { name: "Rockfall", when: "now", delay: 1, shape: { squares: [[8, 6]] } };
  await bot.must({ type: "put-hazard", hazard: { ...PLAIN_HAZARD, ...rockfall } });
  await gm.logs("Rockfall");
  await gm.press("End fight");
  expect(questions).toEqual([expect.stringContaining("Rockfall would catch Ada")]);
  await gm.press(/^Select/);
  // The tool is fetched when it is first picked up, and its palette shows that it is ready.
  await gm.page.locator(".tool-options").waitFor();
  await gm.page.keyboard.press("Control+a");
  await gm.sees(".tool-options", "3 creatures");
  await gm.page.keyboard.press("Delete");
  await bot.must({ type: "chat", text: "Still here?" });
  expect(bot.view.scenes.scene.fight).not.toBeNull();
  expect([questions[1], Object.keys(bot.view.creatures).length]).toEqual([expect.stringContaining("Ada"), 3]);
  await gm.page.keyboard.press("Delete");
  await expect.poll(() => bot.view.creatures).toEqual({});
});

test("a weapon that the main action picks up can be swung as its extra", async () => {
  const { gm, player } = await onPhone();
  await gm.must({ type: "set-answers", actor: "orc", answers: { exposure: "pass", defence: "absorb" } });
  await gm.must({ type: "declare", actor: "ada", order: { action: "drop", item: "weapon" } });
  await player.logs("Ada drops");
  for (const name of ["Dual-wield", /^Pick up/]) await player.button(name).tap();
  await player.sees(".guidance", "Provokes Orc");
  await player.button("Use it").tap();
  await player.sees(".guidance", "choose the extra");
  await player.tap([9, 6]);
  await player.button("Tap again to confirm").tap();
  await player.logs("As an extra, Ada attacks Orc (weapon)");
});

test("a proposed rest does not cover a player's token, and can be folded away", async () => {
  const { gm, player } = await onPhone();
  await gm.must({ type: "end-fight" });
  await gm.must({ type: "place-creature", creature: "ada", at: [8, 2] });
  await player.logs("The GM moves Ada");
  const [, before] = await player.spot([8, 2]);
  await gm.must({ type: "propose-rest", rest: { kind: "full", creatures: ["ada", "bo"] } });
  await player.sees(".rest-card", "A full rest");
  const card = await player.page.locator(".rest-card").boundingBox();
  expect(before).toBeLessThan(card.y + card.height);
  await expect.poll(async () => (await player.spot([8, 2]))[1]).toBeGreaterThan(card.y + card.height);
  await player.shoot("rest-on-phone");
  await player.press("Fold the rest away");
  expect(await player.page.locator(".rest-card").count()).toBe(0);
  await player.press("Show the proposed rest");
  await player.sees(".rest-card", "A full rest");
});

test("a phone's news tells of harm to one's own creature, however much else happened", async () => {
  const { gm, player } = await onPhone();
  const shape = { area: [8, 5, 9, 6] };
  await gm.must({
    type: "put-hazard",
    hazard: { ...PLAIN_HAZARD, name: "Blast", when: "now", damage: 40, die: 1, shape },
  });
  await player.sees(".latest-news", "Ada −40");
});

test("with an enemy in reach, the weapon that does not provoke comes first", async () => {
  const { gm, player } = await onPhone();
  const items = [
    { name: "Pistol", slot: "main-hand", weapon: { kind: "ranged", range: 10, damage: 50 } },
    { name: "Knife", slot: "off-hand", weapon: { damage: 50 } },
  ];
  await gm.must({ type: "edit-creature", creature: "ada", set: { items } });
  await player.sees(".dock", /Knife.*Pistol/s);
  await gm.must({ type: "place-creature", creature: "orc", at: [1, 1] });
  await player.sees(".dock", /Pistol.*Knife/s);
});

test("a creature that the GM hands to a waiting player closes the picker and comes into view", async () => {
  const table = seatedTable([ada([1, 1], { playable: true }), orc([58, 58], { name: "Orc" })], ["ada"], {
    size: [60, 60],
  });
  table.seats.ada = { ...table.seats.ada, creatures: [] };
  const passes = await tabletop.server.seed(table);
  onTestFinished(closeBots);
  const { origin, table: id, key } = passes.ada;
  const player = await tabletop.open(`${origin}/play/${id}#${key}`, PHONE);
  await player.ready();
  await player.page.getByRole("dialog").waitFor();
  await (await Bot.join(passes.gm)).must({ type: "assign", creature: "orc", seat: "ada" });
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
  await expect.poll(async () => (await player.spot([58, 58]))[0]).toBeLessThan(PHONE.viewport.width);
});

test("a spectator's camera follows an action, and stays put for a pass", async () => {
  const passes = await tabletop.server.seed(seatedTable([ada([2, 2]), orc([55, 55])], [], { size: [60, 60] }));
  onTestFinished(closeBots);
  const gm = await Bot.join(passes.gm);
  const { origin, table, key } = await gm.link("spectator");
  const fan = await tabletop.open(`${origin}/watch/${table}#${key}`, { ...PHONE, reducedMotion: "reduce" });
  await fan.ready();
  await gm.must({ type: "declare", actor: "orc", order: { action: "move", to: [54, 55] } });
  await expect.poll(async () => (await fan.spot([2, 2]))[0]).toBeLessThan(0);
  const before = await fan.spot([2, 2]);
  await gm.must({ type: "pass", actors: ["ada"] });
  await fan.sees(".commentary", "ada passes");
  await fan.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  expect(await fan.spot([2, 2])).toEqual(before);
});

test("the bare view puts a handout away by itself", async () => {
  const { gm } = await onPhone();
  const { origin, table, key } = await gm.link("spectator");
  const tv = await tabletop.open("about:blank");
  await tv.page.clock.install();
  await tv.page.goto(`${origin}/watch/${table}?bare#${key}`);
  await gm.call("handout", { title: "Letter", text: "Run." });
  await tv.sees(".handout", "Letter");
  await tv.page.clock.fastForward(31_000);
  await expect.poll(() => tv.page.locator(".handout, .handout-tab").count()).toBe(0);
});

test("a phone that is turned keeps its place on the map, and Escape closes a spectator's sheet", async () => {
  const passes = await tabletop.server.seed(seatedTable([ada([30, 30], { side: "party" })], [], { size: [60, 60] }));
  onTestFinished(closeBots);
  const { origin, table, key } = await (await Bot.join(passes.gm)).link("spectator");
  const fan = await tabletop.open(`${origin}/watch/${table}#${key}`, { ...PHONE, reducedMotion: "reduce" });
  await fan.row("ada").getByRole("button").click();
  await fan.button("Close the sheet").waitFor();
  await fan.page.keyboard.press("Escape");
  await fan.button("Close the sheet").waitFor({ state: "detached" });

  async function fromMiddle() {
    const [[x, y], stage] = [await fan.spot([30, 30]), await fan.page.locator(".stage").boundingBox()];
    return [x - stage.x - stage.width / 2, y - stage.y - stage.height / 2];
  }
  await fan.takeABreath();
  const upright = await fromMiddle();
  await fan.page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(fromMiddle).toEqual(upright.map((pixels) => expect.closeTo(pixels)));
  await fan.shoot("turned");
});

test("a phone on its side keeps half the screen for the map, beside a sheet or a prompt", async () => {
  const { gm, player } = await onPhone();
  await player.page.setViewportSize({ width: 844, height: 390 });
  async function keepsMapBeside(selector) {
    const [panel, stage] = [
      await player.page.locator(selector).boundingBox(),
      await player.page.locator(".stage").boundingBox(),
    ];
    expect(panel.x).toBeGreaterThanOrEqual(stage.x + stage.width);
    expect(panel.y + panel.height).toBeLessThanOrEqual(390);
    expect([stage.width > 422, stage.height > 300]).toEqual([true, true]);
  }
  await keepsMapBeside(".action-bar");
  await player.press("Sheet");
  await keepsMapBeside(".sheet");
  await gm.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await keepsMapBeside(".prompts");
});

test("by touch, a creature is added in vacuum only on a second tap", async () => {
  const { gm, passes } = await onPhone();
  await gm.must({ type: "paint", shape: { area: [10, 6, 10, 6] }, layers: { air: "vacuum" } });
  const host = await tabletop.open(`${passes.gm.origin}/gm/${passes.gm.table}#${passes.gm.key}`, PHONE);
  await host.ready();
  await host.press("Add creatures");
  await host.takeABreath();
  await host.tap([10, 6]);
  await host.shoot("placing-by-touch");
  await host.tap([10, 5]);
  await expect.poll(() => Object.values(gm.view.creatures).length).toBe(4);
  expect(Object.values(gm.view.creatures).at(-1).at).toEqual([10, 5]);
  await host.tap([10, 6]);
  await host.takeABreath();
  await host.tap([10, 6]);
  await expect.poll(() => Object.values(gm.view.creatures).length).toBe(5);
});

test("a strike that waits for an earlier answer is shown to whoever chose it, until its turn comes", async () => {
  const { gm, passes } = await onPhone();
  const answers = { exposure: "ask", defence: "ask" };
  await gm.must({ type: "edit-creature", creature: "bo", set: { answers } });
  await gm.must({ type: "assign", creature: "bo", seat: "ada" });
  await gm.must({ type: "assign", creature: "ada", seat: null });
  await gm.must({ type: "edit-creature", creature: "ada", set: { answers } });
  const player = await tabletop.open(`${passes.ada.origin}/play/${passes.ada.table}#${passes.ada.key}`, PHONE);
  await player.ready();
  await gm.must({ type: "declare", actor: "orc", order: { action: "move", to: [13, 6] } });
  await player.press(/Strike/);
  await player.sees(".prompts", "bo will strike, once those ahead are done.");
  await player.page.reload();
  await player.sees(".prompts", "bo will strike, once those ahead are done.");
  await player.shoot("held-answer");
  await gm.must({ type: "answer", prompts: [gm.scene.prompts[0].id], answer: "pass" });
  await player.sees(".prompts", /^bo attacks Orc/);
});
