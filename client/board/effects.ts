import { Container, Graphics } from "pixi.js";
import { rangeBetween } from "../../shared/board/ruler.ts";
import type { Point } from "../../shared/model/basics.ts";
import type { Cue } from "../../shared/model/log.ts";
import type { Ping } from "../../shared/protocol/wire.ts";
import { scene } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { CELL, magnification, prefersStillness } from "./camera.ts";
import { caption, middleOf } from "./drawing.ts";
import type { Painter } from "./painter.ts";
import type { Piece, TokenLayer } from "./token-layer.ts";

const STEP_MS = 85;
const LONGEST_WALK_MS = 1200;
const BLOW_MS = 240;
const PULSE_MS = 667;
const PING_MS = 3 * PULSE_MS;
/** A line has a figure to be read, and is talked about. */
const LINE_MS = 9 * PULSE_MS;
/** Cues play one after another, but the board never falls further behind the table than this. */
const LONGEST_BACKLOG_MS = 1500;

const WORD_COLOURS = { harm: COLOURS.danger, heal: COLOURS.good, word: COLOURS.ink } as const;

function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function placeOf({ body }: Piece): Point {
  return body.destroyed ? [0, 0] : [body.x, body.y];
}

/** Animates what the log says happened. Nothing here is guessed from differences in state. */
export class Effects {
  readonly display = new Container();
  readonly #painter: Painter;
  readonly #tokens: TokenLayer;
  #busyUntil = 0;

  constructor(painter: Painter, tokens: TokenLayer) {
    this.#painter = painter;
    this.#tokens = tokens;
  }

  play(cue: Cue): void {
    const piece = this.#tokens.pieces.get(cue.who);
    if (!piece) return;
    const target = "at" in cue ? this.#tokens.pieces.get(cue.at) : undefined;
    if ("text" in cue) this.#float(piece, cue.text, WORD_COLOURS[cue.kind]);
    else if (prefersStillness()) return;
    else if (cue.kind === "walk") this.#walk(piece, cue.path);
    else if (target && cue.kind === "strike") this.#lunge(piece, target);
    else if (target) this.#shoot(piece, target);
  }

  ping({ at, from, start }: Ping): void {
    const here = scene.peek();
    const range = start && rangeBetween(here, start, at);
    const ms = range ? LINE_MS : PING_MS;
    const [x, y] = middleOf(at);
    const [startX, startY] = middleOf(range ? start : at);
    const line = new Graphics().circle(0, 0, 8).fill(COLOURS.accent);
    line.moveTo(startX - x, startY - y).lineTo(0, 0);
    line.stroke({ color: COLOURS.accent, width: 7, cap: "round" });
    const rings = new Graphics();
    const name = caption(range ? `${from}: ${range.metres} m` : from, 26, COLOURS.accent);
    name.y = -CELL;
    name.scale.set(magnification());
    const mark = new Container({ children: [line, rings, name], x, y });
    this.#showFor(mark, ms, 0, (progress) => {
      mark.visible = scene.peek().id === here.id;
      const pulse = prefersStillness() ? 0.4 : ((progress * ms) / PULSE_MS) % 1;
      rings.clear();
      rings.circle(0, 0, 12 + pulse * CELL).stroke({ color: COLOURS.accent, width: 6, alpha: 1 - pulse });
    });
  }

  /** Books the next free stretch of time, and returns how long until it starts. */
  #book(ms: number): number {
    const now = performance.now();
    const delay = Math.min(LONGEST_BACKLOG_MS, Math.max(0, this.#busyUntil - now));
    this.#busyUntil = now + delay + ms;
    return delay;
  }

  #showFor(thing: Container, ms: number, delay: number, step: (progress: number) => void): void {
    thing.visible = false;
    this.display.addChild(thing);
    const frame = (progress: number): void => {
      thing.visible = true;
      if (progress < 1) step(progress);
      else thing.destroy({ children: true, context: true });
    };
    this.#painter.animate(ms, frame, delay);
  }

  #walk(piece: Piece, path: readonly Point[]): void {
    const corners = path.map((at) => middleOf(at, piece.creature?.size));
    const ms = Math.min(LONGEST_WALK_MS, (corners.length - 1) * STEP_MS);
    piece.walks += 1;
    const frame = (progress: number): void => {
      const along = progress * (corners.length - 1);
      const from = corners[Math.floor(along)] ?? placeOf(piece);
      piece.moveTo(between(from, corners[Math.ceil(along)] ?? from, along % 1));
      if (progress < 1) return;
      piece.walks -= 1;
      piece.settle();
    };
    this.#painter.animate(ms, frame, this.#book(ms));
  }

  #lunge(piece: Piece, target: Piece): void {
    const frame = (progress: number): void => {
      if (piece.body.destroyed) return;
      const [from, to] = [placeOf(piece), placeOf(target)];
      const share = (Math.sin(progress * Math.PI) * CELL * 0.45) / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
      piece.body.pivot.set((from[0] - to[0]) * share, (from[1] - to[1]) * share);
    };
    this.#painter.animate(BLOW_MS, frame, this.#book(BLOW_MS / 2));
  }

  #shoot(piece: Piece, target: Piece): void {
    const tracer = new Graphics();
    this.#showFor(tracer, BLOW_MS, this.#book(BLOW_MS), (progress) => {
      const along = (share: number): Point => between(placeOf(piece), placeOf(target), Math.max(0, share));
      tracer
        .clear()
        .moveTo(...along(progress - 0.3))
        .lineTo(...along(progress));
      tracer.stroke({ color: COLOURS.accent, width: 6, cap: "round" });
    });
  }

  #float(piece: Piece, text: string, colour: string): void {
    const word = caption(text, 32, colour);
    this.#showFor(word, 1400, this.#book(200), (progress) => {
      const [x, y] = placeOf(piece);
      // Any higher, and it would seem to belong to whoever stands in the square above.
      word.position.set(x, y - CELL * (prefersStillness() ? 0.35 : 0.45 * Math.sqrt(progress)));
      word.alpha = Math.min(1, (1 - progress) * 4);
    });
  }
}
