import { expect, test } from "vitest";
import { act, ada, answer, EVERYWHERE, fight, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

const far = orc([18, 10]);
const beside = [ada([3, 1]), orc([2, 1])];

test("Double Time provokes on starting, even when it stays in reach", () => {
  expect(fight(beside, [act("ada", "double-time", [3, 2]), answer("orc", "strike")]).ada).toMatchObject({
    at: [3, 2],
    hp: 200,
    tp: 4.5,
    sp: 190,
  });
});

test("Disengage needs a threat, and covers half speed rounded up", () => {
  expect(fight([ada([3, 1]), far], [act("ada", "disengage", [4, 1])]).refused).toEqual([0]);
  expect(
    fight([ada([3, 1], { speed: 5 }), orc([2, 1])], [act("ada", "disengage", [7, 1]), act("ada", "disengage", [6, 1])])
      .refused,
  ).toEqual([0]);
});

test("Dive crosses enemies, gaps and bad ground, but not walls, and at most 3 m", () => {
  const ground = {
    size: [10, 1],
    paint: [
      { area: [1, 0, 1, 0], height: -50 },
      { area: [2, 0, 3, 0], terrain: "difficult" },
    ],
  };
  const creatures = [ada([0, 0], { stance: "crouching" }), orc([2, 0])];
  expect(fight(creatures, [act("ada", "dive", [4, 0]), act("ada", "dive", [3, 0])], ground)).toMatchObject({
    refused: [0],
    ada: { at: [3, 0], hp: 300, sp: 175, stance: "standing" },
  });
  expect(fight(creatures, [act("ada", "dive", [3, 0])], { ...ground, walls: [[3, 0, 3, 1]] }).refused).toEqual([0]);
});

test("Crouch and Prone do not use the round's count, and only Crouch provokes", () => {
  const steps = [act("ada", "crouch"), answer("orc", "pass"), act("ada", "prone"), answer("orc", "pass")];
  expect(fight(beside, steps)).toMatchObject({ refused: [3], actions: 0, ada: { tp: 4, stance: "prone" } });
});

test("the prone move only by Crawl, at full speed for 2 TP", () => {
  const steps = ["move", "double-time", "dive", "jump", "crawl"].map((action) =>
    act("ada", action, action === "crawl" ? [7, 1] : [2, 1]),
  );
  expect(fight([ada([1, 1], { stance: "prone" }), far], steps)).toMatchObject({
    refused: [0, 1, 2, 3],
    ada: { at: [7, 1], tp: 3, stance: "prone" },
  });
});

test("any hit during Stand Up leaves the creature prone, even one for 0", () => {
  const creatures = [ada([3, 1], { stance: "prone", dt: 500 }), orc([2, 1])];
  expect(fight(creatures, [act("ada", "stand-up"), answer("orc", "strike")]).ada).toMatchObject({
    hp: 300,
    stance: "prone",
  });
  expect(fight(creatures, [act("ada", "stand-up")]).ada.stance).toBe("standing");
});

test("gravity multiplies every movement action, and high gravity bars jumping and sprinting without the trait", () => {
  const under = (gravity) => ({ paint: [{ area: EVERYWHERE, gravity }] });
  expect(fight([ada([1, 1]), far], [act("ada", "crouch")], under("zero")).ada.tp).toBe(3.5);
  const steps = [act("ada", "jump"), act("ada", "double-time", [2, 1])];
  expect(fight([ada([1, 1]), far], steps, under("high")).refused).toEqual([0, 1]);
  expect(fight([ada([1, 1], { traits: ["high-gravity-adapted"] }), far], steps, under("high")).refused).toEqual([]);
});

test("a creature cannot take an action or a defence that it lacks the body for", () => {
  const steps = [act("ada", "crouch"), act("orc", "attack", "ada"), answer("ada", "block")];
  expect(fight([ada([3, 1], { lacks: ["crouch", "block"] }), orc([2, 1])], steps).refused).toEqual([0, 2]);
});

test("a mover knocked prone, or back, by the strike that it provoked goes no further", () => {
  const steps = [act("ada", "move", [8, 1]), answer("orc", "strike")];
  expect(fight([ada([3, 1]), orc([2, 1], { weapon: { knockback: 2 } })], steps).ada.at).toEqual([5, 1]);
  const rules = new Rules(seatedTable(beside));
  rules.declare("gm", "ada", { action: "move", to: [8, 1] });
  rules.edit("ada", { stance: "prone" });
  rules.answer("gm", "orc", "pass");
  expect(rules.table.creatures.ada.at).toEqual([3, 1]);
});

test("a previewed path is dropped if the mover is no longer where it began", () => {
  const rules = new Rules(seatedTable([ada([5, 5]), far]));
  rules.declare("gm", "ada", {
    action: "move",
    to: [6, 5],
    path: [
      [2, 5],
      [3, 5],
      [4, 5],
      [5, 5],
      [6, 5],
    ],
  });
  expect(rules.log("gm")).toMatch("ada moves 1 m");
});
