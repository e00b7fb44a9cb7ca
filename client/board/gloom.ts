import { computed } from "@preact/signals";
import { centreOf } from "../../shared/board/segments.ts";
import { samePoint } from "../../shared/model/basics.ts";
import type { Light, Scene } from "../../shared/model/scene.ts";
import { squaresOfField } from "../../shared/sight/field.ts";
import { hasLampLit, lightingOf } from "../../shared/sight/light.ts";
import { castFrom } from "../../shared/sight/shadows.ts";
import { creatures, scene } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { knownWalls } from "./wall-layer.ts";

type Source = Pick<Light, "at" | "range">;
type Glow = Source & { readonly reach: Path2D };

const GLOOM = { bright: 0, dim: 0.14, dark: 0.4 };
/** How much of the gloom that a light lifts is replaced by its colour. */
const TINT = 0.35;

export const lighting = computed(() => lightingOf(scene.value));
const size = computed(() => scene.value.size);
const lights = computed(() => scene.value.lights);

/** As text, so that the gloom is drawn again only when a lamp has moved. */
const lamps = computed(() =>
  JSON.stringify(creatures.value.filter(hasLampLit).map(({ at, lamp }) => ({ at: centreOf(at), range: lamp }))),
);

/** Under fog, the pieces of wall that a side remembers stand in for the walls that it is not sent. */
const walledScene = computed(
  (): Scene => ({ ...scene.peek(), size: size.value, walls: Object.fromEntries(knownWalls.value.entries()) }),
);

/** A glow ends where the rules' light does, so that a square looks lit only if it is. */
function reachOf({ at, range }: Source): Path2D {
  const path = new Path2D();
  const squares = squaresOfField(castFrom(walledScene.value, at, range));
  let length = 0;
  // A rectangle for each run of squares is much quicker to fill than one for each square.
  for (const [index, [x, y]] of squares.entries()) {
    const next = squares[index + 1];
    length += 1;
    if (next && samePoint(next, [x + 1, y])) continue;
    path.rect(x + 1 - length, y, length, 1);
    length = 0;
  }
  return path;
}

const fixedGlows = computed(() => Object.values(lights.value).map((light) => ({ ...light, reach: reachOf(light) })));

function paintGlow(pen: CanvasRenderingContext2D, { at: [x, y], range, reach }: Glow, colour: string): void {
  const glow = pen.createRadialGradient(x, y, range / 2, x, y, range + 0.5);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour}00`);
  pen.fillStyle = glow;
  pen.fill(reach);
}

/** The darkness of a dim or dark scene, lifted where light falls. The pen's unit is a square. */
export function paintGloom(pen: CanvasRenderingContext2D): void {
  if (lighting.value === "bright") return;
  const carried: Source[] = JSON.parse(lamps.value);
  pen.fillStyle = COLOURS.background;
  pen.globalAlpha = GLOOM[lighting.value];
  pen.fillRect(0, 0, ...size.value);

  pen.globalAlpha = 1;
  pen.globalCompositeOperation = "destination-out";
  const lampGlows = carried.map((lamp) => ({ ...lamp, reach: reachOf(lamp) }));
  for (const glow of [...fixedGlows.value, ...lampGlows]) paintGlow(pen, glow, "#000000");

  pen.globalAlpha = GLOOM[lighting.value] * TINT;
  pen.globalCompositeOperation = "source-over";
  for (const glow of fixedGlows.value) paintGlow(pen, glow, glow.colour);
}
