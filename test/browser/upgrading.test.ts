import { expect, test } from "vitest";
import { useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });

/** From now on the page is served as another build would serve it: with another name for its first script. */
function upgradeFor({ page }) {
  return page.route(`${tabletop.server.origin}/`, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/html", body: html.replace(/index-[\w-]+\.js/, "index-newer.js") });
  });
}

async function restart() {
  await tabletop.server.kill();
  await tabletop.server.start();
}

test("after an upgrade a seat is asked to reload and a spectator's page does it, but a restart brings neither", async () => {
  const { gm, links } = await tabletop.host();
  const fan = await tabletop.open(links.spectator);
  await fan.ready();
  let loads = 0;
  fan.page.on("load", () => loads++);

  const checks = [gm, fan].map(({ page }) => page.waitForResponse(`${tabletop.server.origin}/`));
  await restart();
  await Promise.all(checks);
  await gm.press("End round");
  await fan.sees("body", "Round 2");
  expect([loads, await gm.page.getByText("has been upgraded").count()]).toEqual([0, 0]);

  await Promise.all([gm, fan].map(upgradeFor));
  await restart();
  await gm.sees(".notices", "The server has been upgraded.");
  await gm.shoot("upgraded");
  await expect.poll(() => loads).toBe(1);
  await fan.sees("body", "Round 2");
});

test("a dialog whose code does not come says so and closes, and the keys work again", async () => {
  const { gm } = await tabletop.host();
  await gm.page.route("**/assets/people-*.js", (route) => route.fulfill({ status: 404 }));
  await gm.press("People");
  await gm.sees("dialog", /That did not load.*Reload/);
  await gm.shoot("dialog-not-loaded");
  await gm.page.keyboard.press("Escape");
  await gm.page.keyboard.press("?");
  await gm.sees("dialog h2", /keys|keyboard/i);
});
