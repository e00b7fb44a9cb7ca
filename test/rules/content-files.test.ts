import { expect, test } from "vitest";
import { STARTER } from "../../shared/content/starter.ts";
import { pointBuyProblem } from "../../shared/creature/point-buy.ts";
import { newCreature } from "../../shared/creature/stats.ts";
import { whyNot } from "../../shared/engine/refusal.ts";
import { characterFile, packFile } from "../../shared/files/exports.ts";
import { readContent } from "../../shared/files/imports.ts";
import { checkedFile } from "../../shared/files/read-json.ts";
import { script } from "../../shared/script/format.ts";
import { ada, fight } from "../support/fight.ts";

const read = (text, encoding) => readContent(Buffer.from(text, encoding));
const creatures = STARTER.creatures.map((design) => newCreature("id", "scene", [0, 0], design));
const vex = characterFile(creatures.find(({ name }) => name === "Vex"));

test("a pack comes back from its file as it went in", () => {
  expect(read(packFile(STARTER))).toEqual(STARTER);
});

test("every starter creature comes back from its file whole, and every character is a legal point buy", () => {
  for (const creature of creatures) {
    expect(newCreature("id", "scene", [0, 0], read(characterFile(creature)).character)).toEqual(creature);
    expect(pointBuyProblem(creature)).toBeUndefined();
  }
});

test("a file with a BOM, CRLF, another letter case or numbers typed as text reads like a clean one", () => {
  const typed = vex
    .replace('"senses": 25', '"SENSES": "+25%"')
    .replace('"muscle": -5', '"Muscle": "−5 %"')
    .replace('"maxHp"', '"Max HP"')
    .replace('"main-hand"', '"Main Hand"')
    .replace('"format"', '"Format"');
  for (const variant of [read(`\ufeff${vex.replaceAll("\n", "\r\n")}`), read(vex, "utf16le"), read(typed)])
    expect(variant).toEqual(read(vex));
});

test.each([
  ['"senses": 25', '"senses": "1,5"', "character.scores.senses: must be a number"],
  ['"speed": 6', '"sped": 6', 'character: has no field called "sped"'],
  ['"speed": 6', '"speed": 6, "SPEED": 7', "speed: given twice"],
  ['"version": 1', '"version": 2', "version: is newer"],
  ['"off-hand"', '"main-hand"', "character.items: Slug pistol and Combat knife cannot both be held"],
  ['"lacks": []', '"lacks": ["fly"]', "character.lacks"],
])("%s changed to %s is refused, naming the field", (from, to, message) => {
  expect(whyNot(() => read(vex.replace(from, to)))).toContain(message);
});

test("a pool that is given without its maximum is not cut down to the usual one", () => {
  const file = { format: "metanoia-table/character", version: 1, character: { name: "Juno", hp: 900, sp: 50 } };
  expect(read(JSON.stringify(file)).character).toEqual({ name: "Juno", hp: 900, maxHp: 900, sp: 50 });
});

test("a shape is read as leniently as the rest of a file", () => {
  const withShape = (shape) => {
    const steps = [{ gm: "zone", zone: { name: "Gas", shape, layers: { air: "argon" } } }];
    return checkedFile({ creatures: [ada([1, 1])], steps }, script);
  };
  expect(withShape({ Area: [0, "0", 2, 2] })).toEqual(withShape({ area: [0, 0, 2, 2] }));
});

test.each([
  [{ lacks: ["dodg"] }, "creatures[0].lacks"],
  [{ plane: "nowhere" }, "creatures[0].plane"],
])("a script's creature is checked as a sheet is: %o", (sheet, field) => {
  expect(whyNot(() => fight([ada([1, 1], sheet)], []))).toMatch(field);
});
