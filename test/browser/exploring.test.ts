import { expect, onTestFinished, test } from "vitest";
import { Bot, closeBots } from "../support/bot.ts";
import { ada, bo } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { LAPTOP, PHONE, showsColour, useTabletop } from "./screen.ts";

const tabletop = useTabletop();

/** Ada stands in a room whose walls all run through the middles of squares, with a door to the north-east. */
async function diamondRoom(device) {
  const passes = await tabletop.server.seed(seatedTable([ada([8, 6], { side: "party", name: "Ada" })], ["ada"]));
  onTestFinished(closeBots);
  const gm = await Bot.join(passes.gm);
  await gm.must({ type: "end-fight" });
  const corners = [
    [8, 0],
    [14, 6],
    [8, 12],
    [2, 6],
  ];
  for (const [index, from] of corners.entries())
    await gm.must({ type: "add-wall", from, to: corners[(index + 1) % 4] });
  await gm.must({ type: "add-wall", from: [10, 2], to: [12, 4], kind: "door" });
  const { origin, table, key } = passes.ada;
  return { gm, player: await tabletop.open(`${origin}/play/${table}#${key}`, device) };
}

test("fog leaves the whole of a diagonal door in view", async () => {
  const { gm, player } = await diamondRoom(LAPTOP);
  await gm.must({ type: "set-scene", fog: "sight" });
  await player.logs("Each side now sees");
  await player.shoot("diagonal-walls");
  await showsColour(player, [10, 2], [0xf2, 0xb9, 0x50]);
});

test("a click just past a closed door walks up to it, and another opens it", async () => {
  const { player } = await diamondRoom(LAPTOP);
  await player.hover([11, 3]);
  await player.sees(".hover-card", "As far as the closed door");
  await player.click([11, 3]);
  await player.logs("Ada moves");
  await player.click([11, 3]);
  await player.logs("Ada opens a door");
});

test("the near half of a door counts as the door, and fog does not send the walk round it", async () => {
  const { gm, player } = await diamondRoom(LAPTOP);
  await gm.must({ type: "add-wall", from: [5, 8], to: [11, 8], kind: "door" });
  await gm.must({ type: "set-scene", fog: "sight" });
  await player.logs("Each side now sees");
  for (const line of ["Ada moves 1 m", "Ada opens a door"]) {
    await player.click([8, 7.44]);
    await player.logs(line);
  }
});

test("the camera goes after a player's creature when it leaves the screen", async () => {
  const { gm, player } = await diamondRoom(PHONE);
  await player.ready();
  const acrossScreen = async () => (await player.spot([19, 6]))[0] / PHONE.viewport.width;
  expect(await acrossScreen()).toBeGreaterThan(1);
  await gm.must({ type: "place-creature", creature: "ada", at: [19, 6] });
  await expect.poll(acrossScreen).toBeLessThan(1);
});

test("someone who hangs from a face has Climb and Jump on the bar", async () => {
  const cliff = { paint: [{ area: [9, 0, 19, 11], height: 20 }] };
  const passes = await tabletop.server.seed(seatedTable([ada([8, 6], { side: "party", name: "Ada" })], ["ada"], cliff));
  onTestFinished(closeBots);
  const [gm, { origin, table, key }] = [await Bot.join(passes.gm), passes.ada];
  const player = await tabletop.open(`${origin}/play/${table}#${key}`);
  await player.sees(".dock", "Move");
  expect(await player.page.locator(".dock").textContent()).not.toMatch("Climb");
  await gm.must({ type: "declare", actor: "ada", order: { action: "climb", to: [9, 6] } });
  await player.logs("Ada hangs 6 m up");
  await player.button(/Climb/, player.page.locator(".dock")).waitFor();
  await player.button(/Jump/, player.page.locator(".dock")).waitFor();
});

test("a creature placed on a rival's side is never the party's, and the GM is asked about whoever a rival sees", async () => {
  const creatures = [ada([2, 6], { side: "party" }), bo([14, 6], { side: "red" })];
  const passes = await tabletop.server.seed(seatedTable(creatures, ["ada", "bo"], { walls: [[10, 0, 10, 12]] }));
  onTestFinished(closeBots);
  const [bot, party] = await Promise.all([Bot.join(passes.gm), Bot.join(passes.ada)]);
  await bot.must({ type: "set-scene", fog: "sight" });
  const { origin, table, key } = passes.gm;
  const gm = await tabletop.open(`${origin}/gm/${table}#${key}`, { ...LAPTOP, hasTouch: true });
  await gm.ready();
  await gm.press("Add creatures");
  await gm.press("Character");
  await gm.page.getByLabel("Side", { exact: true }).pressSequentially("Red");
  await gm.tap([12, 3]);
  await gm.logs("The GM adds Character");
  await gm.shoot("adding-a-rival");
  expect([bot.named("Character").side, party.named("Character")]).toEqual(["red", undefined]);

  await bot.must({ type: "add-creature", at: [15, 6], sheet: { name: "Hound", side: "enemies", inFight: false } });
  await gm.sees(".notices", /Not in the fight.*Hound/);
});
