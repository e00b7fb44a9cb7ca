import { expect, test } from "vitest";
import { centreOf } from "../../shared/board/segments.ts";
import { squaresIn } from "../../shared/board/shapes.ts";
import { newScene } from "../../shared/model/scene.ts";
import { castFromSquare } from "../../shared/sight/kept-casts.ts";
import { castFrom } from "../../shared/sight/shadows.ts";

const hall = (open, size = [50, 50]) => ({
  ...newScene("hall", "Hall", size),
  walls: { door: { kind: "door", open, from: [3, 0], to: [3, 50] } },
});

test("a kept cast is used only for the same square, range, walls and size of map", () => {
  const shut = hall(false);
  const cases = [
    [shut, [1, 12], 9],
    [shut, [11, 2], 9],
    [shut, [1, 12], 4],
    [hall(true), [1, 12], 9],
    [{ ...shut, size: [50, 14] }, [1, 12], 9],
  ];
  for (const [scene, at, metres] of [...cases, ...cases])
    expect(castFromSquare(scene, at, metres)).toEqual(castFrom(scene, centreOf(at), metres));
});

test("casts are kept for a while, and not for ever", () => {
  const scene = hall(false);
  const first = castFromSquare(scene, [0, 0], 2);
  expect(castFromSquare(scene, [0, 0], 2)).toBe(first);
  for (const at of squaresIn([0, 0, 49, 49])) castFromSquare(scene, at, 1);
  expect(castFromSquare(scene, [0, 0], 2)).not.toBe(first);
});
