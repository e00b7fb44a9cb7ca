import { expect, test } from "vitest";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

/** Grid corners, in the terms of `Screen`, which aims at the middles of squares. */
const corner = (x, y) => [x - 0.5, y - 0.5];

async function pickUp(screen, tool) {
  await screen.press(tool);
  await screen.page.getByRole("region", { name: tool }).waitFor();
}

test("a GM builds and furnishes a room and moves it whole, and a player marks the map and reads a note", async () => {
  const { gm, links } = await tabletop.host("New table");
  await gm.page.setViewportSize({ width: 1366, height: 768 });
  const rail = gm.page.getByRole("toolbar", { name: "Tools" });
  await expect.poll(() => rail.evaluate((tools) => tools.scrollHeight - tools.clientHeight)).toBe(0);
  await gm.press("Show the whole map");
  await pickUp(gm, "Add creatures");
  await gm.press("Kestrel");
  await gm.click([14, 12]);
  await gm.press("Boarder");
  await gm.click([6, 6]);

  await pickUp(gm, "Walls and doors");
  for (const at of [corner(4, 4), corner(12, 4), corner(12, 10), corner(4, 10), corner(4, 4)]) await gm.click(at);
  for (const [kind, from, to] of [
    ["Door", corner(6, 10), corner(8, 10)],
    ["Window", corner(6, 4), corner(9, 4)],
    ["Low obstacle", corner(9, 6), corner(9, 9)],
    ["Secret door", corner(12, 6), corner(12, 8)],
  ]) {
    await gm.press(kind);
    await gm.drag(from, to);
    await gm.logs(`draws a ${kind.toLowerCase()}`);
  }
  await gm.press("Lock or unlock a door");
  await gm.click(corner(12, 7));
  await gm.logs("locks a secret door");
  await gm.shoot("editing-walls");
  await gm.press("Reveal a secret door");
  await gm.click(corner(12, 7));
  await gm.logs("turns a secret door into a door");

  await pickUp(gm, "Lights");
  await gm.click([10, 5]);
  await gm.logs("places a light");
  await gm.click([10, 5]);
  await gm.fill("Range in metres", 3);
  await gm.logs("changes a light");
  await gm.drag([10, 5], [20, 5]);
  await gm.logs(/changes a light.*changes a light/);
  await gm.page.keyboard.press("Control+z");
  await gm.logs("Undone by the GM: The GM changes a light");
  const range = gm.page.getByLabel("Range in metres");
  expect([await range.inputValue(), await range.evaluate((field) => field === document.activeElement)]).toEqual([
    "3",
    false,
  ]);
  await gm.shoot("editing-lights");

  await pickUp(gm, "Draw and mark");
  await gm.press("Label");
  await gm.click([7, 8]);
  await gm.page.getByLabel("Text").fill("Guard <room>");
  await gm.page.keyboard.press("Enter");
  await gm.logs("places a label");
  await gm.press("Pinned note");
  await gm.click([15, 11]);
  await gm.fill("Title", "Loose tile");
  await gm.page.getByLabel("Text").fill("A key lies under it.");
  await gm.page.keyboard.press("Escape");
  await gm.click([15, 11]);
  expect(await gm.page.getByLabel("Text").inputValue()).toBe("A key lies under it.");
  await gm.shoot("editing-note");
  await gm.press("Save");
  await gm.logs("places a hidden note");
  await gm.press("Cone");
  await gm.drag([17, 5], [22, 7]);
  await gm.logs("places a template");

  // Four walls, three of them cut in two, and what cut them; and the low obstacle.
  const room = "1 creature, 11 walls, 1 light and 1 mark";
  await pickUp(gm, "Select");
  await gm.drag([2, 2], [12.3, 10.3]);
  await gm.sees(".editing", room);
  await gm.drag([6, 6], [5, 8]);
  await gm.logs(`moves ${room}`);
  await gm.shoot("editing-selection");
  await gm.page.keyboard.press("Delete");
  await gm.logs(`removes ${room}`);
  await gm.press("Undo");
  await gm.sees(".editing", room);
  await gm.click([5, 8]);
  await gm.press("Duplicate");
  await gm.logs("duplicates 1 creature");
  await gm.page.keyboard.down("Shift");
  await gm.click([5, 8]);
  await gm.page.keyboard.up("Shift");
  await gm.sees(".editing", "2 creatures");
  await gm.click([15, 11]);
  await gm.page.getByLabel("Hide from players").click();

  const ana = await tabletop.join(links.player, "Ana", "Kestrel", PHONE);
  await ana.press("Show the whole map");
  await ana.tap([15, 11]);
  await ana.sees(".hover-card", "Loose tile. A key lies under it.");
  await ana.shoot("editing-phone-note");
  await pickUp(ana, "Draw and mark");
  await ana.drag([8, 16], [14, 18]);
  await ana.press("Circle");
  await ana.drag([20, 14], [23, 14]);
  await ana.shoot("editing-phone");
  await gm.drag([24, 19], [7, 13.5]);
  await gm.sees(".editing", "2 marks");
  await gm.shoot("editing-marks");
  await ana.press("Erase marks");
  await ana.press("Clear drawings and areas");
  await gm.sees(".editing", "Click a thing");
  await gm.press("Play");
  await gm.sees(".left-panel", "Boarder 2");
});
