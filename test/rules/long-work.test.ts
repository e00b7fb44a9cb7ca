import { expect, test } from "vitest";
import { SAMPLES } from "../../shared/content/samples/index.ts";
import { tableFromSample } from "../../shared/content/samples/sample.ts";
import { hazard } from "../../shared/protocol/surroundings.ts";
import { ada } from "../support/fight.ts";
import { chance } from "../support/random-play.ts";
import { Rules, seatedTable } from "../support/table.ts";

function outOfFight(rest) {
  const rules = new Rules(seatedTable([ada([0, 0])], [], { size: [256, 256], ...rest }));
  rules.must("gm", { type: "end-fight" });
  return rules;
}

test("an advance that holds too much work is refused whole, and names one that fits", () => {
  const rules = outOfFight();
  const tremor = { name: "Tremor", shape: { area: [100, 100, 199, 199] }, when: "every", times: 0 };
  rules.must("gm", { type: "put-hazard", hazard: hazard.parse(tremor) });
  const minutes = Number(
    /Advance by up to (\d+) minutes/.exec(rules.send("gm", { type: "advance", minutes: 1440 }))[1],
  );
  expect(rules.scene.hazards[0].fired).toBe(0);
  rules.must("gm", { type: "advance", minutes });
  expect(rules.scene.hazards[0].fired).toBe(minutes * 10);
});

test("a map takes no more hazards than can fire in one round", () => {
  const rules = outOfFight();
  const flood = hazard.parse({ name: "Flood", shape: { area: [0, 0, 255, 255] }, when: "every", flood: 1 });
  const replies = Array.from({ length: 20 }, () => rules.send("gm", { type: "put-hazard", hazard: flood }));
  expect([replies[5], replies[19]]).toEqual([undefined, expect.stringMatching("too large to work out")]);
});

test.each(Object.keys(SAMPLES))("a whole day can pass in the sample %s", (name) => {
  const table = tableFromSample(SAMPLES[name], chance(1).newId);
  table.seats = { gm: { id: "gm", name: "GM", role: "gm", side: "party", creatures: [] } };
  const rules = new Rules(table);
  rules.send("gm", { type: "end-fight" });
  expect(rules.send("gm", { type: "advance", minutes: 1440 })).toBeUndefined();
});

test("on the largest map a walk crosses open ground, and a closed cell is known to be closed", () => {
  const cell = [
    [200, 100, 201, 100],
    [201, 100, 201, 101],
    [201, 101, 200, 101],
    [200, 101, 200, 100],
  ];
  const rules = outOfFight({ walls: cell });
  expect(rules.declare("gm", "ada", { action: "move", to: [200, 100] })).toBe("ada has no way there.");
  expect(rules.declare("gm", "ada", { action: "move", to: [255, 255] })).toBeUndefined();
  expect(rules.table.creatures.ada.at).toEqual([255, 255]);
});

test("the search for a way between two vast, parted grounds gives up", () => {
  const rules = outOfFight({ walls: [[128, 0, 128, 256]] });
  expect(rules.declare("gm", "ada", { action: "move", to: [200, 100] })).toMatch("cannot find a way there");
});
