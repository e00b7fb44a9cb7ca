import { expect, test } from "vitest";
import { ada } from "../support/fight.ts";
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
