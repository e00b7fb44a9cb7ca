import { expect, test } from "vitest";
import { storedTable } from "../../shared/files/stored/table.ts";
import { plainText } from "../../shared/model/log.ts";
import { entriesFor } from "../../shared/view/perceive.ts";
import { ada, bo, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const lurker = (at, sheet = {}) => ({ id: "zq7", name: "Xylograth", at, hidden: true, ...sheet });
const hero = ada([1, 0], { side: "party" });

test("a hidden creature's attack says only that something unseen attacked", () => {
  const rules = new Rules(seatedTable([hero, lurker([2, 0])], ["ada"]));
  rules.declare("gm", "zq7", { action: "attack", target: "ada" });
  expect(rules.known("side:party")).not.toMatch(/zq7|Xylograth/);
  rules.answer("ada", "ada", "absorb");
  expect(rules.log("side:party")).toMatch(/^Something unseen .* ada\.\nada takes \d+ damage\.$/);
  for (const audience of ["side:party", "spectators"]) expect(rules.known(audience)).not.toMatch(/zq7|Xylograth/);
});

test.each([
  { action: "attack", target: "ada" },
  { action: "use-power", to: [1, 0] },
])("what an unseen creature does has a heading of its own, which names nothing: $action", (order) => {
  const powers = [{ name: "Xylograth's breath", effect: { range: 5, radius: 1, roll: "save", damage: 10 } }];
  const rules = new Rules(
    seatedTable([
      { ...hero, answers: { defence: "absorb", exposure: "pass", interrupt: "pass" } },
      lurker([2, 0], { powers }),
    ]),
  );
  rules.must("gm", { type: "declare", actor: "zq7", order });
  const lines = entriesFor(rules.heard, ["side:party"]).filter(({ kind }) => kind !== "cue");
  expect(lines.filter(({ kind }) => kind === "action")).toEqual([lines[0]]);
  expect(plainText(lines[0].text)).toMatch(/^Something unseen .* ada\.$/);
  expect(rules.known("side:party")).not.toMatch(/zq7|Xylograth/);
  expect(rules.log("gm")).not.toMatch("unseen");
});

test("aiming at a hidden creature is refused in the same words as aiming at nothing", () => {
  const rules = new Rules(seatedTable([hero, lurker([2, 0])], ["ada"]));
  const aimAt = (target) => rules.declare("ada", "ada", { action: "attack", target });
  expect([aimAt("zq7"), aimAt("constructor")]).toEqual([aimAt("nobody"), "There is no such creature here."]);
});

test("a move through a hidden creature is accepted, and stops at the surprise", () => {
  const rules = new Rules(seatedTable([hero, lurker([4, 0])], ["ada"], { size: [10, 1] }));
  expect(rules.declare("ada", "ada", { action: "move", to: [6, 0] })).toBeUndefined();
  expect(rules.table.creatures.ada.at).toEqual([3, 0]);
});

test("another side's sheet is blank, and its health rough, unless the GM shows numbers", () => {
  const rules = new Rules(seatedTable([hero, orc([5, 5], { hp: 137, maxHp: 411, scores: { luck: 77 } })], ["ada"]));
  expect(rules.known("side:party")).not.toMatch(/137|411|77/);
  rules.send("gm", { type: "set-table", settings: { showNumbers: true } });
  expect(rules.view("side:party").creatures.orc.hp).toBe(137);
});

test("a whisper reaches only its two ends, not even the GM", () => {
  const rules = new Rules(seatedTable([hero, bo([5, 5], { side: "party" })], ["ada", "bo"]));
  rules.send("ada", { type: "chat", text: "/w BO'S PLAYER run" });
  const readers = ["seat:ada", "seat:bo", "gm", "seat:gm", "side:party", "spectators"];
  expect(readers.map((reader) => rules.log(reader))).toEqual(["run", "run", "", "", "", ""]);
});

test("a hidden creature's power that shows nothing is neither offered to Interrupt nor told of", () => {
  const gunner = { ...hero, weapon: GUN };
  const powers = [{ name: "Read mind", effect: { range: 9 } }];
  const rules = new Rules(seatedTable([gunner, lurker([7, 0], { powers })], ["ada"]));
  rules.must("gm", { type: "declare", actor: "zq7", order: { action: "use-power", target: "ada" } });
  expect([rules.open(), rules.log("side:party")]).toEqual([[], ""]);
});

test("removing a zone that was never switched on tells players nothing of it", () => {
  const rules = new Rules(seatedTable([hero], ["ada"]));
  const zone = { name: "Poison", shape: { area: [5, 5, 6, 6] }, layers: { air: "argon" }, on: false, hidden: false };
  rules.must("gm", { type: "put-zone", zone });
  rules.must("gm", { type: "remove-zone", id: rules.scene.zones[0].id });
  expect(rules.known("side:party")).not.toMatch("Poison");
});

test("hiding a rival's only character shows that rival neither the party's scene, nor where the GM takes it", () => {
  const rules = new Rules(seatedTable([hero, bo([5, 5], { side: "red" })], ["ada", "bo"]));
  rules.must("gm", { type: "add-scene", name: "Crypt", size: [10, 10] });
  rules.must("gm", { type: "bring", creatures: ["bo"], at: [1, 1], group: false }, Object.keys(rules.table.scenes)[1]);
  rules.edit("bo", { hidden: true });
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "move", to: [3, 0] } });
  rules.must("gm", { type: "add-scene", name: "Lair", size: [10, 10] });
  const [, crypt, lair] = Object.keys(rules.table.scenes);
  rules.must("gm", { type: "bring", creatures: ["bo"], at: [1, 1], group: false }, lair);
  rules.must("gm", { type: "add-creature", at: [5, 5], sheet: { name: "Lich" } }, lair);
  expect(rules.log("side:red")).not.toMatch(/ada moves|Lich/);
  expect(rules.known("side:party")).not.toMatch(crypt);
  expect(rules.send("gm", { type: "remove-scene", scene: crypt })).toMatch("waits in that scene");
  expect(storedTable.parse(JSON.parse(JSON.stringify(rules.table))).seats.bo.leftIn).toBe(crypt);
  rules.edit("bo", { hidden: false });
  expect(rules.send("gm", { type: "remove-scene", scene: crypt })).toBeUndefined();
});

test("a newcomer cannot join a rival player's side because the party plays only what the GM handed it", () => {
  const [red, handed] = [
    { side: "red", playable: true },
    { ...hero, playable: false },
  ];
  const rules = new Rules(seatedTable([handed, bo([5, 5], red), orc([6, 5], red)], ["ada", "bo"]));
  rules.must(null, { type: "add-seat", id: "kim", name: "Kim", role: "player" });
  expect(rules.send("kim", { type: "claim", actor: "orc" })).toMatch("not free");
});

test("a walk that stops short of a fragile floor does not name who is hidden on it", () => {
  const creatures = [
    { id: "ada", side: "party", at: [2, 5] },
    { id: "assassin", side: "party", at: [5, 5] },
    { id: "orc", at: [18, 10] },
  ];
  const paint = [{ area: [5, 0, 5, 11], terrain: "fragile", hollow: 12 }];
  const rules = new Rules(seatedTable(creatures, ["ada"], { paint }));
  rules.edit("assassin", { hidden: true });
  rules.must("gm", { type: "end-fight" });
  rules.heard = [];
  rules.declare("ada", "ada", { action: "move", to: [7, 5] });
  expect(rules.log("side:party")).toMatch("stops short after 2 m. The floor will collapse");
  expect(rules.known("side:party", "seat:ada")).not.toMatch("assassin");
});

test("the log of an enemy in vacuum does not tell players whether it breathes", () => {
  const logsOf = (traits) => {
    const creatures = [
      { id: "ada", side: "party", at: [2, 5] },
      { id: "drone", at: [9, 5], traits },
    ];
    const rules = new Rules(seatedTable(creatures, ["ada"]));
    const fill = (air) => rules.must("gm", { type: "paint", shape: { area: [9, 5, 9, 5] }, layers: { air } });
    fill("vacuum");
    rules.must("gm", { type: "end-round" });
    fill("breathable");
    return { party: rules.log("side:party"), gm: rules.log("gm") };
  };
  const [breathing, breathless] = [logsOf([]), logsOf(["no-breath"])];
  expect(breathless.gm).toMatch(/is failing in the vacuum.*is safe from the vacuum/s);
  expect(breathless.party).toBe(breathing.party);
});

function partedByWall(creatures, players, settings) {
  const table = seatedTable(creatures, players, {
    walls: [[10, 0, 10, 12]],
    settings: { fairShare: false, ...settings },
  });
  table.scenes[table.activeScene].fog = "sight";
  return new Rules(table);
}

test("the reason why an extra action fails is for its own side, even with numbers shown", () => {
  const scout = { id: "scout", name: "Nightingale", side: "red", at: [14, 9] };
  const rules = partedByWall([hero, bo([6, 2], { side: "red" }), scout], ["ada", "bo", "scout"], { showNumbers: true });
  const order = { action: "move", to: [7, 2], extra: { action: "assist", target: "scout" } };
  rules.must("bo", { type: "declare", actor: "bo", order });
  expect(rules.log("side:red")).toMatch("cannot follow with Assist. Nightingale");
  expect(rules.log("side:party")).toMatch(/cannot follow with Assist\.$/);
  expect(rules.known("side:party") + rules.known("spectators")).not.toMatch("Nightingale");
});

test("a hacked command that fails tells its victim nothing of what the hacker sees", () => {
  const creatures = [
    ada([2, 2], { side: "party", scores: { intellect: 200 } }),
    { id: "scout", name: "Nightingale", side: "party", at: [14, 9] },
    { id: "mech", side: "red", at: [5, 2], traits: ["mecha"] },
  ];
  const rules = partedByWall(creatures, ["ada", "scout", "mech"]);
  const order = { action: "hack", target: "mech", command: { action: "attack", target: "scout" } };
  rules.must("ada", { type: "declare", actor: "ada", order });
  expect(rules.log("side:red")).toMatch("mech cannot follow with Attack.");
  expect(rules.known("side:red")).not.toMatch("Nightingale");
});

test("a player's hold on a captive ends when the GM hides it", () => {
  const rules = new Rules(seatedTable([hero, orc([2, 0])], ["ada"]));
  rules.edit("orc", { conditions: [{ name: "grappled", source: "ada" }] });
  expect(rules.table.creatures.orc.conditions).toHaveLength(1);
  rules.edit("orc", { hidden: true });
  expect(rules.table.creatures.orc.conditions).toEqual([]);
});

test("an area that catches only a hidden creature reads like one that catches nobody", () => {
  const powers = [{ name: "Boom", effect: { range: 9, radius: 1, roll: "save", damage: 10 } }];
  const [empty, occupied] = [
    [18, 9],
    [8, 0],
  ].map((at) => {
    const rules = new Rules(seatedTable([{ ...hero, powers }, lurker(at), orc([15, 9])], ["ada"]));
    rules.must("ada", { type: "declare", actor: "ada", order: { action: "use-power", to: [8, 0] } });
    return rules;
  });
  expect(empty.log("gm")).toMatch(/ada catches nobody in sight\.$/);
  expect(occupied.log("gm")).not.toMatch("nobody");
  expect(entriesFor(occupied.heard, ["side:party"])).toEqual(entriesFor(empty.heard, ["side:party"]));
  expect(occupied.log("side:party")).toMatch(/ada catches nobody in sight\.$/);
});

test("a strike that waits its turn is known to its own side and the GM alone", () => {
  const rules = new Rules(
    seatedTable([ada([5, 5], { side: "party" }), orc([6, 5]), bo([6, 6], { side: "red" })], ["ada", "bo"]),
  );
  rules.edit("orc", { answers: { defence: "ask", exposure: "ask", interrupt: "ask" } });
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "move", to: [2, 5] } });
  expect(rules.open()).toEqual(["orc", "bo"]);
  rules.answer("bo", "bo", "strike");
  const held = ["gm", "side:red", "side:party", "spectators"].map((audience) => rules.view(audience).resolving.held);
  const strike = [{ creature: "bo", answer: "strike" }];
  expect(held).toEqual([strike, strike, undefined, undefined]);
});
