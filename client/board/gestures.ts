import { apart } from "../../shared/board/measuring.ts";
import { type Point, samePoint } from "../../shared/model/basics.ts";
import { dialogsShowing } from "../dialogs/dialog.tsx";
import { arriving } from "../scenes/arriving.ts";
import { creatureAt } from "../table/orders.ts";
import { pointed } from "../table/screen.ts";
import { inspect } from "../tools/play.ts";
import { ping } from "../tools/pointing.ts";
import { type Drag, sketch, type Touch } from "../tools/tool.ts";
import { activeTool } from "../tools/tools.ts";
import { fellThrough, spendPress } from "../ui/double-clicks.ts";
import { onFingerMovingElsewhere, tapSlop } from "../ui/fingers.ts";
import { wheelPixels } from "../ui/wheel.ts";
import { panBy, toMap, zoomAt } from "./camera.ts";

/** A tap that puts a card away is often followed at once by another, which in play can do no harm. */
function onlyPreviews({ pointerType }: PointerEvent): boolean {
  return pointerType === "touch" && activeTool.value.name === "play";
}

const LONG_PRESS_MS = 550;

interface Press {
  readonly start: Point;
  readonly touch: Touch;
  readonly button: number;
  readonly holdTimer: ReturnType<typeof setTimeout>;
  mode: "undecided" | "pan" | "spent" | Drag;
}

function positionOf(event: MouseEvent): Point {
  return [event.clientX, event.clientY];
}

function touchOf(event: PointerEvent): Touch {
  const exact = toMap(positionOf(event));
  const square: Point = [Math.floor(exact[0]), Math.floor(exact[1])];
  return { square, exact, byTouch: event.pointerType === "touch", shift: event.shiftKey };
}

/** Folds mouse, pen and fingers into taps, drags, pans and pinches, and hands them to the active tool. */
export class Gestures {
  readonly #pointers = new Map<number, Point>();
  #press: Press | undefined;
  #wasHeld = false;

  constructor(surface: HTMLElement) {
    surface.addEventListener("pointerdown", (event) => {
      surface.setPointerCapture(event.pointerId);
      // A finger would leave the field only after its tap, which must already use what was typed there.
      document.querySelector<HTMLElement>("input:focus, textarea:focus")?.blur();
      this.#down(event);
    });
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", (event) => {
      this.cancelDrag();
      this.#release(event);
    });
    onFingerMovingElsewhere(surface, () => this.#panInstead());
    surface.addEventListener("pointerleave", (event) => {
      // A tapped card may come to lie under a resting mouse, which must not put it away.
      if (event.pointerType === "touch" || pointed.value?.byTouch) return;
      pointed.value = null;
      sketch.value = null;
    });
    // A hold or a tap can open a sheet or a form under the finger, and lifting that would click whatever has come to lie there.
    surface.addEventListener("touchend", (event) => {
      const mayHaveOpened = this.#wasHeld || activeTool.value.name !== "play" || dialogsShowing.value > 0;
      if (mayHaveOpened && event.cancelable) event.preventDefault();
    });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** Whether there was a drag to give up. Letting go then does nothing. */
  cancelDrag(): boolean {
    if (typeof this.#press?.mode !== "object") return false;
    this.#tidyDrag();
    this.#press.mode.abandon?.();
    this.#press.mode = "spent";
    sketch.value = null;
    return true;
  }

  /** A second finger turns whatever the first was doing into a pinch. */
  #panInstead(): void {
    this.cancelDrag();
    if (this.#press) this.#press.mode = "pan";
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    zoomAt(positionOf(event), Math.exp(-wheelPixels(event) * (event.ctrlKey ? 0.01 : 0.0015)));
  }

  #down(event: PointerEvent): void {
    this.#pointers.set(event.pointerId, positionOf(event));
    if (this.#press) {
      this.#panInstead();
      return;
    }
    this.#wasHeld = false;
    const holdTimer = setTimeout(() => this.#hold(), LONG_PRESS_MS);
    this.#press = {
      start: positionOf(event),
      touch: touchOf(event),
      button: event.button,
      holdTimer,
      mode: !onlyPreviews(event) && fellThrough(event) ? "spent" : "undecided",
    };
  }

  #hold(): void {
    const press = this.#press;
    if (press?.mode !== "undecided" || press.button !== 0 || activeTool.value.name !== "play") return;
    const onCreature = creatureAt(press.touch.square) !== undefined;
    // With a mouse, resting on a token is how a slow drag begins.
    if (onCreature && !press.touch.byTouch) return;
    press.mode = "spent";
    this.#wasHeld = true;
    if (onCreature) inspect(press.touch);
    else ping(press.touch);
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    const last = this.#pointers.get(event.pointerId);
    if (!press || !last) {
      this.#hover(touchOf(event));
      return;
    }
    const now = positionOf(event);
    if (press.mode === "undecided") {
      if (apart(press.start, now) < tapSlop(event)) return;
      press.mode = (press.button === 0 && activeTool.value.drag?.(press.touch)) || "pan";
      if (!press.touch.byTouch) pointed.value = null;
    }
    this.#pointers.set(event.pointerId, now);
    if (press.mode === "pan") this.#pan(event.pointerId, last, now);
    else if (press.mode !== "spent") press.mode.move(touchOf(event));
  }

  #pan(pointer: number, last: Point, now: Point): void {
    const share = 1 / this.#pointers.size;
    panBy((now[0] - last[0]) * share, (now[1] - last[1]) * share);
    const other = [...this.#pointers].find(([id]) => id !== pointer)?.[1];
    if (!other || apart(other, last) === 0) return;
    zoomAt([(now[0] + other[0]) / 2, (now[1] + other[1]) / 2], apart(other, now) / apart(other, last));
  }

  #hover(touch: Touch): void {
    if (touch.byTouch) return;
    const at = activeTool.value.aim?.(touch) ?? touch.square;
    if (!pointed.value || !samePoint(pointed.value.at, at)) pointed.value = { at, byTouch: false };
    activeTool.value.hover?.(touch);
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    this.#release(event);
    if (!press) return;
    const touch = touchOf(event);
    if (typeof press.mode === "object") press.mode.end(touch);
    if (press.mode !== "undecided") return;
    if (press.button === 2) this.#rightClick(touch);
    else if (press.button === 0 && event.altKey) ping(touch);
    // A finger means the place where it landed, wherever it has rolled to.
    else if (press.button === 0) this.#tap(touch.byTouch ? press.touch : touch, event);
  }

  #tap(touch: Touch, event: PointerEvent): void {
    const { name } = activeTool.value;
    activeTool.value.tap?.(touch);
    // A double click with the Ping tool would go on to walk there.
    if (activeTool.value.name !== name || arriving.value) spendPress(event);
  }

  #tidyDrag(): void {
    if (typeof this.#press?.mode === "object") this.#press.mode.tidy?.();
  }

  #rightClick(touch: Touch): void {
    if (!activeTool.value.backOut?.()) inspect(touch);
  }

  #release(event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    if (this.#pointers.size > 0) return;
    this.#tidyDrag();
    clearTimeout(this.#press?.holdTimer);
    this.#press = undefined;
    sketch.value = null;
  }
}
