import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { newScene } from "../../shared/model/scene.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { chance } from "../support/random-play.ts";
import { seatedTable } from "../support/table.ts";

const SCENES = ["scene", "crypt", "inn"];
const CAST = ["ada", "bo", "orc"];
const DEEDS = ["bring", "bring", "add", "add", "undo", "redo", "redo", "rewind", "rewind", "rewind anywhere"];
const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);

const namesIn = (table, scene) =>
  Object.values(table.creatures)
    .filter((creature) => !scene || creature.scene === scene)
    .map(({ name }) => name)
    .sort();
const addedIn = (table) => namesIn(table).filter((name) => !CAST.includes(name));
const layoutOf = (table) => [table.activeScene, ...SCENES.map((scene) => namesIn(table, scene))];

async function threeScenes() {
  const store = await openStore(":memory:");
  onTestFinished(() => store.close());
  await store.history.create("t", seatedTable([ada([1, 1]), bo([5, 5]), orc([2, 1])], ["ada", "bo"]));
  const scribe = await Scribe.open(store.history, "t");
  async function act(intent, scene, seat = "gm") {
    const { value: record } = await scribe.draft({ seat, intent, scene }, null, new Set());
    if (record) await scribe.commit(record);
    return Boolean(record);
  }
  for (const id of SCENES.slice(1))
    await act({ type: "import-scene", scene: newScene(id, id, [12, 12]) }, undefined, null);
  expect(Object.keys(scribe.ledger.table.scenes)).toEqual(SCENES);
  return { scribe, act };
}

test.each(SEEDS)(
  "no order of crossings, undos, redos and rewinds loses or revives anything (seed %d)",
  async (seed) => {
    const { scribe, act } = await threeScenes();
    const random = chance(seed);
    const moments = [scribe.ledger];
    const beforeSetUp = scribe.ledger.undo.length;

    for (let turn = 0; turn < 50; turn++) {
      const [scene, deed, who, before] = [random.pick(SCENES), random.pick(DEEDS), random.pick(CAST), scribe.ledger];
      const steps = before.undo.slice(beforeSetUp).filter(({ scenes }) => scenes.includes(scene));
      const where = `${deed} in ${scene} at turn ${turn}`;
      if (deed === "bring") await act({ type: "bring", creatures: [who], at: [3, 3], group: who === "ada" }, scene);
      if (deed === "add")
        await act(
          { type: "add-creature", at: [turn % 12, 6 + Math.floor(turn / 12)], sheet: { name: `N${turn}` } },
          scene,
        );
      if (deed === "redo") await act({ type: "redo" }, scene);
      if (deed === "undo" && steps.length > 0) await act({ type: "undo" }, scene);
      if (deed.startsWith("rewind") && steps.length > 0) {
        const step = random.pick(steps);
        const then = deed === "rewind" ? moments.find(({ seq }) => seq === step.seq - 1) : random.pick(moments);
        const isDone = await act({ type: "rewind", to: then.at }, scene);
        // Every step that the page lists can be gone back to.
        if (deed === "rewind") expect(isDone, where).toBe(true);
        if (isDone) {
          const rewound = scribe.ledger;
          expect(namesIn(rewound.table, scene), where).toEqual(namesIn(then.table, scene));
          expect(addedIn(before.table), where).toEqual(expect.arrayContaining(addedIn(rewound.table)));
          await act({ type: "redo" }, scene);
          expect(layoutOf(scribe.ledger.table), where).toEqual(layoutOf(before.table));
          moments.push(rewound, scribe.ledger);
          await act({ type: "rewind", to: then.at }, scene);
          expect(layoutOf(scribe.ledger.table), where).toEqual(layoutOf(rewound.table));
        }
      }

      const { table, undo } = scribe.ledger;
      expect(namesIn(table), where).toEqual(expect.arrayContaining(CAST));
      expect(table.activeScene, where).toBe(table.creatures.ada.scene);
      const undoable = undo.flatMap(({ label }) => label.match(/adds (N\d+)/)?.[1] ?? []);
      expect(undoable.sort(), where).toEqual(addedIn(table));
      moments.push(scribe.ledger);
    }
  },
);
