import { expect, test } from "vitest";
import { enclosureTest } from "../../shared/board/enclosure.ts";
import { reachableSquares } from "../../shared/board/route.ts";
import { squareKey, squaresIn } from "../../shared/board/shapes.ts";
import { firstStride, walkerOf } from "../../shared/board/steps.ts";
import { ada } from "../support/fight.ts";
import { chance } from "../support/random-play.ts";
import { seatedTable } from "../support/table.ts";

const SIDE = 8;
const SQUARES = squaresIn([0, 0, SIDE - 1, SIDE - 1]);
const RULES = [undefined, (stride) => stride.drops === 0, (stride) => stride.multiplier <= 1];

function roughTable({ below, pick, oneIn }) {
  const paint = SQUARES.filter(([x, y]) => x > 1 || y > 1).map((at) => ({
    area: [...at, ...at],
    height: pick([0, 0, 0, 1, 2, 3, -2]),
    gravity: pick(["normal", "normal", "zero", "high"]),
  }));
  const walls = Array.from({ length: 12 }, () => {
    const [x, y] = [below(SIDE - 1), below(SIDE - 1)];
    return oneIn(2) ? [x, y, x + 2, y] : [x, y, x, y + 2];
  });
  const creatures = [ada([0, 0], { side: "party", size: pick([1, 1, 2]) }), { id: "orc", at: [4, 4] }];
  return seatedTable(creatures, [], { size: [SIDE, SIDE], paint, walls });
}

test("a square that a walk can reach is never taken to be shut off", () => {
  let shutOff = 0;
  for (let seed = 0; seed < 60; seed++) {
    const random = chance(seed);
    const table = roughTable(random);
    const mover = { ...table.creatures.ada, altitude: random.pick([0, 0, 3]) };
    const [walker, start, allows] = [walkerOf(table, mover), firstStride(table, mover), random.pick(RULES)];
    const reachable = new Set(reachableSquares({ walker, budget: 1000, allows }, start).map(squareKey));
    const ruledOut = SQUARES.filter((goal) => SQUARES.some(enclosureTest(walker, start, goal, allows)));
    expect([seed, ruledOut.filter((goal) => reachable.has(squareKey(goal)))]).toEqual([seed, []]);
    shutOff += ruledOut.length;
  }
  expect(shutOff).toBeGreaterThan(500);
});
