import { expect, test } from "vitest";
import { LAPTOP, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

test("a visitor alone plays a sample fight against the autopilot, to its end", async () => {
  const visitor = await tabletop.open(tabletop.server.origin, {
    viewport: { width: 1100, height: 700 },
    reducedMotion: "reduce",
  });
  const { page } = visitor;
  // The same request, for a table that does not dawdle.
  await page.route("**/api/tables", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), settings: { autopilotPace: 100 } } }),
  );
  await visitor.shoot("solo-home");
  await visitor.press("Play against the autopilot");
  await visitor.press(/^Vex/, page.getByRole("dialog"));
  await visitor.ready();
  await visitor.shoot("solo");
  expect(await page.locator(".notices").textContent()).not.toMatch("GM is offline");
  await visitor.click([5, 3]);

  const ending = page.getByRole("region", { name: "How it ended" });
  const answer = page.getByRole("region", { name: "Your reaction" }).getByRole("button").last();
  const pass = visitor.button("Pass").and(page.locator(":enabled"));
  while (!(await ending.isVisible())) {
    await ending.or(answer).or(pass).first().waitFor({ timeout: 60_000 });
    // The fight may move on between seeing a button and pressing it.
    for (const button of [answer, pass])
      if (await button.isVisible()) await button.click({ timeout: 2000 }).catch(() => {});
  }
  await visitor.sees(".ending h2", /Victory|Defeat|A draw/);
  await visitor.logs(/Vex moves.*The fight is over/s);
  await visitor.shoot("solo-ending");
}, 180_000);

test("a visitor watches it play both sides, then steps in as the GM to take advice, give orders and forecast", async () => {
  const gm = await tabletop.open(tabletop.server.origin, { ...LAPTOP, reducedMotion: "reduce" });
  await gm.press("Watch it play both sides");
  await gm.sees(".dock", /moves|attacks|shoots|throws|uses/);
  await gm.shoot("show");
  await gm.press("Pause");
  await gm.sees(".notices", "paused");
  await gm.page.getByRole("link", { name: "Take over as the GM" }).click();

  await gm.button("Autopilot").first().click();
  const side = (name) => gm.page.getByRole("dialog").getByRole("region", { name });
  await gm.choose("Autopilot", "Off", side("Party"));
  await gm.choose("Autopilot", "Only suggests", side("Enemies"));
  await gm.press("Forecast the fight");
  await gm.sees(".forecast", /[1-9]\d* of 200/);
  await gm.press("Cancel");
  await gm.press("Forecast the fight");
  await gm.page.getByRole("table", { name: "Chance to win" }).waitFor({ timeout: 90_000 });
  await gm.sees(".forecast", /measures autopilot play.*Party\d+% ± \d+.*round.*Chance to drop.*Tor\d+%/);
  await gm.shoot("forecast");

  await gm.press("Move to…", side("Enemies"));
  await gm.press("Show the whole map");
  await gm.click([18, 5]);
  await gm.sees('[data-creature="Seer"]', "suggests, moving");
  await gm.press(/^Resume/);
  // The pause may have caught an attack half-way.
  while (await gm.page.locator(".prompts").isVisible())
    await gm.page.keyboard.press("a").then(() => gm.page.keyboard.press("p", { delay: 200 }));
  await gm.play("Seer");
  await gm.sees(".advice", /Seer moves \d+ m: it was ordered there/);
  await gm.shoot("suggestion");
  await gm.press("Do it");
  await gm.logs(/Seer moves/);

  const show = await tabletop.open(gm.page.url().replace(/(#|$)/, "?show$1"), {
    storageState: await gm.page.context().storageState(),
  });
  await show.ready();
  await gm.press("End fight");
  await show.press("See the summary");
  await show.sees("dialog[open]", /Seer/);
}, 180_000);
