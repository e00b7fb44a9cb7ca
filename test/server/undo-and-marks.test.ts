import { expect, test } from "vitest";
import { LIMITS } from "../../shared/model/limits.ts";
import { activeScene } from "../../shared/model/table.ts";

import { addScene, host, must, send, useTwoScenes } from "../support/two-scenes.ts";

useTwoScenes();

const CIRCLE = { kind: "template", shape: "circle", at: [3, 3], metres: 2, degrees: 0, colour: "#ffffff" };

const marksNow = () => Object.keys(activeScene(host.table).marks);

test("Undo is refused if it would take a table past its limit of scenes", async () => {
  await must("gm", { type: "remove-scene", scene: "crypt" });
  for (let count = 1; count < LIMITS.scenes; count++) await addScene(`map${count}`, `Map ${count}`);
  expect((await send("gm", { type: "undo" })).reason).toMatch(`over ${LIMITS.scenes} scenes`);
});

test("a mark that a player has erased stays erased through someone else's take-back", async () => {
  await must("ada", { type: "put-mark", mark: CIRCLE });
  await must("bo", { type: "declare", actor: "bo", order: { action: "move", to: [6, 6] } });
  await must("ada", { type: "remove-marks", marks: marksNow() });
  await must("bo", { type: "take-back" });
  expect(marksNow()).toEqual([]);
});

test.each(["undo", "rewind"])(
  "%s brings back a player's mark that the GM erased, and Redo erases it again",
  async (type) => {
    await must("ada", { type: "put-mark", mark: CIRCLE });
    const [marks, to] = [marksNow(), host.ledger.at];
    await must("gm", { type: "remove-marks", marks });
    await must("gm", { type, to });
    expect([marks.length, marksNow()]).toEqual([1, marks]);
    await must("gm", { type: "redo" });
    expect(marksNow()).toEqual([]);
  },
);

test("a rewind restores a mark erased beyond Undo's reach, and keeps a later one that the GM only moved", async () => {
  await must("ada", { type: "put-mark", mark: CIRCLE });
  const [[erased], to] = [marksNow(), host.ledger.at];
  await must("gm", { type: "remove-marks", marks: [erased] });
  await must("ada", { type: "put-mark", mark: CIRCLE });
  const [moved] = marksNow();
  await must("gm", { type: "move-selection", selection: { marks: [moved] }, by: [1, 0] });
  for (let step = 0; step < LIMITS.undoSteps; step++) await must("gm", { type: "advance", minutes: 1 }, "crypt");
  await must("gm", { type: "rewind", to });
  expect(marksNow().sort()).toEqual([erased, moved].sort());
});
