import { Container, Graphics, type Texture } from "pixi.js";
import { has, incapacity } from "../../shared/creature/conditions.ts";
import { maxTp } from "../../shared/creature/stats.ts";
import { CONDITIONS } from "../../shared/model/conditions.ts";
import { type Creature, PARTY } from "../../shared/model/creature.ts";
import { MATERIAL_PLANE } from "../../shared/model/world.ts";
import { COLOURS, healthColour, sideColour } from "../ui/colours.ts";
import { CELL } from "./camera.ts";
import { caption } from "./drawing.ts";
import type { IconMaker } from "./icon-textures.ts";

const MOST_BADGES = 4;
const LETTERS_A_SQUARE = 10;
const STANCE_TILT = { standing: 0, crouching: 0.35, prone: Math.PI / 2 } as const;

/** Left to itself, Pixi gives each shape with curves a draw call of its own, and a crowd would need thousands. */
function batchedPen(): Graphics {
  const pen = new Graphics();
  pen.context.batchMode = "batch";
  return pen;
}

function traceBody(pen: Graphics, { side }: Creature, radius: number): Graphics {
  if (side === PARTY) return pen.circle(0, 0, radius);
  const half = radius * 0.94;
  return pen.roundRect(-half, -half, half * 2, half * 2, radius * 0.4);
}

function drawPortrait(creature: Creature, radius: number, texture: Texture): Container {
  const color = incapacity(creature) ? "#777777" : "#ffffff";
  return traceBody(batchedPen(), creature, radius).fill({ texture, textureSpace: "local", color });
}

function drawHealth(pen: Graphics, { hp, maxHp }: Creature, radius: number): void {
  const [left, top, width] = [-radius * 0.9, radius - 13, radius * 1.8];
  pen.roundRect(left - 1.5, top - 1.5, width + 3, 9, 4).fill(COLOURS.background);
  if (hp > 0) pen.roundRect(left, top, Math.max(4, (width * hp) / maxHp), 6, 3).fill(healthColour(hp / maxHp));
}

function drawTimePoints(pen: Graphics, creature: Creature, radius: number): void {
  const count = Math.min(10, Math.max(maxTp(creature), Math.ceil(creature.tp)));
  const step = Math.min(10, (radius * 2) / count);
  const [left, top] = [(-count * step) / 2 + 1, -radius];
  pen.roundRect(left - 2, top - 2, count * step + 2, 10, 4).fill(COLOURS.background);
  for (let pip = 0; pip < count; pip++) {
    const full = Math.min(1, creature.tp - pip);
    pen.rect(left + pip * step, top, step - 2, 6).fill("#3a4254");
    if (full > 0) pen.rect(left + pip * step, top, (step - 2) * full, 6).fill(COLOURS.accent);
  }
}

function badges({ conditions }: Creature, radius: number, icon: IconMaker): Container[] {
  return conditions.slice(0, MOST_BADGES).map(({ name }, index) => {
    const disc = batchedPen().circle(0, 0, 11).fill("#a3262f").stroke({ color: COLOURS.background, width: 2 });
    const children = [disc, icon(CONDITIONS[name].icon, 16, COLOURS.ink)];
    return new Container({ children, x: index < 2 ? radius : -radius, y: -radius + 14 + (index % 2) * 21 });
  });
}

/** A creature as the map shows it, centred on the origin. Its name is apart, so that no token covers another's. */
export function drawToken(creature: Creature, isSelected: boolean, icon: IconMaker, portrait?: Texture): Container {
  const radius = (creature.size * CELL) / 2 - 6;
  const colour = incapacity(creature) ? "#7b8496" : sideColour(creature.side);
  const isDead = has(creature, "dead");

  const body = batchedPen();
  traceBody(body, creature, radius + 4).fill({ color: "#000000", alpha: 0.35 });
  if (isSelected) traceBody(body, creature, radius + 5).stroke({ color: COLOURS.ink, width: 3.5 });
  traceBody(body, creature, radius).fill(COLOURS.plate).stroke({ color: colour, width: 3.5 });
  const face =
    portrait && !isDead
      ? drawPortrait(creature, radius - 1.5, portrait)
      : icon(isDead ? CONDITIONS.dead.icon : creature.icon, radius * 1.4, colour);
  // A squared portrait would poke out of its frame if it leaned, so it turns only by a whole quarter.
  const keepsUpright = isDead || (portrait && creature.side !== PARTY && creature.stance === "crouching");
  face.rotation = keepsUpright ? 0 : STANCE_TILT[creature.stance];

  const token: Container = new Container({
    children: [body, face],
    alpha: creature.hidden || isDead || creature.plane !== MATERIAL_PLANE ? 0.45 : 1,
  });
  if (isDead) return token;
  const bars = batchedPen();
  drawHealth(bars, creature, radius);
  if (creature.inFight) drawTimePoints(bars, creature, radius);
  token.addChild(bars, ...badges(creature, radius, icon));
  return token;
}

/** Short enough not to run into a neighbour's, keeping the number that tells "Boarder 2" from "Boarder 3". */
function shortName({ name, size }: Creature): string {
  const room = LETTERS_A_SQUARE * size;
  if (name.length <= room) return name;
  const number = / \d+$/.exec(name)?.[0] ?? "";
  return `${name.slice(0, room - 1 - number.length).trimEnd()}…${number}`;
}

/** Above the token, unless the name of someone in the next row is there. */
export function heightOfState({ at: [x, y], size }: Creature, others: readonly Creature[]): number {
  const standsAbove = (other: Creature): boolean =>
    other.at[1] + other.size === y && other.at[0] < x + size && other.at[0] + other.size > x && !has(other, "dead");
  return -(size * CELL) / 2 + (others.some(standsAbove) ? 20 : -6);
}

/** Its name, and then any state that it is in. */
export function drawCaptions(creature: Creature): Container[] {
  const { hidden, altitude, size, longAction, breath, sneak } = creature;
  const progress = longAction && `${Math.floor((100 * longAction.paid) / longAction.tp)}%`;
  const state = [
    hidden && "hidden",
    // Only a GM is told who has noticed.
    sneak && (sneak.noticedBy.length > 0 ? "noticed" : "sneaking"),
    creature.plane !== MATERIAL_PLANE && creature.plane,
    altitude > 0 && `↑${altitude} m`,
    progress,
    breath !== null && (breath > 0 ? `breath ${breath}` : "no air"),
  ]
    .filter(Boolean)
    .join(" ");
  const label = caption(shortName(creature), 15);
  label.scale.x = Math.min(1, (size * CELL - 4) / label.width);
  label.y = (size * CELL) / 2 - 3;
  return state ? [label, caption(state, 15, COLOURS.path)] : [label];
}
