import "pixi.js/unsafe-eval";
import { autoDetectRenderer, Container, type Renderer, Ticker } from "pixi.js";
import { COLOURS } from "../ui/colours.ts";

interface Tween {
  readonly start: number;
  readonly ms: number;
  step(progress: number): void;
}

/** Owns the renderer, and draws a frame only when something asked for one or is moving. */
export class Painter {
  readonly world = new Container({ isRenderGroup: true });
  readonly #root = new Container();
  readonly #renderer: Renderer;
  readonly #ending = new AbortController();
  /** Aborted when the board is taken down, for layers that have work under way. */
  readonly lifetime = this.#ending.signal;
  #tweens: Tween[] = [];
  #frame: number | undefined;
  #destroyed = false;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#root.addChild(this.world);
  }

  static async on(canvas: HTMLCanvasElement): Promise<Painter> {
    const renderer = await autoDetectRenderer({
      canvas,
      preference: ["webgl", "canvas"],
      background: COLOURS.background,
      antialias: true,
      // Pointers are handled by `Gestures`, so Pixi's event and accessibility code need not load.
      skipExtensionImports: true,
    });
    // Pixi asks for every frame, just for its housekeeping. That is done when a frame is drawn instead.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    return new Painter(renderer);
  }

  resize(width: number, height: number): void {
    this.#renderer.resize(width, height, Math.min(devicePixelRatio, 2));
    // Resizing blanks the canvas, which would show until the next frame.
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#draw();
  }

  redraw(): void {
    if (!this.#destroyed) this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  /** Calls `step` with 0 to 1 over so many milliseconds, always ending with exactly 1. */
  animate(ms: number, step: (progress: number) => void, delay = 0): void {
    // A hidden tab gets no frames, and would save up an evening's animations.
    if (document.hidden) {
      step(1);
      return;
    }
    this.#tweens.push({ start: performance.now() + delay, ms, step });
    this.redraw();
  }

  destroy(): void {
    this.#destroyed = true;
    this.#ending.abort();
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#renderer.destroy();
  }

  #draw(): void {
    const now = performance.now();
    const tweens = this.#tweens;
    this.#tweens = tweens.filter(({ start, ms }) => now < start + ms);
    for (const { start, ms, step } of tweens) {
      if (now >= start) step(now >= start + ms ? 1 : (now - start) / ms);
    }
    this.#frame = undefined;
    this.#renderer.render(this.#root);
    Ticker.system.update(now);
    if (this.#tweens.length > 0) this.redraw();
  }
}
