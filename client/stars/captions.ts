import { computed } from "@preact/signals";
import { apart } from "../../shared/board/measuring.ts";
import { shifted } from "../../shared/board/shapes.ts";
import type { Id, Point } from "../../shared/model/basics.ts";
import { COLOURS } from "../ui/colours.ts";
import { chosenBody, type Spot, spots } from "./chart.ts";

const LINE_HEIGHT = 13;

interface Caption {
  readonly body: Id;
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  readonly colour: string;
}

function halfWidth({ text, size }: Pick<Caption, "text" | "size">): number {
  return text.length * size * 0.29;
}

/** Names go under their bodies, the most important first, and one that would cover another is left out. */
export const captions = computed((): Caption[] => {
  const written: Caption[] = [];
  const rank = ({ body, beside }: Spot): number => (body === chosenBody.value ? 0 : beside ? 2 : 1);
  for (const spot of spots.value.toSorted((a, b) => rank(a) - rank(b))) {
    const { body, at, radius, beside } = spot;
    const text = [body.name, body.rogue && !body.orbits && "(rogue)"].filter(Boolean).join(" ");
    const size = beside ? 11 : 13;
    const half = halfWidth({ text, size });
    const aside = radius + 6 + half;
    const outward = beside && at[0] < beside.at[0] ? -aside : aside;
    const [below, above] = [
      [0, radius + LINE_HEIGHT],
      [0, -radius - LINE_HEIGHT],
    ] as const;
    const ways: Point[] = beside ? [[outward, 0], below, above] : [below, [aside, 0], [-aside, 0], above];
    const isClear = ([x, y]: Point): boolean =>
      written.every(
        (other) => Math.abs(other.at[1] - y) > LINE_HEIGHT || Math.abs(other.at[0] - x) > halfWidth(other) + half,
      ) &&
      spots.value.every(
        (other) =>
          other === spot ||
          Math.abs(other.at[1] - y) > other.radius + 5 ||
          Math.abs(other.at[0] - x) > other.radius + half,
      );
    const places = ways.map((way) => shifted(at, way));
    const place = places.find(isClear) ?? (rank(spot) < 2 ? places[0] : undefined);
    if (place) written.push({ body: body.id, text, at: place, size, colour: body.revealed ? COLOURS.ink : "#8590a6" });
  }
  return written;
});

/** The body whose name is at a point of the screen. A name that had no clear place gives way to what it covers. */
export function bodyNamedAt(point: Point): Id | undefined {
  if (spots.value.some(({ at, radius }) => apart(at, point) <= radius)) return undefined;
  const covers = (caption: Caption): boolean =>
    Math.abs(caption.at[0] - point[0]) <= halfWidth(caption) && Math.abs(caption.at[1] - point[1]) <= LINE_HEIGHT * 0.6;
  return captions.value.find(covers)?.body;
}
