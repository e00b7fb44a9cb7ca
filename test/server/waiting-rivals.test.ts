import { beforeEach, expect, test } from "vitest";
import { homeScene } from "../../shared/model/table.ts";
import { addScene, bring, host, must, useTwoScenes } from "../support/two-scenes.ts";

useTwoScenes();

const edit = (creature, set) =>
  must("gm", { type: "edit-creature", creature, set }, host.table.creatures[creature].scene);
const bosPlace = () => homeScene(host.table, host.table.seats.bo).id;

beforeEach(async () => {
  await addScene("lair", "Lair");
  await edit("bo", { side: "red" });
  await must("gm", { type: "assign", creature: "bo", seat: "bo" });
  await bring("bo", "crypt");
});

test("undoing a reveal sends a rival back to where they waited, wherever Undo then takes their character", async () => {
  await edit("bo", { hidden: true });
  await bring("bo", host.table.activeScene);
  await bring("bo", "lair");
  await edit("bo", { hidden: false });
  expect(bosPlace()).toBe("lair");
  await must("gm", { type: "undo" }, "lair");
  expect(bosPlace()).toBe("crypt");
  await must("gm", { type: "undo" }, "lair");
  expect(bosPlace()).toBe("crypt");
});

test.each([
  ["removed", { type: "remove-creature", creature: "orc" }],
  ["taken back", { type: "assign", creature: "orc", seat: null }],
])("a rival whose other creature is %s is not shown where their hidden one is", async (_, intent) => {
  await edit("orc", { side: "red" });
  await must("gm", { type: "assign", creature: "orc", seat: "bo" });
  await bring("orc", "crypt");
  await edit("bo", { hidden: true });
  await bring("bo", "lair");
  await must("gm", intent, "crypt");
  expect(bosPlace()).toBe("crypt");
});
