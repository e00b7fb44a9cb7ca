import { expect, test } from "vitest";
import { waitOf } from "../../shared/combat/waiting.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const party = { side: "party" };

/** Ada, Bo and the GM's orc each hold an action; `used` of the round's ten are gone. */
function tableWith(used, settings = {}) {
  const rules = new Rules(
    seatedTable([ada([1, 1], party), bo([1, 5], party), orc([15, 9])], ["ada", "bo"], { settings }),
  );
  rules.send("gm", { type: "set-round", round: 1, actions: used });
  return rules;
}

function step(rules, id, seat = id) {
  const [x, y] = rules.table.creatures[id].at;
  return rules.declare(seat, id, { action: "move", to: [x + 1, y] });
}

const waiting = (rules) => rules.scene.queue.map(({ actor }) => actor);

test("a declaration that would use a held action waits, unpaid, until its holder passes", () => {
  const rules = tableWith(7);
  step(rules, "ada");
  step(rules, "ada");
  expect([waiting(rules), rules.table.creatures.ada.tp]).toEqual([["ada"], 4]);
  expect(rules.view("side:party").round).toMatchObject({ waitingFor: ["bo"], waitingForGm: true });
  rules.send("bo", { type: "pass", actors: ["bo"] });
  rules.send(null, { type: "start-next" });
  expect([waiting(rules), rules.table.creatures.ada.at]).toEqual([[], [3, 1]]);
});

test("when the wait timer ends, those waited for have passed", () => {
  const rules = tableWith(7);
  step(rules, "ada");
  step(rules, "ada");
  rules.send(null, { type: "wait-expired" });
  expect(Object.values(rules.table.creatures).map(({ passed }) => passed)).toEqual([false, true, true]);
});

test("nothing is held for a player who is away, or with fair share off", () => {
  const deserted = tableWith(7);
  deserted.away.add("bo");
  for (const rules of [deserted, tableWith(7, { fairShare: false })]) {
    step(rules, "ada");
    step(rules, "ada");
    expect(waiting(rules)).toEqual([]);
  }
});

test("the GM's creatures cannot use up the players' actions", () => {
  const rules = tableWith(7);
  step(rules, "orc", "gm");
  step(rules, "orc", "gm");
  expect(waiting(rules)).toEqual(["orc"]);
});

test("a waiting declaration is seen by its side alone, and can be replaced or cancelled", () => {
  const rules = tableWith(7);
  step(rules, "ada");
  step(rules, "ada");
  rules.declare("ada", "ada", { action: "move", to: [0, 0] });
  expect(rules.view("side:party").scenes.scene.queue).toMatchObject([{ order: { to: [0, 0] } }]);
  expect(rules.view("spectators").scenes.scene.queue).toEqual([]);
  rules.send("ada", { type: "cancel", actor: "ada" });
  expect(waiting(rules)).toEqual([]);
});

test("the queue serves the creature with the fewest actions first, and checks each again as it starts", () => {
  const rules = new Rules(seatedTable([ada([1, 1], party), bo([1, 3], party), orc([3, 1])], ["ada", "bo"]));
  step(rules, "ada");
  rules.declare("gm", "orc", { action: "attack", target: "ada" });
  rules.declare("ada", "ada", { action: "move", to: [2, 2] });
  rules.declare("bo", "bo", { action: "move", to: [2, 2] });
  rules.answer("ada", "ada", "absorb");
  rules.send(null, { type: "start-next" });
  rules.send(null, { type: "start-next" });
  expect(rules.table.creatures).toMatchObject({ bo: { at: [2, 2] }, ada: { at: [2, 1], tp: 4 } });
  expect(rules.log("seat:ada")).toMatch("ada's waiting Move is dropped. bo is in that square.");
});

test("the last one deciding is waited for, but never a GM who plays alone", () => {
  const rules = tableWith(0);
  rules.send("gm", { type: "pass", actors: ["orc", "bo"] });
  expect(rules.view("gm").round.waitingFor).toEqual(["ada"]);
  const alone = new Rules(seatedTable([ada([1, 1]), orc([9, 9])]));
  expect(alone.view("gm").round.waitingForGm).toBe(false);
});

test("the wait timer runs only while someone who is online is kept waiting", () => {
  const rules = tableWith(0);
  const waitedFor = () => waitOf(rules.table, rules.scene, rules.away)?.creatures.map(({ id }) => id);
  rules.away = new Set(["ada", "bo"]);
  expect(waitedFor()).toBeUndefined();
  rules.must("gm", { type: "pass", actors: ["orc"] });
  expect(waitedFor()).toEqual(["ada", "bo"]);
  rules.must("gm", { type: "remove-creature", creature: "orc" });
  expect(waitedFor()).toBeUndefined();
});

test("the GMs count as away when all of them are, whatever their seats are called", () => {
  const waitedFor = (passers, away) => {
    const rules = tableWith(0);
    rules.must("gm", { type: "pass", actors: passers });
    const { gm, ...players } = rules.table.seats;
    const seats = { ...players, g1: { ...gm, id: "g1" }, g2: { ...gm, id: "g2" } };
    return waitOf({ ...rules.table, seats }, rules.scene, new Set(away))?.creatures.map(({ id }) => id);
  };
  expect([waitedFor(["ada"], ["g1"]), waitedFor(["ada"], ["g1", "g2"])]).toEqual([undefined, ["bo", "orc"]]);
  expect([waitedFor(["bo", "orc"], ["bo", "g1"]), waitedFor(["bo", "orc"], ["bo", "g1", "g2"])]).toEqual([
    ["ada"],
    undefined,
  ]);
});

test.each([
  [{ name: "stunned", rounds: 1 }, ["bo", "orc"]],
  [{ name: "unconscious" }, undefined],
])(
  "the absent and the idle are passed for a player who cannot act, if rounds will bring them round: %o",
  (condition, passed) => {
    const rules = tableWith(0);
    rules.edit("ada", { conditions: [condition] });
    for (const away of [["gm", "bo"], ["gm"], ["bo"]])
      expect(waitOf(rules.table, rules.scene, new Set(away))?.creatures.map(({ id }) => id)).toEqual(passed);
  },
);
