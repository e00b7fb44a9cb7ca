import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readContent } from "../../shared/files/imports.ts";
import { readJson } from "../../shared/files/read-json.ts";
import { script } from "../../shared/script/format.ts";
import { playScript } from "../../shared/script/play.ts";
import { resultOf } from "../../shared/script/report.ts";
import { Bot } from "../support/bot.ts";
import { command } from "../support/command.ts";
import { post, tileOf } from "../support/maps.ts";
import { useServer } from "../support/use-server.ts";

const SAVES = join(import.meta.dirname, "../saves");
const server = useServer();

/** The saved table is in mid-attack under fog, with a line of chat, a step to undo and a second scene with a picture. */
async function expectWhole(gmPass) {
  const gm = await Bot.join({ origin: server.origin, ...gmPass });
  expect([gm.scene.fog, gm.scene.prompts]).toMatchObject([
    "sight",
    [{ kind: "defence", creature: gm.named("Bram").id }],
  ]);
  expect(JSON.stringify(await gm.call("log"))).toMatch("Frozen in mid-prompt");
  expect((await tileOf(gm.pass, gm.view.sceneList[1].id, "32-0-0")).length).toBeGreaterThan(0);
  await gm.must({ type: "answer", prompts: [gm.scene.prompts[0].id], answer: "block" });
  expect(gm.named("Bram").tp).toBe(4.5);
  await gm.must({ type: "undo" });
  expect([gm.named("Bram").tp, gm.named("Hound").tp]).toEqual([5, 5]);
}

async function restartEmpty(fill = () => {}) {
  await server.kill();
  for (const name of readdirSync(server.dataDir)) rmSync(join(server.dataDir, name));
  fill();
  await server.start();
}

describe.each(readdirSync(SAVES))("what was saved as %s", (version) => {
  const file = (name) => join(SAVES, version, name);
  const keys = JSON.parse(readFileSync(file("keys.json"), "utf8"));

  test("opens as a store, where a player's old key finds their prompt", async () => {
    await restartEmpty(() => copyFileSync(file("tables.sqlite"), join(server.dataDir, "tables.sqlite")));
    const player = await Bot.join({ origin: server.origin, table: keys.table, key: keys.player });
    expect([player.scene.fogged, player.scene.prompts[0].offers.length]).toEqual([true, 3]);
    await expectWhole({ table: keys.table, key: keys.gm });
  });

  test("restores as a backup, and imports as a table's file", async () => {
    await restartEmpty();
    await command(["restore", file("tables.sqlite")], { DATA_DIR: server.dataDir });
    await expectWhole({ table: keys.table, key: keys.gm });
    const saved = readFileSync(file("table.metanoia"));
    const { table, key, error } = await post({ origin: server.origin }, "import", saved);
    expect(error).toBeUndefined();
    await expectWhole({ table, key });
  });

  test("reads as a character, a pack and a script", () => {
    expect(readContent(readFileSync(file("character.json"))).character.name).toBe("Vex");
    expect(readContent(readFileSync(file("pack.json"))).items.map(({ name }) => name)).toContain("Toolkit");
    expect(resultOf(playScript(readJson(readFileSync(file("script.json")), script))).creatures.orc.hp).toBe(250);
  });
});
