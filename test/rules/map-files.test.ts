import { expect, test } from "vitest";
import { whyNot } from "../../shared/engine/refusal.ts";
import { gridOn, guessAlignment } from "../../shared/files/grid.ts";
import { isPicture } from "../../shared/files/picture-kind.ts";
import { resolutionsOf, sidesOf, tileNamed, tilesOver } from "../../shared/files/tiles.ts";
import { readUniversalMap } from "../../shared/files/uvtt.ts";
import { uvtt, xy } from "../support/maps.ts";

const ends = ({ walls }) => walls.map(({ from, to, kind }) => [...from, ...to, kind]);

test("a cropped map is moved to its origin and clipped, and says what it lost", () => {
  const line_of_sight = [
    [xy(0, 13), xy(4, 15), xy(4, 15)],
    [xy(2, 12), xy(12, 12)],
    [xy(50, 1), xy(51, 1), xy(51, 2)],
  ];
  const portals = [{ bounds: [xy(4, 17), xy(4, 16)], closed: true }, { bounds: [xy(54, 17), xy(54, 16)] }];
  const map = readUniversalMap(uvtt({ line_of_sight, portals, image: "AAAA" }, [10, 6], [2, 12]));
  expect(ends(map)).toEqual([
    [0, 2, 2, 3, "wall"],
    [0, 0, 10, 0, "wall"],
    [2, 5, 2, 4, "door"],
  ]);
  expect(map.warnings).toEqual([
    "Left out, as outside the picture: 2 wall segments and 1 door.",
    "Cut short at the picture's edge: 1 wall segment.",
    "Left out, as having no length or range: 1 wall segment.",
  ]);
});

test("a door on an unbroken wall gets a gap, one on another door is left out, and both are told", () => {
  const line_of_sight = [
    [xy(0, 2), xy(3, 2), xy(8, 2)],
    [xy(0, 4), xy(2.05, 4)],
  ];
  const door = (from, to) => ({ bounds: [from, to], closed: true });
  const portals = [door(xy(2, 2), xy(4, 2)), door(xy(4, 2.02), xy(2, 2.02)), door(xy(2, 4), xy(3, 4))];
  const map = readUniversalMap(uvtt({ line_of_sight, portals, image: "AAAA" }, [10, 6]));
  expect(ends(map)).toEqual([
    [0, 4, 2.05, 4, "wall"],
    [0, 2, 2, 2, "wall"],
    [4, 2, 8, 2, "wall"],
    [2, 2, 4, 2, "door"],
    [2, 4, 3, 4, "door"],
  ]);
  expect(map.warnings).toEqual([
    "Left out, as lying on another: 1 door.",
    "Given a gap, as lying on an unbroken wall: 1 door.",
  ]);
});

test("the walls that gaps add count toward the limit", () => {
  const line_of_sight = Array.from({ length: 11_000 }, () => [xy(0, 2), xy(9, 2)]);
  const portals = [1, 3, 5].map((x) => ({ bounds: [xy(x, 2), xy(x + 1, 2)] }));
  expect(whyNot(() => readUniversalMap(uvtt({ line_of_sight, portals }, [10, 6])))).toMatch("limit of 20,000 wall");
});

test("walls may all be objects, an open portal is a window, and nulls lose only themselves", () => {
  const map = readUniversalMap(
    uvtt({
      line_of_sight: null,
      objects_line_of_sight: [[xy(1.25, 1), xy("2.5", 3.00000034)], null],
      portals: [
        null,
        { position: null, bounds: [xy(1, 1), xy(2, 1)], closed: false },
        { bounds: [xy(3, 1), xy(4, 2)], closed: null },
      ],
      lights: [{ position: xy(1, 2), range: 4, color: "ffFFEBBF" }, { position: null }],
      image: "",
    }),
  );
  expect(ends(map)).toEqual([
    [1.25, 1, 2.5, 3, "wall"],
    [1, 1, 2, 1, "window"],
    [3, 1, 4, 2, "door"],
  ]);
  expect(map.lights).toEqual([{ at: [1, 2], range: 4, colour: "#ffebbf" }]);
  expect(map.warnings.join(" ")).toMatch(/1 wall segment, 1 door and 1 light.*no picture/);
});

test.each([
  ["ffffffff", "bright"],
  ["ff909090", "bright"],
  ["00000000", "bright"],
  [null, "bright"],
  ["FF101828", "dark"],
])("ambient light %s is %s", (ambient_light, lighting) => {
  expect(readUniversalMap(uvtt({ environment: { ambient_light } })).lighting).toBe(lighting);
});

test("a map saved as UTF-16, or edited by hand, reads like a clean one", () => {
  const clean = uvtt({ line_of_sight: [[xy(1, 1), xy(2, 2)]] });
  const forms = [Buffer.from(`\ufeff${clean}`, "utf16le"), Buffer.from(`// mine\r\n${clean.subarray(0, -1)},}`)];
  for (const form of forms) expect(readUniversalMap(form)).toEqual(readUniversalMap(clean));
});

const zigzag = (segments) => [Array.from({ length: segments + 1 }, (_, index) => xy(index % 2, 1))];

test.each([
  ["cut short", uvtt({ image: "AAAAAAAA" }).subarray(0, -6)],
  ["cut short", Buffer.from('{"line_of_sight": [[{"x": 1, "y": 1}')],
  ["257 × 6 squares, over the limit", uvtt({}, [257, 6])],
  ["limit of 20,000 wall segments", uvtt({ line_of_sight: zigzag(20_001) })],
  ['no "resolution"', Buffer.from('{"name":"Ada"}')],
  ["map_size", uvtt({}, [0, 6])],
  ["neither a Universal VTT map", Buffer.from("hello")],
])("a map is refused with the cause: %s", (cause, file) => {
  expect(whyNot(() => readUniversalMap(file))).toMatch(cause);
});

test("a saved web page is refused as one, whatever icons it holds", () => {
  expect(whyNot(() => isPicture(Buffer.from("\n<!DOCTYPE html><body><svg></svg>")))).toMatch("is a web page");
});

test("a map exactly at the limits is taken", () => {
  expect(readUniversalMap(uvtt({ line_of_sight: zigzag(20_000) }, [256, 256])).walls).toHaveLength(20_000);
});

test("a grid keeps a part square at an edge, but not a sliver", () => {
  expect(gridOn([1000, 500], { square: 100, x: 350, y: 10 })).toMatchObject({ size: [11, 5], corner: [-50, 10] });
  expect(guessAlignment("Crypt 2048x1024 [32x16].png", [2048, 1024]).square).toBe(64);
});

test.each([8, 12, 50, 70, 100, 181, 256])(
  "at %i px a square, tiles cover the map once and none is large",
  (squarePixels) => {
    const picture = { id: "p", size: [21, 13], squarePixels };
    for (const pixels of resolutionsOf(picture)) {
      const tiles = tilesOver(picture.size, pixels, [-5, -5, 99, 99]);
      const sides = tiles.map(({ area }) => sidesOf(area));
      expect(sides.reduce((total, [columns, rows]) => total + columns * rows, 0)).toBe(21 * 13);
      expect(Math.max(...sides.flat())).toBeLessThanOrEqual(Math.min(8, 1024 / pixels));
      expect(tiles.map(({ name }) => tileNamed(picture, name))).toEqual(tiles);
    }
  },
);
