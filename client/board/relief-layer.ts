import { Container, Graphics } from "pixi.js";
import { shifted } from "../../shared/board/shapes.ts";
import { isExplored } from "../../shared/board/squares.ts";
import { STEP_HEIGHT } from "../../shared/board/steps.ts";
import { clamp, type Point } from "../../shared/model/basics.ts";
import { signed } from "../../shared/model/words.ts";
import { scene } from "../table/session.ts";
import { caption, fillSquares, middleOf, replaceChildren, SIDES, traceLine } from "./drawing.ts";
import type { Layer } from "./layer.ts";
import { ground } from "./overlays.ts";

const MOST_LABELS = 150;

/** Any darker, and a lake at the foot of a cliff no longer reads as water. */
const DEEPEST_SHADE = 0.42;

/** Higher ground is lighter, a ledge has a lit edge and casts a shadow, and each level says its height. */
export function reliefLayer(): Layer {
  const pen = new Graphics();
  const labels = new Container();

  function draw(): void {
    const { width, height, squares } = ground.value;
    const heightAt = ([x, y]: Point): number | undefined =>
      x < 0 || x >= width || y >= height || !isExplored(scene.peek(), [x, y])
        ? undefined
        : squares[y * width + x]?.height;
    const all = squares.some((square) => square.height !== 0)
      ? squares.map((_, index): Point => [index % width, Math.floor(index / width)])
      : [];
    pen.clear();
    for (const level of new Set(all.map(heightAt))) {
      const alpha = clamp(Math.sqrt(Math.abs(level ?? 0)) * ((level ?? 0) > 0 ? 0.06 : 0.2), 0, DEEPEST_SHADE);
      if (level)
        fillSquares(
          pen,
          all.filter((at) => heightAt(at) === level),
          { color: level > 0 ? "#dfe8ff" : "#000000", alpha },
        );
    }

    const ledges = all.flatMap((at) =>
      SIDES.filter(([way]) => (heightAt(at) ?? -Infinity) - (heightAt(shifted(at, way)) ?? Infinity) > STEP_HEIGHT).map(
        (side) => ({ at, side }),
      ),
    );
    for (const [offset, stroke] of [
      [0.13, { color: "#000000", alpha: 0.45, width: 16 }],
      [0, { color: "#e3d3a8", alpha: 0.8, width: 3 }],
    ] as const) {
      for (const {
        at,
        side: [way, from, to],
      } of ledges) {
        const origin = shifted(at, [way[0] * offset, way[1] * offset]);
        traceLine(pen, shifted(origin, from), shifted(origin, to));
      }
      if (ledges.length > 0) pen.stroke(stroke);
    }

    const isCorner = (at: Point): boolean =>
      (heightAt(at) ?? 0) !== 0 &&
      heightAt(shifted(at, [-1, 0])) !== heightAt(at) &&
      heightAt(shifted(at, [0, -1])) !== heightAt(at);
    const captions = all
      .filter(isCorner)
      .slice(0, MOST_LABELS)
      .map((at) => {
        const label = caption(`${signed(heightAt(at) ?? 0)} m`, 16, "#e3d3a8");
        label.position.set(...middleOf(at));
        return label;
      });
    replaceChildren(labels, captions);
  }
  return { display: new Container({ children: [pen, labels] }), draw };
}
