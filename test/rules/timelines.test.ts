import { expect, test } from "vitest";
import { pastOf } from "../../shared/world/time-travel.ts";
import { ada, bo } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const MIREL = { type: "put-tie", kind: "contact", name: "Mirel", about: "", revealed: true };

function party() {
  return new Rules(seatedTable([ada([1, 1], { side: "party" }), bo([3, 1], { side: "party" })], ["ada", "bo"]));
}

function fork(rules) {
  rules.must(null, { type: "fork-timeline", name: "Before", past: pastOf(rules.table, null), first: "then" });
}

test("players hear nothing of the contacts of a timeline that they are not in", () => {
  const rules = party();
  fork(rules);
  rules.must("gm", MIREL, "then");
  const [tie] = Object.keys(rules.table.world.ties);
  rules.must("gm", { type: "reckon", tie, creatures: ["ada"], change: 1, reason: "Found her ship" }, "then");
  expect(rules.known("side:party", "seat:ada", "spectators")).not.toMatch("Mirel");
  expect(rules.log("gm")).toMatch("Mirel");
});

test("with the party split between timelines, a new contact is told to those who are in its own", () => {
  const rules = party();
  fork(rules);
  rules.must("gm", { type: "bring", creatures: ["ada"], at: [5, 5], group: false }, "then");
  rules.must("gm", MIREL, "then");
  const hasHeard = (seat) => rules.log("side:party", `seat:${seat}`).includes("Mirel");
  expect([hasHeard("ada"), hasHeard("bo")]).toEqual([true, false]);
});

test("a character keeps its standing when it is renamed, though a namesake lives in another timeline", () => {
  const rules = party();
  rules.must("gm", MIREL);
  const [tie] = Object.keys(rules.table.world.ties);
  rules.must("gm", { type: "reckon", tie, creatures: ["ada"], change: 1, reason: "Found her ship" });
  fork(rules);
  rules.edit("ada", { name: "Adeline" });
  expect(Object.values(rules.table.world.ties).map(({ reckonings }) => reckonings[0].who)).toEqual(["Adeline", "ada"]);
});

test("changing a galaxy in one timeline leaves it as it was in the others", () => {
  const rules = party();
  rules.must("gm", { type: "add-system", ready: "hearth" });
  fork(rules);
  const deckIn = (timeline) => pastOf(rules.table, timeline).scenes.find(({ system }) => system);
  const { galaxy } = deckIn(null).system;
  rules.must("gm", { type: "set-system", galaxy: { ...galaxy, mass: 1 } }, deckIn("Before").id);
  expect([deckIn(null).system.galaxy, deckIn("Before").system.galaxy.mass]).toEqual([galaxy, 1]);
});

test("a voyage to another timeline leaves the party's past selves in theirs, and says where it arrives", () => {
  const rules = party();
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "add-system", ready: "hearth" });
  const orbit = Object.values(rules.table.scenes).find(({ system }) => system);
  fork(rules);
  rules.must("gm", { type: "bring", creatures: ["ada", "bo"], at: [5, 5], group: true }, "then");
  expect(rules.log("side:party")).toMatch("ada and bo arrive in the timeline Before.");
  rules.must("gm", { type: "voyage", body: orbit.system.bodies[1].id }, orbit.id);
  const castOf = (scene) => Object.values(rules.table.creatures).filter((each) => each.scene === scene);
  expect(castOf(orbit.id).map(({ id }) => id)).toEqual(["ada", "bo"]);
  expect(castOf("then")).toHaveLength(2);
  expect(rules.log("side:party")).toMatch("ada and bo arrive in the original timeline.");
});

test("the party's own line of arrival does not tell that a rival has come from another timeline", () => {
  const cast = [ada([1, 1], { side: "party" }), bo([3, 1], { side: "red" })];
  const rules = new Rules(seatedTable(cast, ["ada", "bo"]));
  const home = rules.table.activeScene;
  fork(rules);
  rules.must("gm", { type: "bring", creatures: ["bo"], at: [5, 5], group: false }, "then");
  rules.must("gm", { type: "bring", creatures: ["ada", "bo"], at: [9, 9], group: true }, home);
  expect(rules.log("side:party")).toMatch("ada arrives.\n");
  expect(rules.log("gm")).toMatch("bo arrives in the original timeline.");
});
