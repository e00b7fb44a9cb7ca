import { expect, test } from "vitest";
import { placeBeside } from "../../client/panels/card-placing.ts";

const box = (x, y, width = 50, height = 50) => ({ x, y, width, height });
const [CARD, AREA] = [{ width: 200, height: 100 }, box(0, 0, 800, 600)];
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("wherever the square is, its card stays in the area, and off both the square and a banner", () => {
  const banner = box(200, 0, 400, 40);
  for (let x = 0; x <= 750; x += 50) {
    for (let y = 0; y <= 550; y += 50) {
      const obstacles = [box(x, y), banner].map((each) => ({ box: each, weight: 1 }));
      const card = placeBeside(box(x, y), CARD, AREA, obstacles);
      const isInside = card.x >= 0 && card.y >= 0 && card.x <= 600 && card.y <= 500;
      expect([isInside, overlap(card, box(x, y)), overlap(card, banner)], `${x}, ${y}`).toEqual([true, false, false]);
    }
  }
});

test("a card goes beyond a crowd that matters rather than over it, but does not stray for a bystander", () => {
  const [square, crowd] = [box(80, 550), box(0, 400, 210, 140)];
  const placed = (weight) =>
    placeBeside(square, CARD, box(0, 0, 210, 600), [
      { box: square, weight: 1000 },
      { box: crowd, weight },
    ]);
  expect([60, 1].map((weight) => overlap(placed(weight), crowd))).toEqual([false, true]);
});

test("a card that must cover something covers what matters least", () => {
  const [west, east] = [box(0, 0, 375, 600), box(425, 0, 375, 600)];
  const placed = (westWeight, eastWeight) =>
    placeBeside(box(375, 300), CARD, AREA, [
      { box: west, weight: westWeight },
      { box: east, weight: eastWeight },
    ]);
  expect([overlap(placed(9, 1), west), overlap(placed(1, 9), east)]).toEqual([false, false]);
});
