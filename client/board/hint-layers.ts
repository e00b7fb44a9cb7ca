import { Container, Graphics } from "pixi.js";
import { type Blast, squaresOfBlast } from "../../shared/actions/blast.ts";
import { previewOrder, squaresInReach } from "../../shared/actions/preview.ts";
import { squareKey, squaresIn } from "../../shared/board/shapes.ts";
import { onMap } from "../../shared/board/squares.ts";
import { enemiesOf, threatens } from "../../shared/combat/threat.ts";
import { meleeArm } from "../../shared/creature/gear.ts";
import { waitingOf } from "../../shared/engine/queue.ts";
import { lookUp, type Point } from "../../shared/model/basics.ts";
import { type Creature, PARTY } from "../../shared/model/creature.ts";
import type { PowerAim } from "../../shared/view/aim.ts";
import type { Advice } from "../autopilot/advice.ts";
import { shownAdvice } from "../autopilot/advice.ts";
import { acting } from "../table/composing.ts";
import { isMeantToHelp } from "../table/helping.ts";
import { armedAim, burst, problemWith, proposal, walkingOrder } from "../table/orders.ts";
import { armed, pointed, selected, tool, waypoints } from "../table/screen.ts";
import { creatures, scene, view } from "../table/session.ts";
import { site } from "../tools/build.ts";
import { strokesUnderWay } from "../tools/strokes.ts";
import { sketch } from "../tools/tool.ts";
import { COLOURS } from "../ui/colours.ts";
import { CELL, magnification } from "./camera.ts";
import { caption, fillSquares, middleOf, onBoard, outlineSquares, tiledFill, traceLine } from "./drawing.ts";
import type { Layer } from "./layer.ts";
import { switchedOff, THREAT_LABEL } from "./overlays.ts";
import { PATTERNS, patternTile } from "./patterns.ts";

function threatenedSquares(): Point[] {
  const actor = selected.value;
  const enemies = actor ? enemiesOf(view.value, actor) : creatures.value.filter(({ side }) => side !== PARTY);
  const squares = enemies.flatMap((enemy) => {
    const reach = meleeArm(enemy).range;
    const [x, y] = enemy.at;
    const around = squaresIn([x - reach, y - reach, x + enemy.size - 1 + reach, y + enemy.size - 1 + reach]);
    return around.filter((at) => onMap(scene.value, at) && threatens(view.value, enemy, { at, size: 1, altitude: 0 }));
  });
  return [...new Map(squares.map((at) => [squareKey(at), at])).values()];
}

function ring(pen: Graphics, creature: Creature, colour: string): void {
  pen
    .circle(...middleOf(creature.at, creature.size), CELL * (creature.size / 2 + 0.12))
    .stroke({ color: colour, width: 4 });
}

/** Under the tokens: where enemies reach, where the selected creature can go, and whom it can target. */
export function reachLayer(): Layer {
  const pen = new Graphics();
  const hatching = tiledFill(patternTile(PATTERNS.hatching, COLOURS.danger));

  function draw(): void {
    pen.clear();
    const context = tool.value === "play" ? acting.value : undefined;
    if (context) {
      const squares = squaresInReach({ ...context, order: armed.value ?? walkingOrder(context.actor) });
      // While an order's second half is chosen, this is where it will start from.
      if (context.occasion) ring(pen, context.actor, COLOURS.accent);

      fillSquares(pen, squares, { color: COLOURS.path, alpha: 0.08 });
      // A picture can be as light as the line.
      if (scene.value.picture) outlineSquares(pen, squares, COLOURS.background, 0.5, 6);
      outlineSquares(pen, squares, COLOURS.path, scene.value.picture ? 0.9 : 0.55);
    }
    if (tool.value === "play" && !switchedOff.value.includes(THREAT_LABEL))
      fillSquares(pen, threatenedSquares(), hatching);
    const order = armed.value;
    if (!context || !order || armedAim.value !== "creature") return;
    const isForFriends = isMeantToHelp(context.actor, order);
    for (const target of creatures.value.filter(({ side }) => !isForFriends || side === context.actor.side)) {
      if (previewOrder({ ...context, order: { ...order, target: target.id } }).ok) ring(pen, target, COLOURS.path);
    }
  }
  return { display: pen, draw };
}

function drawLink(pen: Graphics, from: Creature, to: Creature, colour: string): void {
  const [start, end] = [middleOf(from.at, from.size), middleOf(to.at, to.size)];
  pen
    .moveTo(...start)
    .lineTo(...end)
    .stroke({ color: colour, width: 4, alpha: 0.8 });
  ring(pen, to, colour);
}

function drawPath(pen: Graphics, path: readonly Point[], size: number, colour: string): void {
  const end = path.at(-1);
  if (!end) return;
  const corners = path.flatMap((at) => middleOf(at, size));
  pen.poly(corners, false).stroke({ color: colour, width: 6, alpha: 0.9, cap: "round", join: "round" });
  pen
    .circle(...middleOf(end, size), size * CELL * 0.36)
    .fill({ color: colour, alpha: 0.25 })
    .stroke({ color: colour, width: 4 });
}

function drawBlast(pen: Graphics, blast: Blast): void {
  const squares = squaresOfBlast(scene.value, blast);
  fillSquares(pen, squares, { color: COLOURS.danger, alpha: 0.25 });
  // The tint alone is lost in the hatching of enemy reach.
  outlineSquares(pen, squares, COLOURS.danger, 1, 4);
}

/** Where a power is headed, and whom it would catch. */
function drawAim(pen: Graphics, { blast, caught }: Pick<PowerAim, "blast" | "caught">): void {
  if (blast) drawBlast(pen, blast);
  for (const creature of caught.flatMap((id) => lookUp(view.value.creatures, id) ?? []))
    ring(pen, creature, COLOURS.danger);
}

function drawProposal(pen: Graphics): void {
  const shown = burst.value ?? proposal.value;
  if (!shown) return;
  const { actor, order, preview } = shown;
  const colour = problemWith(shown) ? COLOURS.danger : COLOURS.path;
  const target = lookUp(view.value.creatures, order.target);
  if (target) drawLink(pen, actor, target, colour);
  if (!preview.ok) return;
  const { blast, caught, path, flight } = preview.value;
  if (blast) drawAim(pen, { blast, caught: caught.map(({ id }) => id) });
  drawPath(pen, path, actor.size, colour);
  if (flight) drawPath(pen, flight.path, flight.size, COLOURS.danger);
  for (const enemy of preview.value.provoked) ring(pen, enemy, COLOURS.danger);
}

/** An order that has not begun: the autopilot's advice, or one that waits in the queue. */
function drawIntention(pen: Graphics, { actor, order }: Pick<Advice, "actor" | "order">): void {
  const target = lookUp(view.value.creatures, order?.extra?.target ?? order?.target);
  ring(pen, actor, COLOURS.accent);
  if (target) drawLink(pen, { ...actor, at: order?.to ?? actor.at }, target, COLOURS.accent);
  if (order?.to) drawPath(pen, order.path ?? [actor.at, order.to], actor.size, COLOURS.accent);
}

/** Under the tokens too: the path or shot being considered, and who is asked about whom. */
export function intentLayer(): Layer {
  const pen = new Graphics();
  function draw(): void {
    pen.clear();
    const at = tool.value === "play" ? pointed.value?.at : undefined;
    if (at && onMap(scene.value, at)) outlineSquares(pen, [at], COLOURS.ink, 0.5);
    if (tool.value === "build" && site.value) outlineSquares(pen, squaresIn(site.value), COLOURS.accent, 1);
    for (const stop of waypoints.value) pen.circle(...middleOf(stop), 10).fill(COLOURS.path);
    if (shownAdvice.value) drawIntention(pen, shownAdvice.value);
    const actor = selected.value;
    const waiting = waitingOf(scene.value, actor?.id);
    if (actor && waiting) drawIntention(pen, { actor, order: waiting.order });
    drawProposal(pen);
    for (const prompt of scene.value.prompts) {
      const [asked, other] = [prompt.creature, prompt.about].map((id) => lookUp(view.value.creatures, id));
      if (asked && other) drawLink(pen, other, asked, COLOURS.accent);
      else if (asked) ring(pen, asked, COLOURS.accent);
    }
    if (view.value.resolving?.aim) drawAim(pen, view.value.resolving.aim);
  }
  return { display: pen, draw };
}

/** Over everything: what a tool is about to do. */
export function sketchLayer(): Layer {
  const pen = new Graphics();
  const label = caption("", 26);
  function draw(): void {
    const { squares = [], lines = [], label: text = "", destructive } = sketch.value ?? {};
    const colour = destructive ? COLOURS.danger : COLOURS.accent;
    pen.clear();
    for (const stroke of strokesUnderWay.value) outlineSquares(pen, stroke, COLOURS.accent, 0.6);
    fillSquares(pen, squares, { color: colour, alpha: 0.25 });
    outlineSquares(pen, squares, colour, 0.9);
    for (const [from, to] of lines) {
      traceLine(pen, from, to);
      pen.stroke({ color: colour, width: 7, cap: "round" });
      for (const [x, y] of [from, to]) pen.circle(x * CELL, y * CELL, 8).fill(colour);
    }
    const lastSquare = squares.at(-1);
    const [x, y] = lastSquare ? middleOf(lastSquare) : onBoard(lines.at(-1)?.[1] ?? [0, 0]);
    label.text = text;
    // A warning must be readable however far out the map is zoomed.
    const magnified = text ? magnification() : 1;
    label.scale.set(magnified);
    label.position.set(x, y - CELL * (0.5 + 0.35 * magnified));
  }
  return { display: new Container({ children: [pen, label] }), draw };
}
