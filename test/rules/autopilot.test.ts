import { expect, test } from "vitest";
import { Autopilot, STALEMATE_ROUNDS } from "../../shared/autopilot/autopilot.ts";
import { chanceText, forecastFight } from "../../shared/autopilot/forecast.ts";
import { arenaOf, diceOfRun, playOut } from "../../shared/autopilot/simulation.ts";
import { setUpSolo } from "../../shared/autopilot/solo.ts";
import { squareOf } from "../../shared/board/space.ts";
import { WEAPONS } from "../../shared/content/gear.ts";
import { POWERS } from "../../shared/content/powers.ts";
import { SAMPLES } from "../../shared/content/samples/index.ts";
import { tableFromSample } from "../../shared/content/samples/sample.ts";
import { openPrompts } from "../../shared/engine/frames.ts";
import { storedTable } from "../../shared/files/stored/table.ts";
import { DEFAULT_ANSWER } from "../../shared/model/flow.ts";
import { activeScene } from "../../shared/model/table.ts";
import { script } from "../../shared/script/format.ts";
import { setUp } from "../../shared/script/set-up.ts";
import { fourAgainstFour } from "../bench/forecast.ts";
import { ada, bo, GUN, orc } from "../support/fight.ts";
import { randomPlayer } from "../support/random-player.ts";
import { frozen, Rules, seatedTable } from "../support/table.ts";

const NOBODY = new Set();
const hero = (at, sheet) => ada(at, { side: "party", ...sheet });

/** The orc's next order, or "pass". */
function orcsOrder(table) {
  const { intent } = new Autopilot().intentFor(frozen(table), { kind: "act", creature: table.creatures.orc });
  return intent.order ?? intent.type;
}
const orderAmong = (creatures, rest) => orcsOrder(seatedTable(creatures, [], rest));

/** Hands the orc over, and plays until it has nothing to do. Everyone else absorbs, and lets openings go. */
function letPlay(rules, settings = {}) {
  const autopilot = new Autopilot();
  rules.must("gm", { type: "set-autopilot", creatures: ["orc"], mode: "acts", ...settings });
  for (;;) {
    const task = autopilot.nextTask(rules.table, rules.scene, NOBODY);
    const [prompt] = openPrompts(rules.scene);
    if (task) rules.must(null, autopilot.intentFor(rules.table, task));
    else if (prompt) rules.answer("gm", prompt.creature, DEFAULT_ANSWER[prompt.kind]);
    else return rules.table.creatures;
  }
}
const played = (creatures, rest, settings) => letPlay(new Rules(seatedTable(creatures, [], rest)), settings);

function arena(creatures, rest) {
  const table = setUp(script.parse({ creatures, ...rest }));
  return arenaOf(table, activeScene(table), Object.keys(table.creatures));
}

test("it closes in and attacks, and keeps TP back for defence by its style", () => {
  const after = (autopilot) => played([hero([1, 1], { hp: 5000 }), orc([4, 1], { autopilot })]);
  expect(after("brute").ada.hp).toBeLessThanOrEqual(4700);
  expect(after("brute").orc.tp).toBe(0.5);
  expect(after("guard").orc.tp).toBe(1.5);
});

test("it stands up, reloads, and escapes a hold", () => {
  expect(orderAmong([hero([1, 1]), orc([5, 1], { stance: "prone" })]).action).toBe("stand-up");
  expect(orderAmong([hero([1, 1]), orc([2, 1], { conditions: ["grappled"] })]).action).toBe("escape");
  const rules = new Rules(seatedTable([hero([1, 1], { hp: 5000 }), orc([8, 1], { weapon: { ...GUN, capacity: 1 } })]));
  letPlay(rules);
  expect(rules.log("gm")).toMatch(/orc shoots.*orc reloads/s);
});

test("a sniper disengages rather than shoot from within reach, a guard waits, and a hurt coward runs", () => {
  expect(orderAmong([hero([5, 5]), orc([6, 5], { weapon: GUN })]).action).toBe("disengage");
  expect(orderAmong([hero([1, 1]), orc([9, 1], { autopilot: "guard" })])).toBe("pass");
  expect(orderAmong([hero([5, 5]), orc([8, 5], { autopilot: "coward", hp: 100, maxHp: 300 })]).to[0]).toBeGreaterThan(
    12,
  );
});

test("it walks round dangerous ground, and out of it", () => {
  const paint = [{ area: [4, 0, 4, 2], terrain: "dangerous" }];
  const { path } = orderAmong([hero([1, 1]), orc([7, 1])], { paint });
  expect(path.find(([x]) => x === 4)).toEqual([4, 3]);
  expect(orderAmong([hero([3, 1]), orc([4, 1])], { paint }).to[0]).not.toBe(4);
});

test("it opens a door and climbs a cliff to get at an enemy", () => {
  const wall = {
    walls: [
      [4, 0, 4, 5],
      [4, 6, 4, 12],
    ],
    doors: [[4, 5, 4, 6]],
  };
  expect(played([hero([1, 5]), orc([6, 5])], wall).ada.hp).toBeLessThan(300);
  expect(played([hero([2, 5]), orc([6, 5])], { paint: [{ area: [0, 0, 3, 11], height: 4 }] }).orc.at[0]).toBe(3);
});

test.each([
  [1, [7, 3, 7, 6], [6, 2, 7, 3], [5, 3]],
  [3, [11, 4, 12, 5], [10, 1, 13, 4], [7, 2]],
])("at size %d it does not stand idle before a slanting door that is out of its reach", (size, wall, door, at) => {
  expect(orderAmong([hero([18, 4]), orc(at, { size })], { walls: [wall], doors: [door] }).action).toBe("move");
});

test("it throws an enemy off a ledge", () => {
  const cliff = { paint: [{ area: [0, 0, 3, 11], height: -30 }] };
  const { ada: thrown } = played([hero([4, 5], { hp: 5000 }), orc([5, 5], { scores: { muscle: 25 } })], cliff);
  expect(thrown.at[0]).toBeLessThan(4);
});

test("it blocks a light blow, and dodges one that a Block would hardly dent", () => {
  function answerTo(damage) {
    const rules = new Rules(seatedTable([hero([1, 1], { weapon: { damage } }), orc([2, 1], { hp: 5000 })]));
    rules.declare("gm", "ada", { action: "attack", target: "orc" });
    const task = { kind: "answer", creature: rules.table.creatures.orc, prompt: rules.scene.prompts[0] };
    return new Autopilot().intentFor(rules.table, task).intent.answer;
  }
  expect([answerTo(60), answerTo(600)]).toEqual(["block", "dodge"]);
});

test("it obeys an order to attack, to move or to hold", () => {
  const cast = [hero([5, 5], { hp: 5000 }), bo([12, 5], { side: "party", hp: 5000 }), orc([7, 5])];
  const after = (directive) => played(cast, {}, { directive });
  const attacked = after({ kind: "attack", target: "bo" });
  expect([attacked.ada.hp, attacked.bo.hp < 5000]).toEqual([5000, true]);
  expect(after({ kind: "move", to: [18, 11] }).orc.at).toEqual([18, 11]);
  expect(after({ kind: "hold" }).orc.at).toEqual([7, 5]);
});

test("nothing that its side cannot know changes a decision", () => {
  const cast = (one = {}, more = []) => [hero([1, 4], one), bo([1, 6], { side: "party" }), orc([12, 5]), ...more];
  const plain = orderAmong(cast());
  const inTheWay = { id: "spy", side: "party", at: plain.path[2] };
  expect(orderAmong(cast({}, [inTheWay]))).not.toEqual(plain);
  expect(orderAmong(cast({}, [{ ...inTheWay, hidden: true }]))).toEqual(plain);

  const trapped = new Rules(seatedTable(cast()));
  const zone = {
    name: "Pit",
    shape: { area: [7, 3, 10, 7] },
    layers: { terrain: "dangerous" },
    on: true,
    hidden: true,
  };
  trapped.must("gm", { type: "put-zone", zone });
  expect(orcsOrder(trapped.table)).toEqual(plain);

  const marks = (one) => [hero([11, 4], one), bo([11, 6], { side: "party", hp: 200, maxHp: 300 }), orc([12, 5])];
  const [sturdy, frail] = [
    { hp: 290, maxHp: 300 },
    { hp: 181, maxHp: 300 },
  ];
  expect(orderAmong(marks(frail))).toEqual(orderAmong(marks(sturdy)));
  const open = { settings: { showNumbers: true } };
  expect(orderAmong(marks(frail), open)).not.toEqual(orderAmong(marks(sturdy), open));
});

test("under fog it ignores an enemy that it has not seen, and hunts one that it has", () => {
  const rules = new Rules(seatedTable([hero([1, 1]), orc([12, 1])], [], { walls: [[4, 0, 4, 9]] }));
  rules.must("gm", { type: "set-scene", fog: "sight" });
  const autopilot = new Autopilot();
  const intent = () => autopilot.intentFor(rules.table, { kind: "act", creature: rules.table.creatures.orc }).intent;
  expect(intent().type).toBe("pass");
  rules.must("gm", { type: "place-creature", creature: "ada", at: [5, 10] });
  const chase = intent();
  rules.must("gm", { type: "place-creature", creature: "ada", at: [1, 1] });
  expect([chase.type, intent().type]).toEqual(["declare", "declare"]);
  expect(intent().order.to[1]).toBeGreaterThan(4);
});

test("another side is told nothing of an autopilot, and playing the creature takes it back", () => {
  const rules = new Rules(seatedTable([hero([1, 1]), orc([9, 1])], ["ada"]));
  const before = rules.known("side:party", "seat:ada");
  rules.must("gm", { type: "set-autopilot", creatures: ["orc"], style: "coward", directive: { kind: "hold" } });
  expect(rules.known("side:party", "seat:ada")).toBe(before);
  expect(rules.send("ada", { type: "set-autopilot", creatures: ["orc"], mode: "off" })).toMatch("Only the GM");
  expect(rules.table.creatures.orc.pilot.mode).toBe("acts");
  rules.declare("gm", "orc", { action: "move", to: [8, 1] });
  expect(rules.table.creatures.orc.pilot).toMatchObject({ mode: "off", style: "coward", directive: null });
});

const MIRRORS = {
  "one against one": () => arena([ada([3, 5], { side: "red" }), orc([16, 5], { side: "blue" })]),
  "four against four": fourAgainstFour,
};

test.each(Object.keys(MIRRORS))(
  "it beats a player of random legal moves in at least nine of ten mirror matches: %s",
  (name) => {
    const wins = Array.from({ length: 20 }, (_, run) => {
      const dice = diceOfRun(7, run);
      const [own, rival] = run % 2 ? ["red", "blue"] : ["blue", "red"];
      return playOut(MIRRORS[name](), dice, randomPlayer(rival, dice)).winner === own;
    });
    expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(18);
  },
);

test("who acts first is drawn, so a mirror match comes out even", () => {
  const { wins } = forecastFight(arena([ada([3, 5], { hp: 200 }), orc([9, 5], { hp: 200 })]), 300, 1);
  expect(wins.ada + wins.orc).toBeGreaterThan(50);
  expect(Math.abs(wins.ada - wins.orc)).toBeLessThan(3 * Math.sqrt(wins.ada + wins.orc));
});

test("a fight in which nobody can be reached is a draw", () => {
  const forecast = forecastFight(arena([ada([1, 1]), orc([9, 1])], { walls: [[4, 0, 4, 12]] }), 2, 1);
  expect(forecast).toMatchObject({ draws: 2, wins: { ada: 0, orc: 0 }, rounds: { median: STALEMATE_ROUNDS } });
});

test("a margin of error is Wilson's, and is never nothing", () => {
  expect([chanceText(100, 200), chanceText(200, 200)]).toEqual(["50% ± 7", "100% ± 2"]);
});

test.each(Object.keys(SAMPLES))("no order of its own is refused, all through the sample %s", (name) => {
  const table = tableFromSample(SAMPLES[name], diceOfRun(1, 0).newId);
  setUpSolo(table);
  const [rules, autopilot] = [new Rules(table), new Autopilot()];
  const next = () => autopilot.nextTask(rules.table, rules.scene, NOBODY);
  for (let task = next(); task; task = next()) rules.must(null, autopilot.intentFor(rules.table, task));
  expect(rules.scene.fight).toBeNull();
  expect(rules.log("spectators")).toMatch(/left standing/);
});

test("a forecast keeps the planes that the GM has made", () => {
  const rules = new Rules(seatedTable([hero([1, 1]), orc([5, 5])]));
  rules.must("gm", { type: "put-plane", name: "void", about: "", traits: { gravity: "zero" } });
  for (const id of ["ada", "orc"]) rules.edit(id, { plane: "void" });
  const arena = arenaOf(rules.table, rules.scene, ["ada", "orc"]);
  expect(squareOf(arena, arena.creatures.ada).gravity).toBe("zero");
});

test("a pass for want of an enemy binds neither a forecast nor the player who is given the creature", () => {
  const rules = new Rules(seatedTable([hero([1, 1]), orc([5, 5])], ["ada"]));
  rules.must("gm", { type: "add-wall", from: [3, 0], to: [3, 12] });
  rules.must("gm", { type: "set-scene", fog: "sight" });
  rules.must("gm", { type: "set-autopilot", creatures: ["orc"], mode: "acts" });
  rules.must(null, { type: "autopilot", intent: { type: "pass", actors: ["orc"] } });
  expect(rules.table.creatures.orc.passed).toBe(true);
  expect(arenaOf(rules.table, rules.scene, ["ada", "orc"]).creatures.orc.passed).toBe(false);
  rules.must("gm", { type: "assign", creature: "orc", seat: "ada" });
  expect(rules.table.creatures.orc.passed).toBe(false);
});

test("an order does not follow its creature into another scene's fight", () => {
  const rules = new Rules(seatedTable([hero([1, 1]), orc([5, 5])]));
  rules.must("gm", { type: "set-autopilot", creatures: ["orc"], directive: { kind: "move", to: [18, 1] } });
  rules.must("gm", { type: "add-scene", name: "Crypt", size: [10, 10] });
  const crypt = Object.keys(rules.table.scenes)[1];
  rules.must("gm", { type: "bring", creatures: ["ada"], at: [1, 1], group: false }, crypt);
  rules.must("gm", { type: "start-fight", creatures: ["ada"] }, crypt);
  rules.must("gm", { type: "bring", creatures: ["orc"], at: [5, 5], group: false }, crypt);
  expect(rules.table.creatures.orc.pilot).toMatchObject({ mode: "acts", directive: null });
});

test.each([true, false])("the side that wins is named only if it can be seen (hidden: %s)", (hidden) => {
  const fallen = hero([1, 1], { hp: 0, conditions: ["unconscious"] });
  const rules = new Rules(seatedTable([fallen, orc([5, 5], { side: "traitors", hidden })]));
  rules.must(null, { type: "fight-decided" });
  expect(rules.log("side:party")).toMatch(hidden ? "left standing.\n" : "left standing: Traitors.");
  expect(rules.log("gm")).toMatch("Traitors");
});

test("a waiting order does not tell its side that the autopilot gave it, and survives a table's file", () => {
  const rules = new Rules(seatedTable([hero([1, 1]), bo([1, 5], { side: "party" }), orc([2, 1])], ["ada"]));
  rules.declare("gm", "orc", { action: "attack", target: "ada" });
  rules.must(null, { type: "autopilot", intent: { type: "declare", actor: "bo", order: { action: "crouch" } } });
  expect(activeScene(rules.view("side:party")).queue).toEqual([
    { actor: "bo", order: { action: "crouch" }, byGm: false },
  ]);
  expect(activeScene(storedTable.parse(JSON.parse(JSON.stringify(rules.table)))).queue[0].byPilot).toBe(true);
});

test("it sets off no blast that would catch a bystander or the fallen", () => {
  const choiceBeside = (set) => {
    const caster = orc([2, 2], { weapon: null, powers: [POWERS.emberBloom, POWERS.arcBolt], maxMp: 200 });
    const table = seatedTable([caster, hero([9, 2]), { ...hero([9, 3]), id: "cy" }, bo([10, 2], { side: "party" })]);
    Object.assign(table.creatures.bo, set);
    return orcsOrder(table).choice;
  };
  const fallen = { hp: 0, conditions: [{ name: "unconscious" }] };
  const others = [{}, { inFight: false }, fallen, { ...fallen, side: "orc" }];
  expect(others.map(choiceBeside)).toEqual(["Ember Bloom", "Arc Bolt", "Arc Bolt", "Arc Bolt"]);
});

test("it closes in when its only bolt is not worth the time", () => {
  const spark = { ...POWERS.arcBolt, tp: 2, effect: { ...POWERS.arcBolt.effect, damage: 20 } };
  expect(orcsOrder(seatedTable([orc([2, 2], { powers: [spark] }), hero([9, 2])])).action).toBe("move");
});

test("with no way across, it draws a weapon that reaches", () => {
  const items = [
    { ...WEAPONS.sabre, slot: "main-hand" },
    { ...WEAPONS.hatchet, slot: "belt" },
  ];
  const gap = { paint: [{ area: [5, 0, 7, 11], air: "vacuum" }] };
  const table = seatedTable([orc([4, 2], { weapon: null, items }), hero([8, 2])], [], gap);
  expect(orcsOrder(table)).toMatchObject({ action: "swap-items", item: table.creatures.orc.items[1].id });
});
