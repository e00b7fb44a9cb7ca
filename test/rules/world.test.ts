import { expect, test } from "vitest";
import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { roundsUntil } from "../../shared/environment/hazards.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { activeScene, creaturesIn, everyoneAt } from "../../shared/model/table.ts";
import { pastView } from "../../shared/replay/past-view.ts";
import { project } from "../../shared/view/project.ts";
import { generateSystem } from "../../shared/world/star-system.ts";
import { pastOf } from "../../shared/world/time-travel.ts";
import { ada, bo, EVERYWHERE, orc } from "../support/fight.ts";
import { NOBODY_AWAY, Rules, seatedTable } from "../support/table.ts";

const sides = (map) =>
  new Rules(
    seatedTable([ada([1, 1], { side: "party" }), orc([2, 1]), bo([9, 9], { side: "rivals" })], ["ada", "bo"], map),
  );

test.each(["off", "sight"])(
  "with fog %s, creatures on different planes do not see, block, threaten or target each other",
  (fog) => {
    const rules = sides();
    rules.must("gm", { type: "set-scene", fog });
    rules.edit("orc", { plane: "ethereal" });
    rules.heard = [];
    rules.must("gm", {
      type: "put-zone",
      zone: {
        name: "Rift",
        plane: "ethereal",
        shape: { area: EVERYWHERE },
        layers: { air: "argon" },
        on: true,
        hidden: false,
      },
    });
    expect(rules.known("side:party")).not.toMatch(/"orc"|ethereal|Rift|argon/);
    expect(rules.declare("gm", "orc", { action: "attack", target: "ada" })).toMatch("no such creature");
    rules.declare("ada", "ada", { action: "move", to: [2, 1] });
    rules.declare("ada", "ada", { action: "move", to: [6, 1] });
    expect([rules.table.creatures.ada.at, rules.open(), rules.table.creatures.ada.conditions]).toEqual([
      [6, 1],
      [],
      [],
    ]);
    rules.edit("ada", { plane: "ethereal" });
    expect([Object.keys(rules.view("side:party").creatures), rules.table.creatures.ada.conditions]).toEqual([
      ["ada", "orc"],
      [{ name: "argon-sick" }],
    ]);
  },
);

test("a plane's traits replace the map's, and Material hazards pass it by", () => {
  const rules = sides({ paint: [{ area: [5, 0, 9, 3], air: "vacuum" }] });
  rules.must("gm", { type: "put-plane", name: "drift", about: "", traits: { gravity: "zero", air: "breathable" } });
  rules.edit("ada", { plane: "drift" });
  rules.declare("ada", "ada", { action: "move", to: [6, 1] });
  rules.must("gm", {
    type: "put-hazard",
    hazard: { ...PLAIN_HAZARD, when: "now", shape: { area: EVERYWHERE }, damage: 50 },
  });
  expect([rules.table.creatures.ada.tp, rules.table.creatures.ada.hp, rules.table.creatures.orc.hp]).toEqual([
    2, 300, 250,
  ]);
  expect([rules.edit("orc", { plane: "nowhere" }), rules.send("gm", { type: "remove-plane", name: "drift" })]).toEqual([
    "There is no plane called nowhere.",
    "ada is on that plane.",
  ]);
});

test("standing and favours add up from their reasons, are secret until revealed, and stay within a side", () => {
  const rules = sides();
  const fence = { kind: "contact", name: "Mirel", about: "", revealed: false };
  rules.must("gm", { type: "put-tie", ...fence });
  const [tie] = Object.keys(rules.table.world.ties);
  rules.must("gm", { type: "reckon", tie, creatures: ["ada"], change: 1, reason: "Found her ship" });
  const call = (seat) => rules.send(seat, { type: "call-favour", actor: seat, tie, reason: "A berth" });
  expect([rules.known("side:party", "seat:ada").includes("Mirel"), call("ada")]).toEqual([
    false,
    "There is no such place or contact.",
  ]);
  rules.must("gm", { type: "put-tie", id: tie, ...fence, revealed: true });
  expect([call("bo"), call("ada"), call("ada")]).toEqual(["Mirel owes 0 favours.", undefined, "Mirel owes 0 favours."]);
  expect([
    rules.view("side:party").world.ties[tie].reckonings.map(({ change }) => change),
    Object.values(rules.table.inbox)[0].text,
  ]).toEqual([[1, -1], "A berth"]);
  expect(rules.known("side:rivals", "seat:bo")).not.toMatch(/her ship|A berth/);
});

test("a fork copies the past beside an untouched present, with its timers as they were", () => {
  const rules = sides();
  rules.must("gm", {
    type: "put-hazard",
    hazard: { ...PLAIN_HAZARD, when: "every", round: 50, shape: { area: [15, 0, 15, 0] } },
  });
  const past = pastOf(rules.table, null);
  rules.must("gm", { type: "end-fight" });
  rules.edit("orc", { hp: 1 });
  rules.must("gm", { type: "advance", minutes: 60 });
  const present = rules.table;
  rules.must(null, { type: "fork-timeline", name: "Before", past, first: "then" });
  const then = rules.table.scenes.then;
  expect([rules.scene, creaturesIn(rules.table, rules.scene)]).toEqual([activeScene(present), everyoneAt(present)]);
  expect([
    then.fight.round,
    then.clock,
    roundsUntil(then, then.hazards[0]),
    creaturesIn(rules.table, then).map(({ hp }) => hp),
  ]).toEqual([1, 0, 50, [300, 300, 300]]);
  expect(rules.known("side:party")).not.toMatch("Before");
  rules.must("gm", { type: "bring", creatures: ["ada"], at: [5, 5], group: true }, "then");
  expect(Object.values(rules.view("side:party").creatures).filter(({ name }) => name === "ada")).toHaveLength(2);
});

test("of two jumps forward that were asked for at one time, only the first is made", () => {
  const rules = sides();
  rules.must("gm", { type: "end-fight" });
  const jump = { type: "jump-forward", creatures: ["ada"], hours: 24, from: rules.scene.clock };
  expect([rules.send("gm", jump), rules.send("gm", jump)]).toEqual([undefined, expect.stringMatching("just moved")]);
});

test("a jump forward runs the clock for all but the travellers", () => {
  const rules = sides();
  rules.must("gm", { type: "end-fight" });
  for (const id of ["ada", "orc"]) rules.edit(id, { conditions: [{ name: "shaken", rounds: 5 }] });
  const { clock } = rules.scene;
  rules.must("gm", { type: "jump-forward", creatures: ["ada"], hours: 24 * 365 * 100 });
  expect([
    rules.scene.clock - clock,
    rules.table.creatures.ada.conditions,
    rules.table.creatures.orc.conditions,
  ]).toEqual([100 * 365 * 86_400, [{ name: "shaken", rounds: 5 }], []]);
});

test("a published fight holds none of the GM's contacts, encounters or star charts", () => {
  const rules = sides();
  rules.must("gm", { type: "put-tie", kind: "faction", name: "Cabal", about: "", revealed: false });
  rules.must("gm", { type: "set-camp", encounters: [{ weight: 1, text: "Cabal agents" }] });
  const table = { ...rules.table, scenes: { scene: { ...rules.scene, system: generateSystem("Cabal") } } };
  expect(JSON.stringify(project(table, "gm", NOBODY_AWAY)).match(/Cabal/g).length).toBeGreaterThanOrEqual(3);
  expect(JSON.stringify(pastView(table, "published", "scene"))).not.toMatch("Cabal");
});

test("nothing that happens in a fork changes the original's clock, contacts or voyage", () => {
  const rules = sides();
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "put-tie", kind: "contact", name: "Mirel", about: "", revealed: true });
  rules.must("gm", { type: "add-system", ready: "hearth" });
  const deckIn = (name) =>
    Object.values(rules.table.scenes).find(({ system, timeline }) => system && timeline === name);
  const body = deckIn(null).system.bodies.find(({ name }) => name === "Thimble").id;
  rules.must("gm", { type: "land", body, site: "wilderness", bring: true }, deckIn(null).id);
  const original = pastOf(rules.table, null);
  rules.must(null, { type: "fork-timeline", name: "Before", past: original, first: "then" });
  rules.must(
    "gm",
    { type: "bring", creatures: ["ada"], at: deckIn(null).system.landings[0].start, group: true },
    "then",
  );

  const [tie, ...others] = Object.keys(rules.view("side:party").world.ties);
  rules.must("gm", { type: "reckon", tie, creatures: ["ada"], change: 2, reason: "Warned her" });
  rules.must("gm", { type: "rest", creatures: ["ada"], kind: "full" });
  const deck = deckIn("Before");
  rules.must("gm", { type: "voyage", body: deck.system.bodies[1].id }, deck.id);
  rules.must("gm", { type: "land-again", scene: deck.system.landings[0].scene }, deck.id);
  const { scenes, ties } = pastOf(rules.table, null);
  expect([others, rules.table.activeScene, ties]).toEqual([[], "then", original.ties]);
  for (const scene of original.scenes) expect(scenes).toContainEqual(scene);
});

test("a published fight names only the planes that it was fought on, and describes none", () => {
  const rules = new Rules(seatedTable([ada([1, 1], { side: "party" }), orc([5, 5])], ["ada"]));
  for (const name of ["hollow", "dream"]) rules.must("gm", { type: "put-plane", name, about: "The twist", traits: {} });
  rules.must("gm", { type: "edit-creature", creature: "orc", set: { plane: "dream" } });
  const published = JSON.stringify(pastView(rules.table, "published", "scene"));
  expect(published).toMatch("dream");
  expect(published).not.toMatch(/hollow|twist/);
});

test("whoever sees a creature leave for another plane is told so, but not which", () => {
  const rules = new Rules(seatedTable([ada([1, 1], { side: "party" }), orc([5, 5])], ["ada"]));
  rules.must("gm", { type: "edit-creature", creature: "orc", set: { plane: "ethereal" } });
  expect(rules.log("side:party")).toBe("orc passes between planes.");
});

test("previews on another plane know its gravity, and that bad ground belongs to the Material", () => {
  const paint = [{ area: [3, 0, 9, 9], height: -18, terrain: "dangerous" }];
  const rules = new Rules(seatedTable([ada([2, 2])], [], { paint }));
  rules.edit("ada", { plane: rules.table.world.planes[0].name });
  const { table } = rules;
  const { warnings } = previewOrder(useOf(table, table.creatures.ada, { action: "move", to: [3, 2] })).value;
  expect(warnings).toEqual(["ada would fall 18 m, for 50 damage."]);
});
