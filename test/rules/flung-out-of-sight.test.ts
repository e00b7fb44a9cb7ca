import { expect, test } from "vitest";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { Chronicle, lastSideStanding } from "../../shared/replay/chronicle.ts";
import { pastEntries } from "../../shared/replay/past-view.ts";
import { explore, foe, hero, seesOrc, walk } from "../support/exploring.ts";

const HARDY = { maxHp: 1000, hp: 1000 };

const setTrap = (rules, trap) =>
  rules.must("gm", { type: "put-hazard", hazard: { ...PLAIN_HAZARD, when: "enter", ...trap } });

/** Ada holds the orc beside a drop of 4 m, whose foot she cannot see. */
function atTheEdge(victim = HARDY, others = []) {
  const paint = [{ area: [6, 0, 19, 11], height: -4 }];
  const rules = explore([hero([3, 5], { scores: { muscle: 300 } }), foe([4, 5], victim), ...others], { paint });
  rules.edit("orc", { conditions: [{ name: "grappled", source: "ada" }] });
  return rules;
}

function throwOver(rules) {
  rules.heard = [];
  rules.must("ada", { type: "declare", actor: "ada", order: { action: "throw", to: [6, 5] } });
  expect(seesOrc(rules)).toBe(false);
  return rules.log("side:party");
}

test("whoever throws a creature over an edge reads how it lands, though that is out of sight", () => {
  expect(throwOver(atTheEdge())).toMatch(/orc falls 4 m.*orc takes/s);
});

test("a thrower reads nothing of a trap, or a creature, that lies where the victim lands", () => {
  const trapped = atTheEdge();
  setTrap(trapped, { name: "Spikes", shape: { squares: [[6, 5]] }, damage: 10 });
  expect(throwOver(trapped)).not.toMatch("Spikes");
  expect(trapped.log("gm")).toMatch("Spikes");

  const crowded = atTheEdge(HARDY, [{ id: "rat", side: "enemies", at: [6, 5] }]);
  expect(throwOver(crowded)).toMatch(/orc falls 4 m\.\norc takes/);
  expect(crowded.log("gm")).toMatch("tumbles");
});

test("a creature that has walked out of sight is not heard of when it is flung there", () => {
  const paint = [{ area: [13, 0, 19, 11], height: -6 }];
  const rules = explore([hero([2, 5]), foe([5, 5], HARDY)], { paint }, { fog: "manual" });
  rules.must("gm", { type: "reveal", shape: { area: [0, 0, 19, 11] }, shown: false });
  rules.must("gm", { type: "reveal", shape: { area: [0, 0, 6, 11] }, shown: true });
  setTrap(rules, { name: "Piston", shape: { area: [11, 5, 17, 5] }, push: -3 });
  rules.heard = [];
  walk(rules, "gm", "orc", [11, 5]);
  expect([rules.log("gm"), rules.log("side:party")]).toEqual([expect.stringMatching("falls 6 m"), "orc moves."]);
});

test.each([
  [1000, "Hurt, out of sight", undefined],
  [50, "Dead", "party"],
])("a summary agrees with what the log told of a victim of %d HP, thrown out of sight", (hp, state, victor) => {
  const rules = atTheEdge({ maxHp: hp, hp });
  const chronicle = new Chronicle();
  chronicle.add(1, rules.view("side:party"), []);
  throwOver(rules);
  chronicle.add(2, rules.view("side:party"), pastEntries(rules.heard, "side:party", rules.scene.id));
  const { fighters, milestones } = chronicle.soFar();
  expect(fighters).toMatchObject([
    { id: "ada", dealt: 100 },
    { id: "orc", state },
  ]);
  expect([lastSideStanding(fighters), milestones.length]).toEqual([victor, victor ? 1 : 0]);
});
