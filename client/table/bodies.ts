import { apart } from "../../shared/board/measuring.ts";
import { footprint, shifted } from "../../shared/board/shapes.ts";
import { occupantAt } from "../../shared/board/space.ts";
import { onMap } from "../../shared/board/squares.ts";
import { isWithin } from "../../shared/combat/bonds.ts";
import { dangersAt } from "../../shared/environment/warnings.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { sceneOf, type Table } from "../../shared/model/table.ts";

/** The free squares from which a body can be reached: safe ground first, and then the nearest. */
export function squaresBeside(table: Table, searcher: Creature, body: Creature): Point[] {
  const { size } = searcher;
  const isDangerous = (at: Point): number => Number(dangersAt(table, searcher, at).length > 0);
  return footprint(shifted(body.at, [-size, -size]), body.size + size + 1)
    .filter((at) => onMap(sceneOf(table, searcher), at, size) && !occupantAt(table, searcher, at))
    .filter((at) => isWithin(table, { ...searcher, at }, body, 1))
    .toSorted((a, b) => isDangerous(a) - isDangerous(b) || apart(a, searcher.at) - apart(b, searcher.at));
}
