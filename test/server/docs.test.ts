import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePage } from "../../scripts/reference.ts";
import { readContent } from "../../shared/files/imports.ts";
import { script } from "../../shared/script/format.ts";
import { playScript } from "../../shared/script/play.ts";
import { resultOf } from "../../shared/script/report.ts";

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8").replaceAll("\r\n", "\n");

test("the reference is what the action records say; `npm run docs` rewrites it", () => {
  expect(page("reference")).toBe(referencePage());
});

test("the examples of file formats are real", () => {
  const [fight, character, pack] = [...page("file-formats").matchAll(/```json\n(.*?)```/gs)].map(([, json]) => json);
  expect(resultOf(playScript(script.parse(JSON.parse(fight)))).creatures.juno).toMatchObject({
    at: [9, 4],
    hp: 260,
    tp: 3.5,
  });
  expect(readContent(Buffer.from(character)).character.scores.muscle).toBe(15);
  expect(readContent(Buffer.from(pack)).recipes).toHaveLength(1);
});
