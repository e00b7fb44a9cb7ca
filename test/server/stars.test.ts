import { expect, test } from "vitest";
import { generateSystem } from "../../shared/world/star-system.ts";
import { Bot, until } from "../support/bot.ts";
import { command } from "../support/command.ts";
import { fetched, post } from "../support/maps.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();

test("`star-system` prints the same system for the same seed, and names a bad option", async () => {
  const run = (...options) => command(["star-system", "--json", ...options]);
  const [first, again, other, bad] = await Promise.all([
    run("--seed", "7"),
    run("--seed", "7"),
    run("--seed", "8"),
    run("--ready", "sol"),
  ]);
  expect(again.stdout).toBe(first.stdout);
  expect(other.stdout).not.toBe(first.stdout);
  const { name, system } = generateSystem("7");
  expect(JSON.parse(first.stdout)).toMatchObject({
    name,
    bodies: system.bodies.map(({ name, gravity }) => ({ name, gravity })),
  });
  expect([bad.status, JSON.parse(bad.stdout).error]).toEqual([1, expect.stringMatching("must be one of hearth")]);
});

test("a landing is undone and redone as one step, and a table with a system and a journey exports and imports", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  await gm.must({ type: "end-fight" });
  await gm.must({ type: "add-system", ready: "hearth" });
  await gm.must({
    type: "add-trek",
    name: "Road",
    route: { gravity: "low", air: "breathable", revealed: false, legs: [{ biome: "coast", sky: "rain", km: 3 }] },
  });
  const pilot = await Bot.join(gm.pass, { scene: gm.view.sceneList.find(({ isSystem }) => isSystem).id });
  const { clock } = ana.scene;
  await pilot.must({
    type: "land",
    body: pilot.scene.system.bodies.find(({ name }) => name === "Thimble").id,
    site: "wilderness",
    bring: true,
  });
  await until(() => ana.scene.name === "Thimble: forest" && gm.scene.name === "Thimble: forest");
  await gm.must({ type: "undo" });
  await until(
    () => ana.scene.name === "Halcyon Station" && ana.scene.clock === clock && pilot.scene.system.party === null,
  );
  await gm.must({ type: "redo" });
  await until(() => ana.scene.name === "Thimble: forest");
  expect(JSON.stringify([ana.view, ana.news, await ana.call("log")])).not.toMatch(/Kiln|Old Tom|kilometre tall|Road/);

  const imported = await post({ origin: server.origin }, "import", await fetched(gm.pass, "export"));
  const copy = await Bot.join(
    { origin: server.origin, table: imported.table, key: imported.key },
    { scene: pilot.scene.id },
  );
  expect(copy.scene.system).toEqual(pilot.scene.system);
});
