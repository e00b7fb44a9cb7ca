import { expect, test } from "vitest";
import { runsOf } from "../../client/board/wall-runs.ts";

const piece = (x1, y1, x2, y2) => ({ from: [x1, y1], to: [x2, y2] });
const drawn = (pieces) => runsOf(pieces).map((run) => run.join(" "));

test("a wall cut into pieces is drawn as the whole one is, in any order and past a junction", () => {
  const pieces = [piece(1, 0.5, 2, 1), piece(2, 1, 2, 5), piece(4, 2, 2, 1), piece(0, 0, 1, 0.5)];
  expect(drawn(pieces)).toEqual(["0,0 4,2", "2,1 2,5"]);
});

test("a room's walls are drawn as one line that keeps its corners", () => {
  const pieces = [piece(0, 0, 3, 0), piece(3, 0, 3, 3), piece(3, 3, 0, 3), piece(0, 3, 0, 0)];
  expect(drawn(pieces)).toEqual(["3,0 3,3 0,3 0,0 3,0"]);
});
