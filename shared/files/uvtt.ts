import { refuse } from "../engine/refusal.ts";
import { type Point, samePoint } from "../model/basics.ts";
import { LEAST_LIGHT_RANGE, LIMITS } from "../model/limits.ts";
import type { Light, Scene, Wall } from "../model/scene.ts";
import { counted, inThousands, listed } from "../model/words.ts";
import { clipToMap, tidied } from "./clip.ts";
import { decodeText } from "./decode-text.ts";
import { withDoorways } from "./doorways.ts";
import { checkMapSize } from "./grid.ts";
import { parseLeniently } from "./read-json.ts";

/** What a map file holds apart from its picture, in squares from the picture's top-left corner. */
export interface MapPlan {
  readonly size: Point;
  readonly walls: readonly Wall[];
  readonly lights: readonly Light[];
  readonly lighting: Scene["lighting"];
  /** What was left out or changed, as sentences. */
  readonly warnings: readonly string[];
}

export interface UniversalMap extends MapPlan {
  /** The squares that the picture spans, which unlike `size` may end in part of one. */
  readonly extent: Point;
  /** As base64. */
  readonly image: string | null;
}

/** The brightest channel that ambient light may have and still count as darkness. */
const DARK_AMBIENT = 0x50;
const FATES = {
  outside: "Left out, as outside the picture",
  shortened: "Cut short at the picture's edge",
  empty: "Left out, as having no length or range",
  unreadable: "Left out, as having no usable position",
  doubled: "Left out, as lying on another",
  walledUp: "Given a gap, as lying on an unbroken wall",
} as const;

/** Counts what did not come through as it was. */
class Losses {
  readonly #counts = new Map<string, number>();

  add(fate: keyof typeof FATES, thing: string): void {
    const key = `${fate}:${thing}`;
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  sentences(): string[] {
    return Object.entries(FATES).flatMap(([fate, words]) => {
      const things = [...this.#counts].filter(([key]) => key.startsWith(fate));
      const phrases = things.map(([key, count]) => counted(count, key.slice(fate.length + 1)));
      return phrases.length > 0 ? `${words}: ${listed(phrases)}.` : [];
    });
  }
}

function fieldOf(holder: unknown, name: string): unknown {
  if (typeof holder !== "object" || holder === null) return undefined;
  const key = name in holder ? name : Object.keys(holder).find((each) => each.toLowerCase() === name);
  return key === undefined ? undefined : Reflect.get(holder, key);
}

function numberOf(raw: unknown): number | undefined {
  const number = typeof raw === "string" && raw.trim() !== "" ? Number(raw) : raw;
  return typeof number === "number" && Math.abs(number) < 1e9 ? number : undefined;
}

function pointOf(raw: unknown, [left, top]: Point = [0, 0]): Point | undefined {
  const [x, y] = [numberOf(fieldOf(raw, "x")), numberOf(fieldOf(raw, "y"))];
  return x === undefined || y === undefined ? undefined : [tidied(x - left), tidied(y - top)];
}

function listOf(file: unknown, name: string): unknown[] {
  const list = fieldOf(file, name) ?? [];
  return Array.isArray(list) ? list : refuse(`The map's "${name}" should be a list.`);
}

/** Colours come as AARRGGBB. */
function colourOf(raw: unknown): string | undefined {
  const digits = typeof raw === "string" ? /^#?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(raw)?.[1] : undefined;
  return digits && `#${digits.toLowerCase()}`;
}

function isDark(ambient: unknown): boolean {
  // Some exporters write all zeroes, a transparent black, where they have nothing to say.
  if (ambient === "00000000") return false;
  const channels = colourOf(ambient)?.match(/\w\w/g);
  return channels?.every((channel) => Number.parseInt(channel, 16) <= DARK_AMBIENT) ?? false;
}

function parse(bytes: Uint8Array): unknown {
  const text = decodeText(bytes).trim();
  if (text === "") refuse("The file is empty.");
  if (!/^[{/]/.test(text)) refuse("The file is neither a Universal VTT map nor a PNG, JPEG or WebP picture.");
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes("}", text.lastIndexOf('"')))
      refuse("The file is cut short: its JSON does not end. Export or download it again.");
    return parseLeniently(text);
  }
}

interface Sheet {
  readonly origin: Point;
  readonly size: Point;
  readonly losses: Losses;
}

function wallBetween(ends: readonly unknown[], kind: Wall["kind"], { origin, size, losses }: Sheet): Wall[] {
  const thing = kind === "wall" ? "wall segment" : kind;
  const [from, to] = ends.map((end) => pointOf(end, origin));
  const kept = from && to && clipToMap([from, to], size);
  if (!from || !to) losses.add("unreadable", thing);
  else if (samePoint(from, to)) losses.add("empty", thing);
  else if (!kept || samePoint(...kept)) losses.add("outside", thing);
  else {
    if (!samePoint(kept[0], from) || !samePoint(kept[1], to)) losses.add("shortened", thing);
    return [{ from: kept[0], to: kept[1], kind, open: false }];
  }
  return [];
}

function checkWallCount(count: number): void {
  if (count > LIMITS.walls)
    refuse(`The map has more than the limit of ${inThousands(LIMITS.walls)} wall segments and doors.`);
}

function wallsOf(file: unknown, sheet: Sheet): readonly Wall[] {
  const [solid, portals]: [Wall[], Wall[]] = [[], []];
  function keep(ends: readonly unknown[], kind: Wall["kind"]): void {
    (kind === "wall" ? solid : portals).push(...wallBetween(ends, kind, sheet));
    checkWallCount(solid.length + portals.length);
  }
  for (const line of [...listOf(file, "line_of_sight"), ...listOf(file, "objects_line_of_sight")]) {
    if (!Array.isArray(line) || line.length === 1) keep([], "wall");
    else for (let index = 1; index < line.length; index++) keep([line[index - 1], line[index]], "wall");
  }
  for (const portal of listOf(file, "portals")) {
    const bounds = fieldOf(portal, "bounds");
    const isWindow = String(fieldOf(portal, "closed")).toLowerCase() === "false";
    keep(Array.isArray(bounds) ? bounds.slice(0, 2) : [], isWindow ? "window" : "door");
  }
  const { walls, cutOut, doubled } = withDoorways(solid, portals);
  checkWallCount(walls.length);
  for (const { kind } of doubled) sheet.losses.add("doubled", kind);
  for (const { kind } of cutOut) sheet.losses.add("walledUp", kind);
  return walls;
}

function lightsOf(file: unknown, { origin, size, losses }: Sheet): Light[] {
  const lights: Light[] = [];
  for (const light of listOf(file, "lights")) {
    const at = pointOf(fieldOf(light, "position"), origin);
    const range = Math.min(LIMITS.mapSide, tidied(numberOf(fieldOf(light, "range")) ?? 0));
    if (!at) losses.add("unreadable", "light");
    else if (Math.min(...at) < 0 || at[0] > size[0] || at[1] > size[1]) losses.add("outside", "light");
    else if (range <= 0) losses.add("empty", "light");
    else
      lights.push({
        at,
        range: Math.max(LEAST_LIGHT_RANGE, range),
        colour: colourOf(fieldOf(light, "color")) ?? "#ffffff",
      });
  }
  if (lights.length > LIMITS.lights) refuse(`The map has ${lights.length} lights, over the limit of ${LIMITS.lights}.`);
  return lights;
}

/** Reads a Universal VTT file. The format has no specification, so whatever is unusable is counted and left out. */
export function readUniversalMap(bytes: Uint8Array): UniversalMap {
  const file = parse(bytes);
  const resolution =
    fieldOf(file, "resolution") ??
    refuse(
      'The file is not a Universal VTT map: it has no "resolution". If it is a map maker\'s project, export it as Universal VTT.',
    );
  const extent = pointOf(fieldOf(resolution, "map_size"));
  if (!extent || Math.min(...extent) < 1)
    refuse(`The map's "resolution.map_size" should be from 1 to ${LIMITS.mapSide} squares a side.`);
  const size: Point = [Math.ceil(extent[0]), Math.ceil(extent[1])];
  checkMapSize(size);
  const origin = pointOf(fieldOf(resolution, "map_origin") ?? { x: 0, y: 0 });
  if (!origin) refuse('The map\'s "resolution.map_origin" should have a number for x and for y.');
  const image = fieldOf(file, "image") ?? "";
  if (typeof image !== "string") refuse('The map\'s "image" should be a picture in base64.');

  const sheet: Sheet = { origin, size, losses: new Losses() };
  const [walls, lights] = [wallsOf(file, sheet), lightsOf(file, sheet)];
  const base64 = image.trim().replace(/^data:[^,]{0,100},/, "") || null;
  return {
    size,
    extent,
    walls,
    lights,
    lighting: isDark(fieldOf(fieldOf(file, "environment"), "ambient_light")) ? "dark" : "bright",
    image: base64,
    warnings: [
      ...sheet.losses.sentences(),
      ...(base64 ? [] : ["The file's image is empty, so the map has no picture."]),
    ],
  };
}
