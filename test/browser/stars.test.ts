import { expect, onTestFinished, test } from "vitest";
import { opensOntoVacuum } from "../../shared/actions/utility/door.ts";
import { shifted, squaresApart } from "../../shared/board/shapes.ts";
import { squareAt } from "../../shared/board/squares.ts";
import { isDoor } from "../../shared/model/scene.ts";
import { doorWitnesses } from "../../shared/sight/apparent-walls.ts";
import { Bot, closeBots, until } from "../support/bot.ts";
import { ada, bo } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { useTabletop } from "./screen.ts";

const tabletop = useTabletop();

// The seed's star, its homely world, and a planet on the far side.
const [SEED, STAR, WORLD, OPPOSITE] = ["willow", "Lorys", "Valara", "Dreum"];

/** On its dot, or so many pixels aside. */
async function clickBody({ page }, name, [dx, dy] = [0, 0]) {
  const spots = async () => JSON.parse((await page.locator("canvas").getAttribute("data-bodies")) ?? "{}");
  await expect.poll(spots).toHaveProperty([name]);
  const [x, y] = (await spots())[name];
  await page.mouse.click(x + dx, y + dy);
}

test("a GM generates a system unseen, takes the party across it, and lands on a low-gravity world, to forage, build, rest through a storm and fight", async () => {
  const { gm, links } = await tabletop.host();
  await gm.press("End fight");
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  await gm.press("Scenes");
  await gm.page.getByLabel("A seed, or none for a surprise").fill(SEED);
  await gm.press("Generate");
  await gm.sees(".notices", `Only GMs can see ${STAR} system`);
  expect(await ana.page.content()).not.toMatch(STAR);

  const endOfItsName = [14, 25];
  await clickBody(gm, OPPOSITE, endOfItsName);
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
  await ana.page.keyboard.press("Escape");
  await ana.sees(".line-of-fire", /^$/);

  await gm.press("Land here");
  await Promise.all([gm.ready(), ana.ready()]);
  await ana.sees(".legend", "Low gravity");
  await ana.sees(".roster", "Vex");
  await ana.shoot("landed");

  // Each landing has a map of its own, so a spectator's client is asked where things are.
  const { pathname, hash } = new URL(links.spectator);
  const scout = await Bot.join({
    origin: tabletop.server.origin,
    table: pathname.split("/").at(-1),
    key: hash.slice(1),
  });
  onTestFinished(closeBots);
  const nodes = Object.values(scout.scene.nodes).map(({ at }) => at);
  const [node] = nodes.sort((a, b) => squaresApart(a, scout.named("Vex").at) - squaresApart(b, scout.named("Vex").at));
  const spot = shifted(node, [-1, 0]);
  await ana.press("Show the whole map");
  await ana.click(spot);
  await ana.logs("Vex moves");
  await ana.press("Sheet");
  await ana.fill("Forage", 100);
  await ana.fill("Rigids", 8);
  await ana.press("Close the sheet");
  await ana.press("More");
  await ana.page.locator("[data-action=forage] .ways button").first().click();
  await ana.logs("Vex gathers");
  await ana.press("Build");
  await ana.drag(shifted(spot, [-1, 0]), shifted(spot, [0, 1]));
  await ana.press("Start building");
  await gm.sees(".clock", "Storm");
  await gm.press("Hazards and zones");
  await gm.choose("Weather", "Overcast");
  await gm.press("+1 h");
  await gm.press("+1 h");
  await ana.logs("The Shelter is finished");
  await gm.choose("Weather", "Storm");
  await gm.press("Rest");
  await gm.press("Full rest");
  await gm.press("Propose it");
  await ana.sees(".rest-card", /VexShelter/);
  await ana.shoot("camp");
  await gm.press("Rest now");
  await ana.logs("Vex regains 100%");
  await gm.press("Start fight");
  await gm.press(/^Start with/);
  await ana.sees(".round-status", "Round 1");
});

test("a journey's legs set its time and weather, and players learn of each only as they travel it", async () => {
  const { gm, links } = await tabletop.host();
  await gm.press("End fight");
  const ana = await tabletop.join(links.player, "Ana", "Vex");
  await gm.press("Scenes");
  await gm.shoot("scenes");
  await gm.press("Plan a journey overland");
  await gm.choose("Air", "Breathable");
  await gm.choose("Gravity", "Normal");
  await gm.press("Add a leg");
  const second = gm.page.getByRole("listitem", { name: "Leg 2" });
  await gm.choose("Leg 2: biome", "Swamp", second);
  await gm.choose("Weather", "Rain", second);
  await gm.page.keyboard.press("Escape");
  await gm.press("Scenes");
  await gm.press("Plan a journey overland");
  await second.getByText("Encounter table").click();
  await gm.shoot("journey-plan");
  await gm.press("Save the journey");
  await gm.press("Travel leg 1");
  await ana.logs("Leg 1: 12 km of grassland takes 3 h");
  await ana.sees(".clock", "3 h 00");
  await ana.press("Journey");
  await ana.sees("dialog", "The way ahead is unknown");
  expect(await ana.page.content()).not.toMatch(/swamp/i);
  await ana.shoot("journey-player");
  await ana.press("Close");
  await gm.press("Journey");
  await gm.press("Travel leg 2");
  await ana.logs("Leg 2: 12 km of swamp");
  await ana.sees(".clock", "Rain");
  await ana.shoot("journey-end");
});

test("the ship's deck has an action bar outside a fight, a double click lands once, and a door onto vacuum asks first", async () => {
  const party = { side: "party" };
  const hurt = { ...party, name: "Bo", conditions: [{ name: "gashed", amount: 1 }] };
  const table = seatedTable([ada([1, 1], { ...party, name: "Ada" }), bo([2, 1], party)], []);
  const passes = await tabletop.server.seed(table);
  onTestFinished(closeBots);
  const planner = await Bot.join(passes.gm);
  await planner.must({ type: "end-fight" });
  await planner.must({ type: "add-system", seed: SEED });
  const aboard = await Bot.join(passes.gm, { scene: planner.view.sceneList.at(-1).id });
  const body = aboard.scene.system.bodies.find(({ name }) => name === WORLD).id;
  await aboard.must({ type: "voyage", body });
  await aboard.must({ type: "edit-creature", creature: "bo", set: hurt });

  const gm = await tabletop.open(`${passes.gm.origin}/gm/${passes.gm.table}#${passes.gm.key}`);
  await gm.sees(".aboard", /Bo.*gashed/i);
  await aboard.must({ type: "add-creature", at: [2, 2], sheet: { name: "Stowaway", hidden: true } });
  await gm.sees(".aboard", /Stowaway enemies\s*hidden/);
  await gm.shoot("aboard");
  await gm.press("Show the deck");
  await gm.play("Ada");
  await gm.sees(".actor", "Ada");
  await gm.shoot("deck");
  await gm.press("Show the system");
  await aboard.must({ type: "edit-creature", creature: "bo", set: { conditions: [] } });
  await clickBody(gm, WORLD);
  await gm.choose("Landing site", "Open space");
  await gm.button("Land here").dblclick();
  await gm.ready();
  expect(aboard.scene.system.landings).toHaveLength(1);

  await until(() => planner.view.creatures.ada && !planner.scene.system);
  const [id, door] = Object.entries(planner.scene.walls).find(
    ([, wall]) => opensOntoVacuum(planner.scene, wall) && isDoor(wall),
  );
  const inside = doorWitnesses(door).find((at) => squareAt(planner.scene, at).air === "breathable");
  await planner.send({ type: "place-creature", creature: "ada", at: inside });
  const asked = [];
  gm.page.removeAllListeners("dialog").on("dialog", (question) => asked.push(question.message()) && question.dismiss());
  await gm.play("Ada");
  await gm.press(/^Open .* door/);
  await expect
    .poll(() => asked)
    .toEqual([expect.stringMatching(/^There is vacuum on one side.* Ada and Bo .*Open it\?$/)]);
  expect(planner.scene.walls[id].open).toBe(false);
});
