import { expect, test } from "vitest";
import { groundDistance } from "../../shared/board/space.ts";
import { Bot, until } from "../support/bot.ts";
import { orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();

async function prepare() {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  const fan = await gm.admitSpectator();
  await gm.must({ type: "add-scene", name: "Crypt", size: [12, 12] });
  const crypt = gm.view.sceneList.find(({ name }) => name === "Crypt").id;
  const preparer = await Bot.join(gm.pass, { scene: crypt });
  await preparer.must({ type: "add-creature", at: [9, 9], sheet: { name: "Ghoul" } });
  return { gm, ana, fan, crypt, preparer };
}

test("a scene in preparation is in nothing that players and spectators get, even if they ask for it", async () => {
  const { ana, fan, crypt, preparer, gm } = await prepare();
  await preparer.must({ type: "start-fight", creatures: [preparer.named("Ghoul").id] });
  const nosy = await Bot.join(ana.pass, { scene: crypt, as: gm.seat });
  for (const bot of [ana, fan, nosy])
    expect(JSON.stringify([bot.view, bot.news, await bot.call(`log?as=${gm.seat}`)])).not.toMatch(
      /Crypt|Ghoul|A fight begins|Lurker/,
    );
});

test("part of the group crosses with its state, and the rest follow with the spectators", async () => {
  const { gm, ana, fan, preparer } = await prepare();
  const { id, items } = gm.named("Vex");
  await gm.must({ type: "edit-creature", creature: id, set: { hp: 123, conditions: [{ name: "tired" }] } });
  await preparer.must({ type: "bring", creatures: [id], at: [2, 2], group: false });
  await until(() => ana.scene.name === "Crypt");
  expect(ana.named("Vex")).toMatchObject({
    hp: 123,
    items,
    at: [2, 2],
    inFight: false,
    conditions: [{ name: "tired" }],
  });
  expect([fan.scene.name, fan.named("Vex")]).toEqual(["Halcyon Station", undefined]);
  await ana.must({ type: "declare", actor: id, order: { action: "move", to: [4, 4] } });
  await preparer.must({ type: "bring", creatures: [gm.named("Bram").id], at: [4, 4], group: true });
  await until(() => fan.scene.name === "Crypt" && gm.scene.name === "Crypt");
  expect(groundDistance(fan.named("Bram"), fan.named("Vex"))).toBe(1);
});

test("undo takes back the last step in the GM's own scene, and leaves the others alone", async () => {
  const { gm, ana, preparer } = await prepare();
  const vex = ana.named("Vex");
  await ana.must({ type: "declare", actor: vex.id, order: { action: "move", to: [4, 8] } });
  await preparer.must({ type: "undo" });
  expect([preparer.named("Ghoul"), gm.named("Vex").at]).toEqual([undefined, [4, 8]]);
  await preparer.must({ type: "add-creature", at: [9, 9], sheet: { name: "Wight" } });
  await gm.must({ type: "undo" });
  expect([preparer.named("Wight").at, gm.named("Vex").at]).toEqual([[9, 9], vex.at]);
});

test("a crossing is undone only once what followed it is, and a removed scene comes back whole", async () => {
  const { gm, crypt, preparer } = await prepare();
  const { id } = gm.named("Vex");
  await preparer.must({ type: "bring", creatures: [id], at: [2, 2], group: false });
  expect((await gm.send({ type: "remove-scene", scene: crypt })).reason).toMatch("Vex is in that scene");
  await preparer.must({ type: "place-creature", creature: id, at: [3, 3] });
  expect((await gm.send({ type: "undo" })).reason).toMatch("More has happened since in Crypt");
  await preparer.must({ type: "undo" });
  await gm.must({ type: "undo" });
  await gm.must({ type: "remove-scene", scene: crypt });
  await until(() => preparer.scene.name !== "Crypt");
  await gm.must({ type: "undo" });
  await until(() => preparer.named("Ghoul"));
  expect(gm.named("Vex").id).toBe(id);
});

test("a GM who views the table as a player gets that player's view, and cannot act from it", async () => {
  const { gm, ana } = await prepare();
  await gm.must({ type: "set-scene", fog: "sight" });
  const eyes = await Bot.join(gm.pass, { as: ana.seat });
  await until(() => ana.scene.fogged);
  expect({ ...eyes.view, countdowns: {} }).toEqual({ ...ana.view, countdowns: {} });
  expect((await eyes.send({ type: "end-round" })).reason).toMatch("a player's eyes");
});

test("reinforcements come out of hiding and into the fight", async () => {
  const { gm, ana } = await prepare();
  await gm.must({ type: "reinforce", creatures: [gm.named("Lurker").id] });
  await until(() => ana.named("Lurker"));
  expect(ana.named("Lurker").inFight).toBe(true);
});

test("those who stay behind read where a character went, and that it was undone", async () => {
  const { gm, ana, preparer } = await prepare();
  const bo = await gm.seatPlayer("Bo", "Bram");
  await preparer.must({ type: "bring", creatures: [ana.named("Vex").id], at: [2, 2], group: false });
  await until(() => !bo.named("Vex"));
  expect(bo.view.sceneList.map(({ cast }) => cast.map(({ name }) => name))).toEqual([["Bram"], ["Vex"]]);
  await preparer.must({ type: "undo" });
  await until(() => bo.named("Vex"));
  expect(JSON.stringify(await bo.call("log"))).toMatch(/arrives in Crypt.*Undone by the GM: Vex arrives in Crypt/);
});

test("a latecomer brought to the group's scene gives those already there no second heading", async () => {
  const { gm, ana, preparer } = await prepare();
  const bo = await gm.seatPlayer("Bo", "Bram");
  const [vex, bram] = [gm.named("Vex").id, gm.named("Bram").id];
  await preparer.must({ type: "bring", creatures: [vex], at: [1, 1], group: true });
  await preparer.must({ type: "bring", creatures: [bram], at: [2, 1], group: true });
  const headings = async (bot) => JSON.stringify(await bot.call("log")).match(/"text":\["Crypt"\]/g).length;
  expect(await headings(ana)).toBe(1);
  expect(await headings(bo)).toBeGreaterThan(0);
});

test("a scene too large for the encoder's first buffer is sent whole, and puts no advice in the host's log", async () => {
  const horde = Array.from({ length: 300 }, (_, index) =>
    orc([index % 20, Math.floor(index / 20)], { id: `orc${index}`, notes: "A long story. ".repeat(30) }),
  );
  const gm = await Bot.join((await server.seed(seatedTable(horde, [], { size: [20, 20] }))).gm);
  expect(Object.keys(gm.view.creatures)).toHaveLength(300);
  expect(server.output()).not.toMatch("BUFFER_SIZE");
});
