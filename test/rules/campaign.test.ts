import { expect, test } from "vitest";
import { squareAt } from "../../shared/board/squares.ts";
import { newScene } from "../../shared/model/scene.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { activeScene, creaturesIn } from "../../shared/model/table.ts";
import { newsFor } from "../../shared/view/perceive.ts";
import { balanceWith } from "../../shared/world/contacts.ts";
import { pastOf } from "../../shared/world/time-travel.ts";
import { ada, bo, EVERYWHERE, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const HUT = { type: "build", actor: "ada", area: [2, 2, 3, 3], door: "east", kilograms: 10 };

function campaign(map = {}) {
  const hero = ada([1, 1], { side: "party", materials: { rigids: 20 }, items: [{ name: "Rope" }] });
  const rules = new Rules(seatedTable([hero, orc([12, 1]), bo([12, 5], { side: "orc" })], ["ada"], map));
  rules.must("gm", { type: "end-fight" });
  rules.must(null, { type: "import-scene", scene: newScene("crypt", "Crypt", [12, 12]) });
  return rules;
}

const bring = (rules, creature, scene) =>
  rules.must("gm", { type: "bring", creatures: [creature], at: [5, 5], group: false }, scene);

test("a hidden creature brought in from another scene puts nothing in the players' log", () => {
  const rules = campaign();
  rules.edit("orc", { hidden: true });
  bring(rules, "orc", "crypt");
  rules.heard = [];
  bring(rules, "orc", rules.scene.id);
  expect([rules.log("side:party", "seat:ada"), rules.log("spectators")]).toEqual(["", ""]);
  bring(rules, "ada", "crypt");
  expect(rules.log("side:party", "seat:ada")).toBe("Crypt\nada arrives in Crypt.");
  expect(rules.log("spectators")).toBe("ada leaves.");
});

test("a creature on another plane is not counted in a shared line of passes", () => {
  const rules = campaign();
  rules.edit("orc", { plane: "ethereal" });
  rules.must("gm", { type: "start-fight", creatures: ["ada", "orc", "bo"] });
  rules.heard = [];
  rules.must("gm", { type: "pass", actors: ["bo", "orc"] });
  expect(rules.log("side:party")).toBe("bo passes.");
});

test("a character keeps its standing when it is renamed", () => {
  const rules = campaign();
  rules.must("gm", { type: "put-tie", kind: "faction", name: "Guild", about: "", revealed: true });
  const [tie] = Object.keys(rules.table.world.ties);
  rules.must("gm", { type: "reckon", tie, creatures: ["ada"], change: 20, reason: "Paid her dues" });
  rules.must("ada", { type: "edit-creature", creature: "ada", set: { name: "Ada Vane" } });
  expect(balanceWith(rules.table.world.ties[tie], "party", "Ada Vane")).toBe(20);
});

test("a sneak that was noticed in one scene is not thereby noticed in the next", () => {
  const rules = campaign();
  rules.edit("orc", { scores: { ...rules.table.creatures.orc.scores, senses: 200 } });
  rules.declare("ada", "ada", { action: "sneak" });
  expect(rules.table.creatures.ada.sneak.noticedBy).toContain("orc");
  bring(rules, "ada", "crypt");
  expect(rules.table.creatures.ada.sneak.noticedBy).toEqual([]);
});

test("a building whose time ran out while its builders were away stands when they return", () => {
  const rules = campaign();
  rules.must("ada", HUT);
  bring(rules, "ada", "crypt");
  rules.must("gm", { type: "advance", minutes: 180 }, "crypt");
  bring(rules, "ada", rules.scene.id);
  expect(Object.values(rules.scene.buildings)[0].stands).toBe(true);
});

test("a building that falls indoors leaves no hole in the ceiling", () => {
  const rules = campaign({ paint: [{ area: EVERYWHERE, covered: true }] });
  rules.must("ada", HUT);
  rules.must("gm", { type: "advance", minutes: 120 });
  rules.must("gm", { type: "remove-building", building: Object.keys(rules.scene.buildings)[0] });
  expect(squareAt(rules.scene, [2, 2]).covered).toBe(true);
});

test("a proposed rest can still be taken when one of its creatures has left", () => {
  const rules = campaign();
  rules.must("gm", { type: "propose-rest", rest: { kind: "full", creatures: ["ada", "orc", "bo"] } });
  bring(rules, "orc", "crypt");
  rules.must("gm", { type: "remove-creature", creature: "bo" });
  expect(rules.send("gm", { type: "rest", ...activeScene(rules.view("gm")).rest })).toBeUndefined();
});

test.each([
  ["vacuum", { air: "vacuum" }],
  ["a drop", { height: -6 }],
])("a follower is not led into %s, even on its first step", (_danger, layers) => {
  const friend = (id, at, sheet) => ({ id, at, side: "party", playable: true, ...sheet });
  const party = [friend("ada", [7, 1], { traits: ["space-adapted"] }), friend("bo", [4, 1])];
  const rules = new Rules(seatedTable(party, ["ada", "bo"], { paint: [{ area: [5, 0, 19, 11], ...layers }] }));
  rules.must("gm", { type: "end-fight" });
  rules.must("ada", { type: "move-party", leader: "ada", to: [10, 1] });
  expect(rules.table.creatures.bo).toMatchObject({ at: [4, 1], hp: 300 });
  expect(rules.log("side:party")).toMatch("bo stays behind.");
});

test("a fight calls off a proposed rest", () => {
  const rules = campaign();
  rules.must("gm", { type: "propose-rest", rest: { kind: "full", creatures: ["ada"] } });
  rules.must("gm", { type: "start-fight", creatures: ["ada", "orc"] });
  expect(rules.scene.rest).toBeNull();
});

test("a character's past self does not file in behind the party", () => {
  const rules = campaign();
  rules.edit("ada", { playable: true });
  rules.must(null, { type: "fork-timeline", name: "Before", past: pastOf(rules.table, null), first: "then" });
  bring(rules, "ada", "then");
  rules.must("ada", { type: "move-party", leader: "ada", to: [5, 9] });
  const inThePast = creaturesIn(rules.table, rules.table.scenes.then);
  expect(inThePast.find(({ name }) => name === "ada (then)").at).toEqual([1, 1]);
});

test("news names its scene, unless that would tell a seat of a scene that only the GMs know", () => {
  const entry = { kind: "gm", text: ["Something happens."] };
  const sceneFor = (reader, filing) =>
    newsFor(1, [{ to: ["gm", "side:party", "seat:ada"], entry, scene: "crypt", ...filing }], [reader]).scene;
  expect([sceneFor("side:party"), sceneFor("gm", { confided: true })]).toEqual(["crypt", "crypt"]);
  expect(sceneFor("seat:ada", { confided: true })).toBeUndefined();
});

test("outside a fight a long fall ends at once, as does one that a fight's end leaves in the air", () => {
  const rules = new Rules(seatedTable([ada([1, 1], { hp: 5000 }), orc([5, 5], { hp: 5000 })]));
  rules.must("gm", { type: "drop", creatures: ["ada"], metres: 14 });
  expect(rules.table.creatures.ada.altitude).toBe(4);
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "drop", creatures: ["orc"], metres: 14 });
  for (const creature of Object.values(rules.table.creatures))
    expect(creature).toMatchObject({ altitude: 0, fall: null, hp: 4650 });
});

test("a hazard that fires again and again while the clock runs is named once, with a count", () => {
  const rules = new Rules(seatedTable([ada([1, 1], { side: "party" })], ["ada"]));
  rules.must("gm", { type: "end-fight" });
  const hazard = { ...PLAIN_HAZARD, name: "Gust", when: "every", round: 2, times: 0, shape: { area: [8, 8, 9, 9] } };
  rules.must("gm", { type: "put-hazard", hazard });
  rules.must("gm", { type: "advance", minutes: 10 });
  expect(rules.log("side:party").match(/Gust!.*/g)).toEqual(["Gust! (50 times)"]);
});

test("a side that sees none of the resters is sent no proposed rest, and an order to attack it is said to wait", () => {
  const cast = [ada([1, 1], { side: "party" }), orc([15, 5], { side: "rivals" })];
  const rules = new Rules(seatedTable(cast, ["ada", "orc"], { walls: [[10, 0, 10, 12]] }));
  rules.must("gm", { type: "set-scene", fog: "sight" });
  rules.must("gm", { type: "set-autopilot", creatures: ["ada"], directive: { kind: "attack", target: "orc" } });
  expect(["gm", "side:party"].map((reader) => rules.log(reader).includes("cannot see orc"))).toEqual([true, false]);
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "propose-rest", rest: { kind: "short", creatures: ["ada"] } });
  expect(["side:party", "side:rivals"].map((side) => activeScene(rules.view(side)).rest?.kind)).toEqual([
    "short",
    undefined,
  ]);
});
