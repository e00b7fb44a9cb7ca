import { expect, test } from "vitest";
import { showsColour, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

const PING_YELLOW = [242, 185, 80];
const linkIn = (screen, name) => screen.page.getByRole("textbox", { name }).inputValue();

test("a paused table refuses a player's move, and takes it once the GM resumes", async () => {
  const { gm, links } = await tabletop.host();
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  await gm.press("Pause");
  await ana.sees(".round-status", /Paused/);
  await ana.click([2, 8]);
  await ana.sees("[role=alert]", "The table is paused");
  await ana.shoot("paused");
  await gm.press("Resume");
  await ana.sees(".round-status", "Anyone may act");
  expect(await ana.timePoints("Vex")).toBe("5 TP");
  await ana.click([3, 8]);
  await gm.logs("Vex moves 2 m");
});

test("a player's ping shows on that square of the GM's map, and so does a line dragged with the same tool", async () => {
  const { gm, links } = await tabletop.host();
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  // Drawn in software, a screenshot can take longer than a ping lasts, so the GM's clock is held still.
  await gm.page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await ana.press("Ping");
  await ana.click([3, 9]);
  await showsColour(gm, [3, 9], PING_YELLOW);
  await ana.press("Ping");
  await ana.drag([2, 10], [8, 10]);
  await showsColour(gm, [6, 10], PING_YELLOW);
  await gm.shoot("ping");
  expect(await gm.button("Look").count()).toBe(0);
});

test("a GM renames an enemy and undoes an override from its sheet, and a player reads one line for the run of edits", async () => {
  const { gm, links } = await tabletop.host();
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  await gm.play("Hound");
  await gm.row("Hound").getByRole("button").click();
  await gm.press("Rename");
  await gm.page.keyboard.type("Rex\n");
  await ana.sees(".roster", "Rex");
  await gm.shoot("rename");
  const hp = gm.page.getByLabel("HP", { exact: true });
  for (const value of ["100", "90"]) {
    await hp.fill(value);
    await hp.press("Enter");
    await gm.sees('[data-creature="Rex"]', `${value}/`);
  }
  await ana.logs(/played by Ana\.\s*The GM changes Rex\.\s*$/);
  await hp.press("Control+z");
  await gm.sees('[data-creature="Rex"]', "100/");
  expect(await hp.inputValue()).toBe("100");
  await ana.logs("Undone by the GM");
  await hp.fill("1o0");
  await hp.press("Enter");
  await gm.sees(".sheet .problem", "not a number");
  await hp.press("Control+z");
  await hp.fill("-1");
  await hp.press("Enter");
  await gm.sees('[data-creature="Rex"]', "99/");

  // Enter after a number key goes to the map, and not to the roster's row that was last clicked.
  await ana.row("Vex").getByRole("button").focus();
  await ana.page.keyboard.press("1");
  await ana.page.keyboard.press("Enter");
  await ana.sees(".hover-card", "To hit");
  expect(await ana.page.locator(".sheet").count()).toBe(0);
  await gm.press("Add creatures");
  await gm.press("Warden", gm.page.getByRole("region", { name: "Add creatures" }));
  await gm.sees(".chosen-design", /^\d+ HP · /);
  await gm.shoot("add-creatures");
});

test("a hidden creature reaches the players' roster when the GM brings it in as a reinforcement", async () => {
  const { gm, links } = await tabletop.host();
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  expect(await ana.page.content()).not.toMatch("Lurker");
  await gm.press("Reinforcements");
  await gm.page.getByRole("dialog").getByLabel("Lurker (hidden)").click();
  await gm.shoot("reinforcements");
  await gm.press("Bring in 1 creature");
  await ana.logs("Lurker joins the fight");
  await ana.sees(".roster", "Lurker");
});

test("a second GM can run the table, and a renewed link turns the old one away", async () => {
  const { gm, links } = await tabletop.host();
  await gm.press("Invite");
  await gm.press("Invite a second GM");
  await expect.poll(() => linkIn(gm, "GM link")).toMatch("#");
  await gm.press("Renew the Player link");
  await expect.poll(() => linkIn(gm, "Player link")).not.toBe(links.player);
  await gm.shoot("invite-renewed");

  const latecomer = await tabletop.open(links.player);
  await latecomer.sees("main", "It may have been renewed");
  expect(await latecomer.page.getByLabel("Your name").count()).toBe(0);
  await latecomer.shoot("old-link");

  const second = await tabletop.open(await linkIn(gm, "GM link"));
  await second.page.getByLabel("Your name").fill("Noor");
  await second.press("Join");
  await second.press("End fight");
  await gm.sees(".round-status", "No fight");

  // The first GM's dialog is still open, and must not go on offering a dead link.
  await second.press("Invite");
  await second.press("Renew the Spectator link");
  await expect.poll(() => linkIn(gm, "Spectator link")).not.toBe(links.spectator);
});

test("outside a fight a player sneaks, and drags their creature further than one move would take it", async () => {
  const { gm, links } = await tabletop.host();
  await gm.press("End fight");
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  await ana.press("More");
  await ana.press(/^Sneak/);
  await ana.logs("Vex starts to sneak");
  await ana.drag([5, 8], [19, 7]);
  await ana.logs(/Vex moves \d\d m/);
  await ana.shoot("sneaking");
});

test("under fog by hand players get what the GM reveals, and spectators what the GM chooses for them", async () => {
  const { gm, links } = await tabletop.host();
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  await gm.press("Fog and light");
  await gm.choose("Fog", "By hand");
  await expect.poll(() => ana.row("Hound").count()).toBe(0);
  await gm.drag([8, 7], [13, 11]);
  await ana.sees(".roster", "Hound");
  await ana.shoot("fog-by-hand");

  const spectator = await tabletop.open(links.spectator);
  await spectator.sees("body", "Hound");
  expect(await spectator.page.content()).not.toMatch("Warden");
  await gm.press("Spectators");
  await gm.choose("Spectators see", "All that is not hidden");
  await spectator.sees("body", "Warden");
  await spectator.shoot("spectator-sees-all");
  expect(await spectator.page.content()).not.toMatch("Lurker");
  expect(await ana.page.content()).not.toMatch("Warden");
});
