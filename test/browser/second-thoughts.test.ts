import { afterEach, expect, onTestFinished, test } from "vitest";
import { Bot, closeBots } from "../support/bot.ts";
import { wireTap } from "../support/wire-tap.ts";
import { LAPTOP, PHONE, useTabletop } from "./screen.ts";

const tabletop = useTabletop({ webgl: false });
afterEach(closeBots);

async function sit({ pass: { table, key } }, path, device = LAPTOP, origin = tabletop.server.origin) {
  const screen = await tabletop.open(`${origin}/${path}/${table}#${key}`, device);
  await screen.ready();
  return screen;
}

/** The pause lets the table answer the first click, as it does between a hand's two. */
const UNHURRIED = { delay: 60 };

test("a double click pings, gives an order, follows a suggestion or starts a forecast, and does nothing more", async () => {
  const host = await Bot.host(tabletop.server.origin);
  const enemies = Object.values(host.view.creatures).filter(({ side, inFight }) => side === "enemies" && inFight);
  await host.must({ type: "set-autopilot", creatures: enemies.map(({ id }) => id), mode: "suggests" });
  const gm = await sit(host, "gm");
  const doubleClick = async (square) => {
    await gm.takeABreath();
    await gm.page.mouse.dblclick(...(await gm.spot(square)), UNHURRIED);
  };
  await gm.play("Oda");
  await gm.press("Ping");
  await doubleClick([3, 9]);
  await expect.poll(() => host.pings.length).toBe(1);

  await gm.button("Autopilot").first().click();
  await gm.button("Forecast the fight").dblclick({ position: { x: 20, y: 10 } });
  await gm.sees(".forecast", "of 200");
  await gm.press("Cancel");
  await gm.press("Move to…", gm.page.getByRole("dialog").getByRole("region", { name: "Enemies" }));
  await doubleClick([3, 9]);
  await gm.play("Warden");
  await gm.button("Do it").dblclick(UNHURRIED);
  await gm.logs("Warden moves");
  await gm.takeABreath();
  expect(host.scene.fight.actions).toBe(1);
  expect(host.named("Oda").tp).toBe(5);
});

test("a journey is saved without being begun, keeps two quick edits, and asks before it throws away what was prepared", async () => {
  const host = await Bot.host(tabletop.server.origin);
  await host.must({ type: "end-fight" });
  const tap = await wireTap(tabletop.server.port);
  onTestFinished(tap.close);
  const gm = await sit(host, "gm", LAPTOP, tap.origin);
  const leg = (number) => gm.page.getByRole("listitem", { name: `Leg ${number}` });
  await gm.press("Scenes");
  await gm.press("Plan a journey overland");
  await gm.choose("Air", "Breathable");
  await gm.choose("Leg 1: biome", "Coast");
  for (let added = 0; added < 3; added++) await gm.press("Add a leg");
  await gm.button("Save the journey").dblclick(UNHURRIED);
  await gm.button("Travel leg 1").waitFor();
  await gm.sees(".legs", "Metal gear that is not in a pack loses about 15 HP");
  const road = await Bot.join(host.pass, { scene: host.view.sceneList.at(-1).id });
  const distances = () => road.scene.trek.legs.map(({ km }) => km);

  await gm.button("Remove leg 2").dblclick(UNHURRIED);
  await expect.poll(() => gm.page.locator(".legs[aria-busy=false] > li").count()).toBe(3);
  tap.lagMs = 300;
  await leg(2).getByLabel("Kilometres").fill("9 km");
  await gm.press("Add a leg");
  await expect.poll(distances).toEqual([12, 9, 12, 12]);
  await leg(4).waitFor();
  tap.lagMs = 0;
  await leg(1).getByLabel("Kilometres").fill("150");
  await gm.press("Travel leg 1");
  await gm.sees("dialog [role=alert]", "Check Kilometres first. 150 is not from 1 to 100.");
  await gm.shoot("too-far");

  await road.must({ type: "add-creature", at: [2, 2], sheet: { name: "Bandit" } });
  await gm.sees(".roster", "Bandit");
  const asked = [];
  gm.page.removeAllListeners("dialog").on("dialog", (question) => asked.push(question.message()) && question.dismiss());
  await gm.takeABreath();
  await gm.press("Travel leg 1");
  await expect.poll(() => asked).toEqual([expect.stringContaining("Bandit will be gone")]);
  expect([road.scene.trek.done, distances()]).toEqual([0, [12, 9, 12, 12]]);
});

test("on a phone, a building's form outlasts a new floor and a typo, and a player is told that the autopilot has their character", async () => {
  const host = await Bot.host(tabletop.server.origin);
  const vex = host.named("Vex");
  const ana = await sit(await host.seatPlayer("Ana", "Vex"), "play", PHONE);
  await host.must({ type: "pause", paused: true });
  await host.must({ type: "set-autopilot", creatures: [vex.id], mode: "acts" });
  await ana.sees(".guidance", "The autopilot is playing Vex");
  await ana.shoot("piloted");
  await host.must({ type: "end-fight" });
  await host.must({ type: "pause", paused: false });
  await host.must({ type: "edit-creature", creature: vex.id, set: { materials: { ...vex.materials, rigids: 30 } } });

  await ana.press("Build");
  await ana.drag([4, 7], [5, 7]);
  await ana.fill("Name", "Field hospital");
  await ana.fill("Kilograms", 20);
  await ana.drag([4, 7], [5, 8]);
  const kilograms = ana.page.getByLabel("Kilograms");
  expect(await kilograms.inputValue()).toBe("20");
  await ana.fill("Kilograms", "2o");
  await ana.press("Start building");
  await ana.sees(".notices", "Check Kilograms first");
  await ana.takeABreath();
  await kilograms.fill("25");
  await ana.shoot("mended-typo");
  await ana.button("Start building").tap();
  await expect.poll(() => Object.values(host.scene.buildings)).toMatchObject([{ name: "Field hospital" }]);
  expect(host.named("Vex").materials.rigids).toBe(5);
});

test("a browser keeps its seat when a second tab joins or another seat's link is declined, and a player swaps characters", async () => {
  const host = await Bot.host(tabletop.server.origin);
  const { origin, table, key } = await host.link("player");
  const invite = `${origin}/play/${table}#${key}`;
  const ana = await tabletop.open(invite);
  const tab = await ana.page.context().newPage();
  await tab.goto(invite);
  await tab.getByLabel("Your name").fill("Ana B");
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.press("Join");
  await ana.press(/^Vex/, ana.page.getByRole("dialog"));
  await tab.getByRole("button", { name: "Join" }).click();
  await tab.locator(".actor", { hasText: "Vex" }).waitFor();

  const bo = await host.seatPlayer("Bo", "Oda");
  await tab.goto("about:blank");
  const asked = tab.waitForEvent("dialog");
  await tab.goto(`${origin}/play/${table}#${bo.pass.key}`, { waitUntil: "commit" });
  await (await asked).dismiss();
  await tab.locator(".actor", { hasText: "Vex" }).waitFor();
  await tab.close();

  await ana.press("People");
  await ana.press("Pick another character");
  await ana.shoot("swap");
  await ana.press(/^Bram/, ana.page.getByRole("dialog"));
  await ana.sees(".actor", "Bram");
  const played = () => Object.values(host.view.seats).map(({ name, creatures }) => `${name} ${creatures.length}`);
  await expect.poll(() => played().sort()).toEqual(["Ana 1", "Bo 1", "GM 0"]);
});
