// `npx tsx test/fuzz/largest.ts [MAP]`: how long the costliest valid intents hold the event loop on the largest maps.
import { runInNewContext } from "node:vm";
import { CHARACTERS, ENEMIES } from "../../shared/content/creatures.ts";
import { tableFromSample } from "../../shared/content/samples/sample.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import { activeScene } from "../../shared/model/table.ts";
import { envelope } from "../../shared/protocol/intents.ts";
import { chance, keyFrom } from "../support/random-play.ts";
import { carriedOut } from "./intents.ts";

const [SLOW_MS, GIVE_UP_MS] = [1000, 3000];
const SIDE = LIMITS.mapSide;
const WHOLE = { area: [0, 0, SIDE - 1, SIDE - 1] };
const MAPS = {
  open: { creatures: 30, walls: 0, lights: 0, fog: "off" },
  crowded: { creatures: LIMITS.creatures, walls: 0, lights: 0, fog: "off" },
  dungeon: { creatures: 30, walls: LIMITS.walls, lights: LIMITS.lights, fog: "sight" },
  full: { creatures: LIMITS.creatures, walls: LIMITS.walls, lights: LIMITS.lights, fog: "sight" },
};

function largestTable({ creatures, walls, lights, fog }) {
  const random = chance(1);
  const many = (length, make) => Array.from({ length }, (_, index) => make(index));
  const anywhere = () => [random.below(SIDE), random.below(SIDE)];
  const wall = ([x, y]) => [[x, y], random.oneIn(2) ? [x + 1, y] : [x, y + 1]];
  const sample = {
    name: "Largest",
    size: [SIDE, SIDE],
    ground: [],
    doors: [],
    nodes: [],
    walls: many(Math.max(0, walls - 10), () => wall(anywhere())),
    creatures: many(creatures, (index) => [
      index < 6 ? CHARACTERS.vex : ENEMIES.hound,
      [10 + (index % 23) * 10, 10 + Math.floor(index / 23) * 10],
    ]),
  };
  const table = tableFromSample(sample, random.newId);
  table.seats = { gm: { id: "gm", name: "GM", role: "gm", side: "party", creatures: [] } };
  const lit = many(lights, () => [random.newId(), { at: anywhere(), range: 6, colour: "#ffffff" }]);
  Object.assign(activeScene(table), { fog, lighting: lights > 0 ? "dark" : "bright", lights: Object.fromEntries(lit) });
  return table;
}

/** Each is a series of intents, of which every one is timed. */
function trials(table) {
  const creatures = Object.keys(table.creatures);
  const [actor] = creatures;
  const { walls, lights } = activeScene(table);
  const paint = (layers) => ({ type: "paint", shape: WHOLE, layers });
  const hazard = (fields) => ({
    type: "put-hazard",
    hazard: { name: "H", shape: WHOLE, when: "every", times: 0, ...fields },
  });
  const zone = {
    type: "put-zone",
    zone: { name: "Z", shape: { centre: [128, 128], radius: SIDE }, layers: { depth: 1 } },
  };
  const [peace, day] = [{ type: "end-fight" }, { type: "advance", minutes: LIMITS.minutesAtOnce }];
  const fight = { type: "start-fight", creatures };
  const walk = { type: "declare", actor, order: { action: "move", to: [SIDE - 1, SIDE - 1] } };
  const zigzag = Array.from({ length: LIMITS.waypoints }, (_, index) => (index % 2 ? [0, 0] : [SIDE - 1, SIDE - 1]));
  const selection = { creatures, walls: Object.keys(walls), lights: Object.keys(lights) };
  return {
    chat: [{ type: "chat", text: "Hello" }],
    paint: [paint({ height: 3 }), { ...paint({ depth: 2 }), shape: { fillFrom: [0, 0] } }],
    reveal: [{ type: "reveal", shape: WHOLE, shown: true }],
    resize: [{ type: "resize-map", size: [SIDE - 1, SIDE - 1] }],
    daylight: [{ type: "set-scene", fog: "sight", lighting: "bright" }],
    "far light": [{ type: "put-light", light: { at: [128, 128], range: SIDE, colour: "#ffffff" } }],
    "move all": [{ type: "move-selection", selection, by: [1, 0] }],
    "long walk": [peace, walk],
    waypoints: [peace, { ...walk, order: { ...walk.order, via: zigzag } }],
    "party walk": [peace, { type: "move-party", leader: actor, to: [200, 200] }],
    gather: [{ type: "bring", creatures, at: [128, 128], group: true }],
    round: [fight, { type: "end-round" }, { type: "pass", actors: creatures }],
    wounds: [
      { type: "affect", creatures, damage: 5 },
      { type: "drop", creatures, metres: 10_000 },
    ],
    zones: [...Array(LIMITS.zones).fill(zone), peace, walk],
    "quiet day": [peace, day, { type: "rest", creatures, kind: "full" }],
    "cold day": [peace, paint({ temperature: -3 }), day],
    "stormy day": [peace, { type: "set-weather", sky: "storm" }, day],
    "airless day": [peace, paint({ air: "vacuum", sealed: true }), { type: "repressurise", at: [0, 0] }, day],
    "painting day": [peace, hazard({ layers: { terrain: "slippery" } }), day],
    "flooding day": [peace, hazard({ flood: 1 }), day],
    "burning day": [peace, { type: "affect", creatures, condition: "dazed", rounds: LIMITS.number }, day],
    "breaching day": [peace, hazard({ shape: { area: [0, 0, 1, 1] }, breach: true }), day],
    "small day": [peace, hazard({ shape: { area: [0, 0, 3, 3] }, flood: 1 }), day],
    "hurting day": [peace, hazard({ damage: 1, save: "luck" }), day],
    "spreading day": [
      peace,
      hazard({ shape: { squares: [[128, 128]] }, spread: 10, times: LIMITS.firings, flood: 1 }),
      day,
    ],
    "many hazards": [fight, ...Array(LIMITS.zones).fill(hazard({ flood: 1 })), { type: "end-round" }],
  };
}

/** The slowest intent of a series. One that will not end is stopped. */
function slowestOf(start, series) {
  let table = start;
  let slowest = { ms: -1 };
  for (const [index, written] of series.entries()) {
    const { intent } = envelope.parse({ id: "a", intent: written });
    const run = () => carriedOut(table, { seat: "gm", intent }, streamDice(keyFrom(1), index + 1));
    const began = performance.now();
    try {
      const result = runInNewContext("run()", { run }, { timeout: GIVE_UP_MS });
      const ms = Math.round(performance.now() - began);
      if (ms > slowest.ms) slowest = { ms, type: intent.type, note: result.refusal };
      table = result.table;
    } catch (error) {
      return { ms: Infinity, type: intent.type, note: error.message };
    }
  }
  return slowest;
}

const [onlyMap = "", onlyTrial = ""] = process.argv.slice(2);
for (const [map, contents] of Object.entries(MAPS).filter(([name]) => name.includes(onlyMap))) {
  const opening = { seat: "gm", intent: { type: "pause", paused: false } };
  const { table } = carriedOut(largestTable(contents), opening, streamDice(keyFrom(1), 0));
  for (const [name, series] of Object.entries(trials(table)).filter(([name]) => name.match(onlyTrial))) {
    const { ms, type, note = "" } = slowestOf(table, series);
    console.log(`${ms > SLOW_MS ? "SLOW" : "    "} ${map}, ${name}: ${type} took ${ms} ms. ${note}`);
    if (ms > SLOW_MS) process.exitCode = 1;
  }
}
