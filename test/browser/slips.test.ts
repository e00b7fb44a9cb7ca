import { afterEach, expect, test } from "vitest";
import { LIMITS } from "../../shared/model/limits.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { seatedTable } from "../support/table.ts";
import { LAPTOP, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });
afterEach(closeBots);

async function gmAtTable() {
  const creatures = [
    { id: "ada", name: "Ada", side: "party", at: [2, 2] },
    { id: "orc", name: "Orc", side: "enemies", at: [3, 2] },
  ];
  const { gm: pass } = await tabletop.server.seed(seatedTable(creatures, [], { settings: { fairShare: false } }));
  const gm = await tabletop.open(`${pass.origin}/gm/${pass.table}#${pass.key}`);
  await gm.ready();
  return { gm, keys: gm.page.keyboard, elsewhere: await Bot.join(pass) };
}

test("a key goes neither to a drop-down that was clicked, nor to a chat box that was left, nor on with a drag", async () => {
  const { gm, keys, elsewhere } = await gmAtTable();
  await keys.press("f");
  await gm.choose("Fog", "By sight");
  await gm.page.getByRole("combobox", { name: "Fog", exact: true }).click();
  await keys.press("Escape");
  await keys.press("o");
  await gm.page.getByRole("dialog").waitFor();
  await keys.press("Escape");
  await keys.press("Escape");

  await gm.hover([2, 2]);
  await gm.page.mouse.down();
  await gm.page.mouse.move(...(await gm.spot([6, 6])), { steps: 3 });
  await keys.press("Escape");
  await gm.page.mouse.up();

  await keys.type("/");
  await gm.page.getByLabel("Search commands").fill("roll d6");
  await keys.press("Enter");
  await gm.logs("d6");

  await elsewhere.must({ type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  await gm.page.locator("[data-prompt]").waitFor();
  await gm.page.locator(".chat-box input").focus();
  await keys.press("Escape");
  await keys.press("b");
  await gm.logs(/Ada blocks/i);
  expect([elsewhere.scene.fog, elsewhere.view.creatures.ada.at]).toEqual(["sight", [2, 2]]);
});

test("a library form outlasts Escape, keeps Ctrl+Z from the table, and asks before it saves over another design", async () => {
  const { gm, keys, elsewhere } = await gmAtTable();
  await elsewhere.must({ type: "place-creature", creature: "ada", at: [5, 5] });
  await gm.press("Library");
  await gm.press("New item");
  await gm.page.getByLabel("Weapon", { exact: true }).focus();
  await keys.press("Control+z");
  await gm.fill("Item name", "Slug pistol");
  await keys.press("Escape");
  await gm.press("Library");
  expect(await gm.page.getByLabel("Item name").inputValue()).toBe("Slug pistol");
  const [question] = await Promise.all([gm.page.waitForEvent("dialog"), gm.press("Save")]);
  expect(question.message()).toMatch("already has Slug pistol");
  await expect.poll(() => elsewhere.view.library.items.length).toBe(1);
  expect(elsewhere.view.creatures.ada.at).toEqual([5, 5]);
});

test("a hazard's form outlasts Escape, and one that repeats runs on through Fire now, an edit and a drag", async () => {
  const { gm, keys, elsewhere } = await gmAtTable();
  const running = () => elsewhere.scene.hazards.map(({ damage, fired, dueAt }) => [damage, fired, dueAt !== null]);
  await keys.press("z");
  await gm.press("Own hazard");
  await gm.click([6, 6]);
  await gm.choose("When", "Every N rounds");
  await gm.fill("Damage", 10);
  await keys.press("Escape");
  await gm.press("Own hazard");
  await gm.click([6, 6]);
  await gm.press("Fire now");
  await expect.poll(running).toEqual([[10, 1, true]]);

  await gm.drag([6, 6], [7, 7]);
  await gm.logs("is moved, and runs on");
  await gm.click([7, 7]);
  await gm.fill("Damage", 5);
  await gm.shoot("hazard-running");
  await gm.press("Save");
  await expect.poll(running).toEqual([[5, 1, true]]);
});

test("a sheet adjusts a pool by a signed number, and loses no text to a refusal, another writer or a hidden tab", async () => {
  const { gm, keys, elsewhere } = await gmAtTable();
  await gm.play("Ada");
  await gm.press("Sheet");
  for (const typed of ["-40", "+15"]) {
    await gm.fill("HP", typed);
    await expect.poll(() => gm.page.getByLabel("HP", { exact: true }).inputValue()).toMatch(/^2/);
  }
  await gm.page.getByLabel(/^Notes/).fill("Mine");
  await elsewhere.must({ type: "edit-creature", creature: "ada", set: { notes: "Theirs", sp: 7 } });
  await expect.poll(() => gm.page.getByLabel("SP", { exact: true }).inputValue()).toBe("7");
  await keys.press("Tab");
  await expect.poll(() => elsewhere.view.creatures.ada).toMatchObject({ hp: 275, notes: "Mine\nTheirs" });

  await gm.page.getByLabel(/^Notes/).fill("Typed as the phone rang");
  await gm.takeABreath();
  await gm.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Reflect.deleteProperty(document, "hidden");
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(() => elsewhere.view.creatures.ada.notes).toBe("Typed as the phone rang");

  await elsewhere.must({ type: "edit-creature", creature: "ada", set: { notes: "x".repeat(LIMITS.notes - 2) } });
  await expect.poll(() => gm.page.getByLabel(/^Notes/).inputValue()).toMatch("xx");
  await gm.page.getByLabel(/^Notes/).fill("Too much to join");
  await elsewhere.must({ type: "edit-creature", creature: "ada", set: { notes: "y".repeat(LIMITS.notes), sp: 8 } });
  await expect.poll(() => gm.page.getByLabel("SP", { exact: true }).inputValue()).toBe("8");
  await gm.press("Close the sheet");
  await gm.sees(".notices", "Notes");
  await gm.press("Sheet");
  await gm.sees(".field", "Not saved");
  await gm.shoot("not-saved");
  expect(await gm.page.getByLabel(/^Notes/).inputValue()).toBe("Too much to join");
  await gm.press("Discard");
  expect(await gm.page.getByLabel(/^Notes/).inputValue()).toMatch("yy");
});

test("a contact that is rewritten and revealed in one go shows its new text, and a double click rules once", async () => {
  const { gm, elsewhere } = await gmAtTable();
  await elsewhere.must({ type: "put-tie", kind: "contact", name: "Mara", about: "A traitor", revealed: false });
  await gm.press("The world");
  await gm.page.getByText("Mara", { exact: true }).click();
  await gm.page.getByLabel("About it").fill("A trader");
  await gm.page.getByLabel("Players know of it").click();
  const ties = () => Object.values(elsewhere.view.world.ties);
  await expect.poll(ties).toMatchObject([{ about: "A trader", revealed: true }]);
  await gm.page.setViewportSize({ width: 390, height: 844 });
  await gm.shoot("contact-narrow");
  await gm.page.setViewportSize(LAPTOP.viewport);
  await gm.press("Close");

  await gm.play("Ada");
  await gm.press("Checks and effects");
  await gm.fill("Damage", 10);
  await gm.button("Apply").dblclick();
  await gm.logs("takes 10 damage");
  await elsewhere.must({ type: "chat", text: "Done" });
  expect(elsewhere.view.creatures.ada).toMatchObject({ hp: 290, at: [2, 2] });
});

test("an item that is made into a gun starts loaded, and a later edit does not reload it", async () => {
  const { gm, elsewhere } = await gmAtTable();
  const gun = () => elsewhere.view.creatures.ada.items.at(-1);
  await gm.play("Ada");
  await gm.press("Sheet");
  await gm.choose("Add an item", "Something of your own");
  await gm.page.locator("summary", { hasText: "Something of your own" }).click();
  const form = gm.page.locator("details[open]");
  await form.getByLabel("Weapon", { exact: true }).click();
  await gm.fill("Capacity", 6, form);
  await expect.poll(() => gun().loaded).toBe(6);
  await gm.fill("Loaded", 2, form);
  await expect.poll(() => gun().loaded).toBe(2);
  await gm.fill("Capacity", 8, form);
  await expect.poll(() => [gun().weapon.capacity, gun().loaded]).toEqual([8, 2]);
});
