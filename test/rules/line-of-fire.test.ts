import { expect, test } from "vitest";
import { isExplored } from "../../shared/board/squares.ts";
import { explore, foe, hero, partysScene, seesOrc } from "../support/exploring.ts";
import { ada, GUN, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

test.each([1, 2, 20])("a ridge %d m high stops a shot exactly when it stops sight", (height) => {
  const rules = explore([hero([2, 5], { weapon: GUN }), foe([8, 5])], { paint: [{ area: [5, 0, 5, 11], height }] });
  const refusal = rules.declare("gm", "ada", { action: "attack", target: "orc" });
  expect([seesOrc(rules), refusal]).toEqual(
    height > 1 ? [false, "High ground is between ada and orc."] : [true, undefined],
  );
});

test("dark ground that a side has not seen does not stop its shot across a hollow", () => {
  const creatures = [hero([2, 5], { weapon: GUN }), foe([9, 5], { lamp: 1 })];
  const rules = new Rules(seatedTable(creatures, ["ada"], { paint: [{ area: [0, 0, 19, 11], height: -10 }] }));
  rules.must("gm", { type: "set-scene", fog: "sight", lighting: "dark" });
  expect(isExplored(partysScene(rules), [5, 5])).toBe(false);
  expect(rules.declare("ada", "ada", { action: "attack", target: "orc" })).toBeUndefined();
});

test("a hidden zone's height stops no shot, or it would give itself away", () => {
  const learned = [0, 20].map((height) => {
    const rules = new Rules(seatedTable([hero([2, 5], { weapon: GUN }), foe([8, 5])], ["ada"]));
    const zone = { name: "Ridge", shape: { area: [5, 0, 5, 11] }, layers: { height }, on: true, hidden: true };
    rules.must("gm", { type: "put-zone", zone });
    return [rules.declare("ada", "ada", { action: "attack", target: "orc" }), rules.known("side:party", "seat:ada")];
  });
  expect(learned[1]).toEqual(learned[0]);
});

test("a Hack needs only sight, so a window does not stop it as a wall does", () => {
  const hackThrough = (kind) => {
    const rules = new Rules(seatedTable([ada([2, 2]), orc([6, 2], { traits: ["mecha"] })]));
    rules.must("gm", { type: "add-wall", from: [4, 0], to: [4, 12], kind });
    return rules.declare("gm", "ada", { action: "hack", target: "orc" });
  };
  expect(["window", "wall"].map(hackThrough)).toEqual([undefined, "A wall is between ada and orc."]);
});

test("a window does not let a Hack through the hill behind it, and the blinded see nothing to hack", () => {
  const hackBy = (sheet, height) => {
    const paint = [{ area: [6, 0, 6, 11], height }];
    const rules = new Rules(seatedTable([ada([2, 2], sheet), orc([9, 2], { traits: ["mecha"] })], [], { paint }));
    rules.must("gm", { type: "add-wall", from: [4, 0], to: [4, 12], kind: "window" });
    return rules.declare("gm", "ada", { action: "hack", target: "orc" });
  };
  expect(hackBy({}, 20)).toMatch("High ground");
  expect(hackBy({ conditions: ["blinded"] }, 0)).toMatch("blinded");
});
