import { expect, test } from "vitest";
import { useTabletop } from "./screen.ts";

const tabletop = useTabletop();

// The seed's star, its homely world, and a planet on the far side.
const [SEED, STAR, WORLD, OPPOSITE] = ["willow", "Lorys", "Valara", "Dreum"];

async function clickBody({ page }, name) {
  const spots = async () => JSON.parse((await page.locator("canvas").getAttribute("data-bodies")) ?? "{}");
  await expect.poll(spots).toHaveProperty([name]);
  await page.mouse.click(...(await spots())[name]);
}

test("a GM generates a system unseen, takes the party across it, and lands on a low-gravity world", async () => {
  const { gm, links } = await tabletop.host();
  await gm.press("End fight");
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  await gm.press("Scenes");
  await gm.page.getByLabel("A seed, or none for a surprise").fill(SEED);
  await gm.press("Generate");
  await gm.sees(".notices", `Only GMs can see ${STAR} system`);
  expect(await ana.page.content()).not.toMatch(STAR);

  await clickBody(gm, OPPOSITE);
  await gm.press("Jump here (30 min)");
  await ana.sees(".system-panel", OPPOSITE);
  await ana.sees(".clock", "0 h 30");
  expect(await ana.page.content()).not.toMatch(WORLD);

  await clickBody(gm, WORLD);
  await gm.sees(".body-card", /GravityLow.*AirBreathable/);
  await gm.shoot("system");
  await gm.press(/^Travel here/);
  await ana.logs(`The party flies to ${WORLD}`);
  await ana.press("Line of fire");
  await clickBody(ana, WORLD);
  await clickBody(ana, OPPOSITE);
  await ana.sees(".line-of-fire", `toward ${STAR}`);
  await ana.shoot("line-of-fire");

  await gm.press("Land here");
  await Promise.all([gm.ready(), ana.ready()]);
  await ana.sees(".legend", "Low gravity");
  await ana.sees(".roster", "Vex");
  await ana.shoot("landed");
});
