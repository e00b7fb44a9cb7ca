import { expect, test } from "vitest";
import { applyAll } from "../../shared/engine/apply.ts";
import { decideWith } from "../../shared/engine/decide.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { rewind } from "../../shared/engine/undo.ts";
import { notesIn } from "../../shared/model/events.ts";
import { newScene } from "../../shared/model/scene.ts";
import { hazard } from "../../shared/protocol/surroundings.ts";
import { perceive } from "../../shared/view/perceive.ts";
import { ada, bo, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

/** Ada and Bo are of the party, and the orc is red. Bo is free. */
function rivals(players = ["ada", "orc"], orcAt = [15, 1]) {
  const playable = (side, sheet) => ({ side, playable: true, ...sheet });
  const cast = [
    ada([1, 1], playable("party", { weapon: GUN })),
    bo([1, 3], playable("party")),
    orc(orcAt, playable("red")),
  ];
  const rules = new Rules(seatedTable(cast, players, { settings: { fairShare: false } }));
  rules.must(null, { type: "add-seat", id: "new", name: "Newcomer", role: "player" });
  return rules;
}

function undoTo(rules, past, publicLabel = null) {
  const step = { scenes: [rules.scene.id], fields: [], label: "A secret.", publicLabel, interrupts: false };
  const outside = { dice: streamDice(new Uint8Array(32), 0), away: rules.away };
  const { events } = decideWith(rules.table, outside, (game) => rewind(game, past, step, { lead: "Undone: " })).value;
  rules.heard = perceive(rules.table, applyAll(rules.table, events), notesIn(events));
}

test("a newcomer may pick a side that nobody plays yet", () => {
  const rules = rivals(["ada"]);
  rules.must("new", { type: "claim", actor: "orc" });
  expect(rules.table.seats.new.side).toBe("red");
});

test("a player gives a character back only in exchange for another of their side, and only their own", () => {
  const rules = rivals(["ada"]);
  const claim = (seat, actor, instead) => rules.send(seat, { type: "claim", actor, instead });
  expect(claim("ada", "orc", "ada")).toMatch("not free");
  expect(claim("new", "bo", "ada")).toMatch("only a character of yours");
  expect(claim("ada", "bo", "ada")).toBeUndefined();
  expect(rules.table.seats.ada.creatures).toEqual(["bo"]);
});

test("a swap waits for an open prompt, takes back a waiting order, and leaves the GM's answer to whoever asked", () => {
  const rules = rivals(["ada"], [2, 1]);
  rules.must("ada", { type: "ask-gm", actor: "ada", text: "Is it armed?" });
  rules.must("gm", { type: "declare", actor: "orc", order: { action: "attack", target: "ada" } });
  const swap = (actor, instead) => rules.send("ada", { type: "claim", actor, instead });
  expect(swap("bo", "ada")).toBe("Answer for ada first.");

  rules.must("ada", { type: "claim", actor: "bo" });
  rules.must("ada", { type: "declare", actor: "bo", order: { action: "move", to: [1, 5] } });
  rules.must("gm", { type: "assign", creature: "ada", seat: null });
  expect(swap("ada", "bo")).toBeUndefined();
  expect(rules.scene.queue).toEqual([]);

  rules.must("gm", { type: "assign", creature: "ada", seat: "new" });
  rules.must("gm", { type: "reply", question: Object.keys(rules.table.inbox)[0], text: "To the teeth" });
  expect(rules.log("seat:ada")).toMatch("To the teeth");
  expect(rules.log("seat:new")).not.toMatch("To the teeth");
});

const turnRed = [
  { type: "edit-creature", creature: "ada", set: { side: "red" } },
  { type: "assign", creature: "ada", seat: "orc" },
];
const promote = [
  { type: "set-role", seat: "ada", role: "gm" },
  { type: "assign", creature: "ada", seat: "new" },
];

test.for([
  ["whoever asked, when their old character goes over to a rival", turnRed, ["ada"]],
  ["whoever asked, when their old character is removed", [{ type: "remove-creature", creature: "ada" }], ["ada"]],
  ["the character's next player, when whoever asked is made a GM", promote, ["new"]],
  ["no rival, when whoever asked has gone", [...turnRed, { type: "remove-seat", seat: "ada" }], []],
])("the GM's answer goes to %s", ([, changes, readers]) => {
  const rules = rivals();
  rules.must("ada", { type: "ask-gm", actor: "ada", text: "Is it armed?" });
  rules.must("ada", { type: "claim", actor: "bo", instead: "ada" });
  for (const change of changes) rules.must("gm", change);
  rules.table = { ...rules.table, scenes: { ...rules.table.scenes, crypt: newScene("crypt", "Crypt", [12, 12]) } };
  expect(Object.values(rules.view("gm", "crypt").inbox).map(({ seat }) => seat)).toEqual([readers[0]]);
  rules.must("gm", { type: "reply", question: Object.keys(rules.table.inbox)[0], text: "To the teeth" });
  expect(["ada", "orc", "new"].filter((seat) => rules.log(`seat:${seat}`).includes("To the teeth"))).toEqual(readers);
});

test("with no GM, what only a GM could answer is refused, but a machine can still be commanded", () => {
  const table = seatedTable([ada([1, 1]), orc([3, 1], { traits: ["Mecha"] })], ["ada"]);
  delete table.seats.gm;
  const whyNot = (order) => new Rules(table).declare("ada", "ada", order);
  expect(whyNot({ action: "investigation" })).toMatch("no GM");
  expect(whyNot({ action: "hack", target: "orc" })).toMatch("no GM");
  const commanding = { action: "hack", target: "orc", choice: "command" };
  expect(whyNot(commanding)).toMatch("no GM");
  expect(whyNot({ action: "move", to: [1, 2], extra: commanding })).toMatch("no GM");
  expect(whyNot({ ...commanding, command: { action: "move", to: [4, 1] } })).toBeUndefined();
});

test("a rival is told nothing when the group comes, unseen, to the scene that they are in", () => {
  const rules = rivals();
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "add-scene", name: "Vault", size: [20, 12] });
  const vault = Object.keys(rules.table.scenes).at(-1);
  rules.must("gm", { type: "set-scene", fog: "sight" }, vault);
  rules.must("gm", { type: "add-wall", from: [10, 0], to: [10, 12] }, vault);
  rules.must("gm", { type: "bring", creatures: ["orc"], at: [15, 1], group: false }, vault);
  const knownToRival = () => [rules.view("side:red", vault), rules.log("side:red", "seat:orc")];
  const before = knownToRival();
  rules.must("gm", { type: "bring", creatures: ["ada", "bo"], at: [1, 1], group: true }, vault);
  expect(knownToRival()).toEqual(before);
  for (const readers of [["side:party", "seat:ada"], ["spectators"]])
    expect(rules.log(...readers).match(/^Vault$/gm)).toHaveLength(1);
});

test("once rival sides have players, only a GM moves someone between them", () => {
  const rules = rivals();
  rules.must("gm", { type: "assign", creature: "orc", seat: null });
  expect(rules.send("orc", { type: "claim", actor: "bo" })).toMatch("not free");
  expect(rules.send("new", { type: "claim", actor: "orc" })).toMatch("not free");
  rules.must("gm", { type: "assign", creature: "orc", seat: "new" });
  expect(rules.table.seats.new.side).toBe("red");
});

test("a party player who loses their character cannot take a rival's spare one", () => {
  const rules = rivals();
  rules.edit("bo", { side: "red" });
  rules.must("gm", { type: "assign", creature: "ada", seat: null });
  expect(rules.send("ada", { type: "claim", actor: "bo" })).toMatch("not free");
});

test("a player who was lent an enemy can take their character back", () => {
  const rules = rivals(["ada"]);
  rules.edit("orc", { playable: false });
  for (const seat of ["ada", null]) rules.must("gm", { type: "assign", creature: "orc", seat });
  rules.must("ada", { type: "claim", actor: "ada" });
  expect(rules.table.seats.ada.side).toBe("party");
});

test("a prompt that is open out of sight does not give an Undo away, and spectators who see everything are told of it", () => {
  const rules = rivals();
  rules.must("gm", { type: "set-scene", fog: "sight", lighting: "dark" });
  rules.edit("bo", { side: "enemies" });
  rules.must("gm", { type: "place-creature", creature: "bo", at: [16, 1] });
  rules.must("gm", { type: "declare", actor: "bo", order: { action: "attack", target: "orc" } });
  rules.table = { ...rules.table, settings: { ...rules.table.settings, spectatorView: "everything" } };
  const past = rules.table;
  rules.edit("orc", { hp: 3 });
  undoTo(rules, past);
  expect([rules.open(), rules.log("side:party"), rules.log("spectators")]).toEqual([
    ["orc"],
    "",
    "Undone: the last step.",
  ]);
});

test.each([
  ["ada", "side:party", "side:red"],
  ["orc", "side:red", "side:party"],
])("undoing a change to %s is told to the side that saw it, and to no other", (creature, witness, other) => {
  const rules = rivals();
  rules.must("gm", { type: "set-scene", fog: "sight", lighting: "dark" });
  const past = rules.table;
  rules.edit(creature, { hp: 3 });
  undoTo(rules, past);
  expect([witness, other, "gm"].map((reader) => rules.log(reader))).toEqual([
    "Undone: the last step.",
    "",
    "Undone: A secret.",
  ]);
});

test("a creature that joins the mover's side in mid-prompt no longer strikes it", () => {
  const rules = rivals([], [2, 1]);
  rules.declare("gm", "ada", { action: "move", to: [1, 6] });
  expect(rules.open()).toEqual(["orc"]);
  rules.edit("orc", { side: "party" });
  expect([rules.open(), rules.table.creatures.ada.at]).toEqual([[], [1, 6]]);
});

test("a target is told that an unseen attack has lapsed, but not whose it was", () => {
  const rules = rivals(undefined, [8, 1]);
  rules.edit("orc", { lamp: 1 });
  rules.must("gm", { type: "set-scene", fog: "sight", lighting: "dark" });
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "attack", target: "orc" } });
  rules.heard = [];
  rules.must("gm", { type: "add-wall", from: [5, 0], to: [5, 12] });
  expect(rules.log("side:red")).toMatch(/^The attack on orc comes to nothing\.$/i);
});

test("undoing a creature's arrival from hiding is told to those who saw it come", () => {
  const rules = rivals(["ada"]);
  rules.edit("orc", { hidden: true });
  const past = rules.table;
  rules.must("gm", { type: "reinforce", creatures: ["orc"] });
  undoTo(rules, past, rules.heard.at(-1).entry.text);
  expect(rules.log("side:party")).toBe("Undone: the last step.");
});

test("a span too long for the log is said to be cut only to those who see whom it befell", () => {
  const rules = rivals();
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "add-wall", from: [10, 0], to: [10, 12] });
  rules.must("gm", { type: "set-scene", fog: "sight" });
  rules.edit("orc", { maxHp: 5000, hp: 5000, conditions: [{ name: "gashed", amount: 1 }] });
  const midway = { name: "Cave-in", shape: { area: [4, 4, 5, 5] }, when: "every", round: 300, times: 1 };
  rules.must("gm", { type: "put-hazard", hazard: hazard.parse(midway) });
  rules.must("gm", { type: "advance", minutes: 60 });
  expect(rules.log("side:party")).toMatch("Cave-in!");
  expect(rules.log("side:red")).toMatch("More befalls orc than the log can hold");
  expect(rules.log("side:party", "spectators")).not.toMatch("the log");
});

test("one who is knocked off a path that began out of sight does not give away how far it had come", () => {
  const cast = [ada([7, 8], { side: "party", weapon: { knockback: 1 } }), orc([5, 1], { speed: 12 })];
  const table = seatedTable(cast, ["ada"], { settings: { fairShare: false }, walls: [[6, 0, 6, 8]] });
  table.scenes[table.activeScene].fog = "sight";
  const rules = new Rules(table);
  const alongTheWall = Array.from({ length: 8 }, (_, step) => [5, step + 1]);
  rules.declare("gm", "orc", { action: "move", to: [9, 9], path: [...alongTheWall, [6, 9], [7, 9], [8, 9], [9, 9]] });
  rules.answer("ada", "ada", "strike");
  rules.answer("gm", "orc", "absorb");
  expect(rules.log("gm")).toMatch("off course after 10 m");
  expect(rules.log("side:party")).toMatch("orc goes no further");
});
