import { expect, test } from "vitest";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

test("a player builds and rests, earns and spends a favour, and follows the GM into another plane and a past", async () => {
  const { gm, links } = await tabletop.host();
  await gm.press("End fight");
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  await ana.press("Sheet");
  await ana.fill("Rigids", 20);
  await ana.press("Close the sheet");
  await ana.press("Build");
  await ana.drag([4, 7], [5, 7]);
  await ana.press("Start building");
  await ana.logs("Vex starts to build");
  await ana.press("Build");
  await ana.click([4, 7]);
  await ana.shoot("call-off");
  await ana.press("Call off the work");
  await ana.logs("takes back 6 rigids");
  await ana.press("Build");
  await ana.drag([4, 7], [5, 8]);
  await ana.sees(".estimate", "2 hours");
  await ana.shoot("build");
  await ana.press("Start building");

  await gm.press("Rest");
  await gm.press("Full rest");
  await gm.page.getByLabel(/^Another/).fill("Scavengers");
  await gm.press("Add");
  await gm.shoot("rest-dialog");
  await gm.press("Propose it");
  await ana.sees(".rest-card", "A full rest of 8 hours");
  await ana.shoot("rest-card");
  await gm.page.getByLabel("Roll for an encounter").click();
  await gm.press("Rest now");
  await ana.logs(/The Shelter is finished.*Vex regains 100%/);
  await gm.logs("on d1: Scavengers");

  await gm.press("The world");
  await gm.choose("A new", "Contact");
  await gm.page.getByLabel("Its name").fill("The harbourmaster");
  await gm.press("Add");
  await gm.page.locator(".tie summary").click();
  await gm.page.getByLabel("Players know of it").click();
  await gm.page.getByLabel("Because").fill("Cleared the dock");
  await gm.press("Record");
  await gm.sees(".tie", "Owes the party 1 favour");
  await gm.shoot("ties");
  await ana.press("The world");
  await ana.page.locator(".tie summary").click();
  await ana.page.getByLabel("What do you ask of them?").fill("A berth");
  await gm.page.getByLabel("Because").pressSequentially("Half a reas");
  await ana.press("Spend a favour");
  await ana.sees(".tie", "0 favours");
  await gm.sees(".tie", "0 favours");
  expect(await gm.page.getByLabel("Because").inputValue()).toBe("Half a reas");
  await ana.press("Close");

  await gm.press("Time travel");
  await gm.page.getByLabel("Name the new timeline").fill("Yesterday");
  await gm.shoot("time-travel");
  await gm.press("Fork");
  await gm.sees(".clock", "Yesterday");
  await gm.click([3, 9]);
  await ana.sees(".clock", "Yesterday");
  await ana.sees(".roster", /Vex.*Vex \(then\)/);
  await gm.press("The world");
  await gm.press("Time travel");
  expect(await gm.page.getByRole("dialog").getByLabel("Vex (then)").isChecked()).toBe(false);
  await gm.page.getByLabel("Name the new timeline").fill("Meanwhile");
  await gm.page.getByLabel("Or as it was on").pressSequentially("0102");
  await gm.press("Fork");
  await gm.sees("dialog [role=alert]", "Finish the date");
  await gm.shoot("half-a-date");
  await gm.press("Close");

  await gm.row("Warden").getByRole("button").click();
  await gm.press("Sheet");
  await gm.choose("Plane", "Ethereal");
  await expect.poll(() => ana.row("Warden").count()).toBe(0);
  await gm.sees(".legend", /ethereal.*Slight cold.*Low gravity/);
  await gm.shoot("plane");
});

test("on a phone, the building form and a proposed rest fit the screen and leave the map in view", async () => {
  const { gm, links } = await tabletop.host();
  await gm.press("End fight");
  const ana = await tabletop.join(links.player, "Ana", "Vex", PHONE);
  const fits = (selector) =>
    ana.page.locator(selector).evaluate((panel) => panel.scrollWidth <= panel.clientWidth && panel.clientHeight < 300);
  await ana.press("Build");
  await ana.drag([4, 7], [5, 8]);
  await ana.button("Start building").waitFor();
  await ana.shoot("phone-build");
  expect(await fits(".tool-options")).toBe(true);
  await ana.page.keyboard.press("Escape");

  await gm.press("Rest");
  await gm.press("Full rest");
  await gm.press("Propose it");
  await ana.sees(".rest-card", "A full rest");
  await ana.shoot("phone-rest");
  expect(await fits(".rest-card")).toBe(true);
});
