import { expect, test } from "vitest";
import { ada, bo, orc } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

function say(text) {
  const rules = new Rules(seatedTable([ada([1, 1])]));
  return rules.send("gm", { type: "chat", text }) ?? rules.heard[0].entry;
}

test("/roll shows every die, adds its modifiers, and keeps the reason", () => {
  const { text, sums } = say("/roll 3d1 + 4 - d1 to jump");
  expect(text).toEqual(["rolls 3d1+4-d1 (to jump)"]);
  expect([sums[0].terms.length, sums[0].total]).toEqual([5, 6]);
});

test.each(["/roll banana", "/roll 999d6", "/roll d0", "/roll d6*2", "/roll d6 + x", "/dance", "/w nobody hi"])(
  "%s is refused with help",
  (text) => {
    expect(say(text)).toMatch(/Try|Roll 1 to|Whisper with/);
  },
);

test("/me sets what someone does apart from what they say, and needs something to do", () => {
  expect(say("/me nods")).toMatchObject({ kind: "chat", text: ["*nods*"] });
  expect(say("/me")).toMatch("Add what you do");
});

test("a whisper to nobody says that the name was the trouble", () => {
  expect(say("/w Zed hello")).toMatch("Nobody at the table answers to that name");
});

function whisper(text) {
  const cast = [
    ada([1, 1], { name: "The Stranger", side: "party" }),
    bo([2, 2], { name: "Sister Wren", side: "party" }),
    orc([5, 5], { name: "Grash" }),
  ];
  const table = seatedTable(cast, ["ada", "bo", "orc"]);
  for (const [id, name] of Object.entries({ ada: "Kim", bo: "Sam Lee", orc: "Kim Park" })) table.seats[id].name = name;
  table.seats.late = { ...table.seats.ada, id: "late", name: "Sister Act", creatures: [] };
  const rules = new Rules(table);
  return rules.send("ada", { type: "chat", text }) ?? `${rules.heard[0].entry.from}: ${rules.heard[0].entry.text}`;
}

test("a whisper finds someone by first name or by character, and a whole name comes before either", () => {
  expect(whisper("/w sam run")).toBe("Kim to Sam Lee: run");
  expect(whisper("/w Sister Wren run")).toBe("Kim to Sam Lee: run");
  expect(whisper("/w Kim Park run")).toBe("Kim to Kim Park: run");
  expect(whisper("/w Kim run")).toBe("Kim to Kim: run");
});

test("a whisper is not guessed between two people, nor sent by the name of a rival's character", () => {
  expect(whisper("/w Sister run")).toBe("Sam Lee and Sister Act answer to Sister. Use the person's whole name.");
  expect(whisper("/w the GM run")).toBe(whisper("/w Nobody run"));
  expect(whisper("/w Grash run")).toBe(whisper("/w Nobody run"));
});

test.each(["/w Sam, hello", "/w Sam: hello", '/w "Sam Lee" hello'])(
  "%s is whispered as though the name had no marks about it",
  (text) => {
    expect(whisper(text)).toEqual(whisper("/w Sam hello"));
  },
);

test("/gr is short for /gmroll", () => {
  expect(say("/gr d1+2")).toMatchObject({ kind: "whisper", sums: [{ total: 3 }] });
});
