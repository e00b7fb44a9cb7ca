import { afterEach, expect, test } from "vitest";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { seatedTable } from "../support/table.ts";
import { LAPTOP, PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });
afterEach(closeBots);

/** One seat has a page, and the other a bot. */
async function sitAs(seat, device, waitSeconds = 0) {
  const creatures = [
    { id: "ada", name: "Ada", side: "party", at: [2, 2] },
    { id: "orc", name: "Orc", side: "enemies", at: [3, 2] },
    { id: "imp", name: "Imp", side: "enemies", at: [8, 2] },
  ];
  const settings = { fairShare: false, promptSeconds: 0, waitSeconds };
  const passes = await tabletop.server.seed(seatedTable(creatures, ["ada"], { settings }));
  const { origin, table, key } = passes[seat];
  const screen = await tabletop.open(`${origin}/${seat === "gm" ? "gm" : "play"}/${table}#${key}`, device);
  await screen.ready();
  return { screen, passes, keys: screen.page.keyboard, other: await Bot.join(seat === "gm" ? passes.ada : passes.gm) };
}

test("a GM's stray Space ends no second round, a reload keeps the selection, Escape drops a typed number, and a failed attack takes up no player's character", async () => {
  const { screen: gm, keys, other: ada } = await sitAs("gm");
  await gm.press("End round");
  await gm.sees(".round-status", "Round 2");
  await gm.takeABreath();
  await keys.press("Space");

  await gm.play("Imp");
  await gm.click([2, 2]);
  await gm.sees("[role=alert]", /\d m/);
  await gm.sees(".actor", "Imp");
  await gm.page.reload();
  await gm.ready();
  await gm.sees(".actor", "Imp");
  await gm.play("Ada");
  await gm.click([2, 3]);
  await gm.logs(/Ada moves 1 m\.\s*by the GM/);
  expect(ada.scene.fight.round).toBe(2);

  await gm.row("Ada").getByRole("button").click();
  const hp = gm.page.getByLabel("HP", { exact: true });
  await hp.fill("5");
  await keys.press("Escape");
  await hp.press("End");
  await keys.type("-10\n");
  await expect.poll(() => ada.named("Ada").hp).toBe(290);
});

test("a player's sentence outlasts a click on a prompt, and a log that is scrolled back tells of new lines", async () => {
  const { screen: ada, keys, other: gm } = await sitAs("ada");
  for (let line = 0; line < 6; line++) await gm.must({ type: "chat", text: "Long ago. ".repeat(40) });
  const log = ada.page.locator(".log-scroll");
  await log.hover();
  await expect.poll(() => log.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeGreaterThan(100);
  await ada.page.mouse.wheel(0, -300);
  await ada.sees(".to-latest", "To the latest");

  await ada.page.getByLabel("Chat", { exact: true }).click();
  await keys.type("we should");
  await gm.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await ada.sees(".to-latest", "New lines below");
  await ada.shoot("scrolled-back");
  await ada.press(/Block/);
  await keys.type(" back up quick\n");
  await ada.logs("we should back up quick");
  await ada.sees(".to-latest", /^$/);

  const chat = ada.page.getByLabel("Chat", { exact: true });
  await keys.type("/roll 1d1+6\n");
  await ada.logs("Total 7");
  for (const [key, line] of [
    ["ArrowUp", "/roll 1d1+6"],
    ["ArrowUp", "we should back up quick"],
    ["!", "we should back up quick!"],
    ["ArrowDown", "we should back up quick!"],
  ]) {
    await keys.press(key);
    await expect.poll(() => chat.inputValue()).toBe(line);
  }

  await keys.press("Escape");
  await ada.press("More");
  await ada.press("Try something else");
  await ada.page.getByLabel("What do you try?").fill("I cut the cable");
  await keys.press("Escape");
  await ada.press("More");
  await ada.press("Try something else");
  expect(await ada.page.getByLabel("What do you try?").inputValue()).toBe("I cut the cable");
});

test("on a phone, a ping that is off the screen offers a look, and a request to close shuts the log", async () => {
  const { screen: ada, keys, other: gm } = await sitAs("ada", PHONE);
  const isInView = async () => Math.abs((await ada.spot([19, 9]))[0] - 195) < 195;
  expect(await isInView()).toBe(false);
  gm.connection.ping([19, 9]);
  await ada.sees(".notices", "GM points off screen");
  await ada.shoot("ping-off-screen");
  await ada.button("Look").tap();
  await expect.poll(isInView).toBe(true);
  expect(await ada.button("Look").count()).toBe(0);

  await ada.button("Log and chat").tap();
  const log = ada.page.getByRole("log");
  await log.waitFor();
  // The browser takes this key as Android takes Back.
  await keys.press("Escape");
  await expect.poll(() => log.isVisible()).toBe(false);
});

test("a form acts on no mistyped number, shows that the round waits, and keeps the next handout when one is taken down", async () => {
  const { screen: gm, keys, other: ada } = await sitAs("gm", LAPTOP, 120);
  await gm.play("Orc");
  await gm.press("Checks and effects");
  await gm.fill("Metres", "2o");
  await gm.button("Drop").dblclick();
  await gm.sees("dialog [role=alert]", "Check Metres first");
  await ada.must({ type: "pass", actors: ["ada"] });
  await gm.sees("dialog .prompts", "The round waits for you");
  await gm.shoot("waited-for-in-a-form");
  await gm.fill("Metres", "4,0");
  await gm.takeABreath();
  await gm.press("Drop");
  await gm.logs(/^Ada passes\.(?!.*10 m).*Orc falls 4 m/s);

  await gm.press("Handout");
  await gm.fill("Title", "The wrong map");
  await gm.press("Show everyone");
  await gm.logs("shows a handout");
  // The form shuts at the table's answer, which comes just after the line.
  await gm.button("Show everyone").waitFor({ state: "detached" });
  const asked = gm.page.waitForEvent("dialog");
  await keys.press("Control+z");
  expect((await asked).message()).toMatch("Undo leaves the handout up");
  await gm.press("Handout");
  await gm.fill("Text", "The right one");
  await gm.press("Take it down");
  await expect.poll(() => ada.view.handout).toBe(null);
  await gm.press("Handout");
  expect(await gm.page.getByLabel("Text", { exact: true }).inputValue()).toBe("The right one");
  const leaving = gm.page.waitForEvent("dialog");
  await gm.page.reload();
  expect((await leaving).type()).toBe("beforeunload");
});

test("a GM is told when a hazard's edit is dropped, and a second Enter sends no other half-written reply", async () => {
  const { screen: gm, keys, other: ada, passes } = await sitAs("gm");
  const hazard = { ...PLAIN_HAZARD, name: "Gust", when: "button", shape: { area: [10, 5, 12, 7] } };
  await (await Bot.join(passes.gm)).must({ type: "put-hazard", hazard });
  await keys.press("z");
  await gm.press(/^Gust/, gm.page.locator(".timeline"));
  const damage = gm.page.getByLabel("Damage", { exact: true });
  await gm.fill("Damage", "77");
  await damage.fill("8");
  // The first Escape drops only what is still being typed.
  await keys.press("Escape");
  expect(await damage.inputValue()).toBe("77");
  await keys.press("Escape");
  await gm.sees(".notices", "Your changes to Gust were not saved");

  for (const text of ["One?", "Two?", "Three?"]) await ada.must({ type: "ask-gm", actor: "ada", text });
  await gm.press("Inbox");
  const replies = gm.page.getByLabel("Your private reply");
  await replies.nth(0).fill("half a thou");
  await replies.nth(1).fill("No");
  await keys.press("Enter");
  await expect
    .poll(() => gm.page.locator(".question:focus-within").allTextContents())
    .toEqual([expect.stringMatching("Three")]);
  await keys.type("\nYes\n");
  await expect.poll(() => replies.count()).toBe(1);
  expect(await replies.inputValue()).toBe("half a thou");
});
