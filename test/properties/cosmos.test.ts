import { expect, test } from "vitest";
import { SIDEWAYS, shifted, squareKey, squaresIn } from "../../shared/board/shapes.ts";
import { onMap, paintedAt, squareAt } from "../../shared/board/squares.ts";
import { STEP_HEIGHT } from "../../shared/board/steps.ts";
import { wallBetween } from "../../shared/board/walls.ts";
import { DEPOSITS, depositNames } from "../../shared/content/systems/deposits.ts";
import { READY_SYSTEMS } from "../../shared/content/systems/designs.ts";
import { LANDS } from "../../shared/content/systems/lands.ts";
import { sharingAirWith } from "../../shared/environment/pressure.ts";
import { storedScene } from "../../shared/files/stored/scene.ts";
import { BIOME_NAMES } from "../../shared/model/biome-names.ts";
import { BODY_PARTS } from "../../shared/model/cosmos.ts";
import { storedSystem } from "../../shared/protocol/cosmos.ts";
import { doorWitnesses } from "../../shared/sight/apparent-walls.ts";
import { Chance } from "../../shared/world/chance.ts";
import { readySystem } from "../../shared/world/ready-systems.ts";
import { generateSite, localeOf, sitesOn } from "../../shared/world/sites/generate-site.ts";
import { generateSystem, rerolled } from "../../shared/world/star-system.ts";

const SEEDS = Array.from({ length: 1000 }, (_, index) => `seed-${index}`);
const systems = SEEDS.map((seed) => generateSystem(seed).system);

/** Worked out here from the documented rules, without the generator's own formulas. */
function faultsOf({ bodies }) {
  const [star] = bodies;
  const pull = ({ diameter, density }) => (diameter / 12_742) * (density / 5.51);
  const weight = ({ diameter, density }) => diameter ** 3 * density;
  const gap = (a, b) => Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]);
  const natural = bodies.filter(({ kind }) => kind !== "station");
  return bodies.flatMap((body) => {
    const primary = bodies.find(({ id }) => id === body.orbits);
    const isSatellite = primary !== undefined && primary !== star;
    const hasAir = !["airless", "vacuum"].includes(body.atmosphere);
    const band = [0.05, 0.7, 1.4, 2.5].filter((end) => pull(body) >= end).length;
    const rules = {
      "has its own name": body.name !== "" && bodies.filter(({ name }) => name === body.name).length === 1,
      "has a hook and nodes": body.hook !== "" && body.nodes.length > 0,
      "has its gravity": body.kind === "station" || body.gravity === ["zero", "low", "normal", "high", "extreme"][band],
      "is no warmer than anything nearer":
        body.kind === "station" ||
        natural.every((other) => gap(other, star) >= gap(body, star) || other.temperature >= body.temperature),
      "can hold its air": !hasAir || body.kind === "station" || pull(body) >= 0.2,
      "has weather only in air": hasAir || body.weather === "none",
      "has snow only in the cold": body.weather !== "snow" || body.temperature < 0,
      "has rain only above freezing": body.weather !== "rain" || body.temperature >= 0,
      "has biomes": body.biomes.length > 0 || ["star", "station"].includes(body.kind),
      "has biomes of its climate": body.biomes.every(
        (name) => LANDS[name].steps[0] <= body.temperature && body.temperature <= LANDS[name].steps[1],
      ),
      "has life only where it can breathe":
        body.atmosphere === "breathable" || body.biomes.every((name) => LANDS[name].needs !== "life"),
      "orbits something unless it is a rogue": (primary === undefined) === (body === star || body.rogue),
      "is a moon of a planet": body.kind !== "moon" || isSatellite,
      "orbits something denser and heavier":
        !isSatellite || (primary.density > body.density && weight(primary) > weight(body)),
      "is in its range": !isSatellite || gap(body, primary) * 1e6 <= primary.diameter * (0.5 + 2 * pull(primary)),
      "is clear of its surface": !isSatellite || gap(body, primary) * 1e6 > (primary.diameter + body.diameter) / 2,
    };
    return Object.keys(rules).flatMap((rule) => (rules[rule] ? [] : `${star.name}, ${body.name}: ${rule}`));
  });
}

test("a thousand generated systems agree with themselves, and each has a world to walk on", () => {
  expect(systems.flatMap(faultsOf)).toEqual([]);
  const isHomely = ({ kind, atmosphere, temperature }) =>
    kind === "planet" && atmosphere === "breathable" && temperature === 0;
  expect(systems.filter(({ bodies }) => !bodies.some(isHomely))).toEqual([]);
  expect(systems.filter((system) => !storedSystem.safeParse(system).success)).toEqual([]);
  expect(new Set(systems.map(({ bodies }) => bodies[1].id)).size).toBe(SEEDS.length);
});

test("a system still agrees with itself after any part of any body is rerolled", () => {
  const chance = Chance.seeded("rerolls");
  const faults = systems.flatMap(({ bodies }) =>
    faultsOf({ bodies: rerolled(chance, bodies, chance.pick(bodies).id, [chance.pick(BODY_PARTS)]) }),
  );
  expect(faults).toEqual([]);
});

test.each(Object.keys(READY_SYSTEMS))("the ready-made %s agrees with itself as it was written", (key) => {
  const { system } = readySystem(key, Chance.seeded(key));
  expect(faultsOf(system)).toEqual([]);
  for (const { name, atmosphere, biomes, weather, nodes } of READY_SYSTEMS[key].bodies) {
    expect(system.bodies.find((body) => body.name === name)).toMatchObject({
      name,
      atmosphere,
      biomes,
      weather,
      nodes: depositNames(nodes),
    });
  }
});

/** The squares that cannot be walked to from the start and back, opening doors on the way. A trunk's own square is no fault. */
function cutOff(scene, start) {
  const isTrunk = ({ from }) => !from.every(Number.isInteger);
  const trunks = new Set(
    Object.values(scene.walls)
      .filter(isTrunk)
      .map(({ from }) => squareKey(from.map(Math.floor))),
  );
  const reached = new Map([[squareKey(start), start]]);
  for (const at of reached.values()) {
    const { height } = paintedAt(scene, at);
    for (const next of SIDEWAYS.map((way) => shifted(at, way))) {
      if (
        reached.has(squareKey(next)) ||
        !onMap(scene, next) ||
        Math.abs(paintedAt(scene, next).height - height) > STEP_HEIGHT
      )
        continue;
      if (!wallBetween(scene, at, next, ({ kind }) => kind !== "door")) reached.set(squareKey(next), next);
    }
  }
  const all = squaresIn([0, 0, scene.size[0] - 1, scene.size[1] - 1]).filter((at) => !trunks.has(squareKey(at)));
  return [...all, ...Object.values(scene.nodes).map(({ at }) => at)].filter((at) => !reached.has(squareKey(at)));
}

test("on a thousand maps from each generator, the start is safe and connected to every square and node", () => {
  const made = new Set();
  const cases = ["wilderness", "settlement", "station", "space"].flatMap((site) =>
    systems.map((system) => [site, system]),
  );
  const faults = cases.flatMap(([site, { seed, bodies }], index) => {
    const chance = Chance.seeded(seed);

    const body = chance.pick(bodies.filter((each) => sitesOn(each).includes(site)));
    const locale = localeOf(body, site, Object.values(DEPOSITS), chance.some(body.biomes, 1)[0]);
    const { scene, start } = generateSite(chance, { id: "map", name: seed, site, locale, now: 0 });
    const { air, temperature, depth } = squareAt(scene, start);
    made.add(scene.biome);
    const rules = {
      connected: cutOff(scene, start).length === 0,
      safe: air === "breathable" && Math.abs(temperature) < 2 && depth === 0,
      "under its gravity": scene.biome === null || squareAt(scene, [0, 0]).gravity === body.gravity,
      "has doors that can be opened": Object.values(scene.walls)
        .flatMap((wall) => (wall.kind === "door" ? doorWitnesses(wall) : []))
        .every((at) => !onMap(scene, at) || squareAt(scene, at).gravity !== "extreme"),
      "has nodes": Object.keys(scene.nodes).length > 0,
      // This check costs as much as making the map, so one map in ten gets it.
      "can be imported": index % 10 > 0 || storedScene.safeParse(scene).success,
    };
    return Object.keys(rules).flatMap((rule) => (rules[rule] ? [] : `${seed} ${site}: ${rule}`));
  });
  expect(faults).toEqual([]);
  expect([...made]).toEqual(expect.arrayContaining(BIOME_NAMES));
});

test("in a settlement in vacuum, an outer door empties only its airlock", () => {
  const locale = { biome: "barren-moon", gravity: "low", air: "vacuum", temperature: 0, sky: "none", nodes: [] };
  for (const seed of SEEDS.slice(0, 20)) {
    const { scene, start } = generateSite(Chance.seeded(seed), {
      id: "map",
      name: seed,
      site: "settlement",
      locale,
      now: 0,
    });
    const everywhere = squaresIn([0, 0, scene.size[0] - 1, scene.size[1] - 1]).map((at) => ({ at, size: 1 }));
    const roomsBehind = Object.values(scene.walls)
      .filter((wall) => wall.kind === "door" && doorWitnesses(wall).some((at) => !paintedAt(scene, at).sealed))
      .flatMap((door) => doorWitnesses(door).filter((at) => paintedAt(scene, at).sealed))
      .map((at) => sharingAirWith(scene, at, everywhere))
      .filter((room) => !room.some(({ at }) => squareKey(at) === squareKey(start)));
    expect([seed, new Set(roomsBehind.map((room) => room.length))]).toEqual([seed, new Set([2])]);
  }
});
