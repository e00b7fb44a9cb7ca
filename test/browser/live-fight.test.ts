import { expect, test } from "vitest";
import { PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop();

test("a GM, two players and a spectator fight the sample through the page, and a crash loses nothing", async () => {
  const { gm, links } = await tabletop.host();
  const ana = await tabletop.join(links.player, "Ana", "Kestrel");
  const ben = await tabletop.join(links.player, "Ben", "Bram", PHONE);
  const fan = await tabletop.open(links.spectator);
  await fan.ready();
  const everyone = [gm, ana, ben, fan];

  // Several pages drawing in software can be slower than any player, so the countdowns are made long.
  await gm.press("Table settings");
  await gm.fill("Prompt countdown (s)", 120);
  await gm.fill("Wait timer (s)", 120);
  await gm.shoot("settings");
  await gm.press("Close");

  // The boarder closes in, and Kestrel backs out of its pike's reach.
  await gm.play("Boarder");
  await gm.click([9, 10]);
  await ana.logs("Boarder moves 3 m");
  await ana.hover([3, 9]);
  await ana.sees(".hover-card", /Move 4 m.*1 TP.*Provokes Boarder/);
  await ana.shoot("player-preview");
  await ana.click([3, 9]);

  await gm.sees(".prompts .mine", "Kestrel is exposed by leaving reach. Does Boarder strike?");
  expect(await gm.page.title()).toMatch("React");
  await ana.sees(".prompts .others", "Waiting for the GM");
  await gm.shoot("gm-prompt");
  await gm.page.keyboard.press("s");
  await ana.sees(".prompts .mine", /Boarder attacks Kestrel.*An exposed attack cannot be dodged/);
  for (const screen of [gm, ben, fan]) await screen.sees(".prompts .others", "Waiting for Ana");
  await ana.shoot("player-prompt");
  await ben.shoot("phone-waiting");
  await gm.shoot("gm-waiting");
  await fan.shoot("spectator");

  // The server dies in mid-prompt. Everyone is told, and comes back to the same question.
  const prompt = await ana.page.locator("[data-prompt]").getAttribute("data-prompt");
  await tabletop.server.kill("SIGKILL");
  for (const screen of everyone) await screen.sees(".notices", "You are offline");
  await ana.shoot("offline");
  expect(await ana.page.locator(".prompts [role=timer], .prompts .answer[aria-disabled=false]").count()).toBe(0);
  await tabletop.server.start();
  for (const screen of everyone) await screen.sees(".notices > :not(.hint)", /^$/);
  expect(await ana.page.locator(".mine [data-prompt]").getAttribute("data-prompt")).toBe(prompt);

  await ana.press(/Block/);
  for (const screen of everyone)
    await screen.logs(/Attack \d+= \d+ d100 \+ 15 Muscle.*Kestrel blocks.*Kestrel takes \d+ damage/);
  expect(await fan.timePoints("Kestrel")).toBe("3.5 TP");
  expect(await fan.timePoints("Boarder")).toBe("3 TP");

  // The GM cuts the gravity in the dock, and a step there costs three times as much.
  await gm.press("Paint");
  await gm.press("Zero gravity", gm.page.getByRole("region", { name: "Paint" }));
  await gm.press("Rectangle");
  await gm.drag([5, 7], [7, 11]);
  await fan.logs("The GM paints zero gravity on 15 squares");
  await gm.shoot("gm-paint");
  await gm.press("Play");

  // On a phone, one tap previews and the second confirms.
  await ben.tap([6, 9]);
  await ben.sees(".hover-card", /Move 1 m.*3 TP.*Gravity makes it ×3/);
  await ben.shoot("phone-preview");
  expect(await fan.timePoints("Bram")).toBe("5 TP");
  await ben.tap([6, 9]);
  await gm.sees(".prompts .mine", "Bram is exposed");
  await gm.page.keyboard.press("s");
  await ben.sees(".prompts .mine", "Boarder attacks Bram");
  await ben.shoot("phone-prompt");
  await ben.button(/Absorb/).tap();
  await fan.logs(/Bram takes \d+ damage/);
  expect(await fan.timePoints("Bram")).toBe("2 TP");
  expect(await ben.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  // Once everyone has passed, the next round refills every TP.
  await ana.press("Pass");
  await ben.button("Pass").tap();
  await gm.press(/^Pass side/);
  await gm.play("Vex");
  await gm.press(/^Pass side/);
  for (const screen of everyone) await screen.sees(".round-status", /Round 2.*0\/10/);
  expect(await fan.timePoints("Bram")).toBe("5 TP");

  await gm.hover([9, 8]);
  await gm.sees(".hover-card", /Slug pistol.*To hit100%.*Damage57–155/);
  await gm.shoot("gm");

  expect(await gm.row("Lurker").count()).toBe(1);
  for (const screen of [ana, ben, fan]) expect(await screen.page.content()).not.toMatch("Lurker");
  // A spectator's only box is the gallery's own chat, behind its tab.
  expect(await fan.page.locator(".action-bar, .chat-box:visible").count()).toBe(0);
});
