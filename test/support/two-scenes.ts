import { afterEach, beforeEach, expect, vi } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { TableHost } from "../../server/table/host.ts";
import { Scribe } from "../../server/table/scribe.ts";
import { newScene } from "../../shared/model/scene.ts";
import { ada, bo, orc } from "./fight.ts";
import { seatedTable } from "./table.ts";

export let store = null;

export let host = null;

export const send = (seat, intent, scene) => host.submit({ seat, intent, scene });

export const must = async (...request) => expect(await send(...request)).toEqual({ ok: true });

export const partysLog = async () => JSON.stringify(await store.history.logPage("t", ["side:party"]));

export const addScene = (id, name) => must(null, { type: "import-scene", scene: newScene(id, name, [12, 12]) });

export const bring = (creature, scene, group = false) =>
  must("gm", { type: "bring", creatures: [creature], at: [2, 2], group }, scene);

export const addGhoul = (scene, name = "Ghoul") =>
  must("gm", { type: "add-creature", at: [name.length + 4, 9], sheet: { name } }, scene);

export const whereIs = (name) => Object.values(host.table.creatures).find((each) => each.name === name)?.scene;

export const lastLine = async () =>
  JSON.parse(await partysLog())
    .news.at(-1)
    .entries.flatMap(({ text }) => text)
    .join("");

/** For each test, a host with a store in memory: Ada, Bo and an orc in one scene, and an empty crypt. */
export function useTwoScenes() {
  beforeEach(async () => {
    vi.useFakeTimers();
    store = await openStore(":memory:");
    const creatures = [ada([1, 1], { side: "party" }), bo([5, 5], { side: "party" }), orc([2, 1])];
    await store.history.create("t", seatedTable(creatures, ["ada", "bo"], { settings: { fairShare: false } }));
    host = new TableHost(await Scribe.open(store.history, "t"));
    for (const seat of ["gm", "ada", "bo"]) host.arrive(seat);
    await addScene("crypt", "Crypt");
  });

  afterEach(async () => {
    await host.close();
    vi.useRealTimers();
    await store.close();
  });
}
