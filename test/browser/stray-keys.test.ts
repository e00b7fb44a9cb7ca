import { afterEach, expect, test } from "vitest";
import { Bot, closeBots } from "../support/bot.ts";
import { seatedTable } from "../support/table.ts";
import { useTabletop } from "./screen.ts";

const tabletop = useTabletop();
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
  await gm.page.getByRole("combobox", { name: "Fog", exact: true }).dispatchEvent("pointerdown");
  await gm.page.getByRole("combobox", { name: "Fog", exact: true }).focus();
  await gm.choose("Fog", "By sight");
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
  await gm.page.getByLabel("Item name").fill("Slug pistol");
  await keys.press("Escape");
  await gm.press("Library");
  expect(await gm.page.getByLabel("Item name").inputValue()).toBe("Slug pistol");
  const [question] = await Promise.all([gm.page.waitForEvent("dialog"), gm.press("Save")]);
  expect(question.message()).toMatch("already has Slug pistol");
  await expect.poll(() => elsewhere.view.library.items.length).toBe(1);
  expect(elsewhere.view.creatures.ada.at).toEqual([5, 5]);
});
