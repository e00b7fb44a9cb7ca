import { Painter } from "../board/painter.ts";
import { useCanvas } from "../board/use-canvas.ts";
import { scene } from "../table/session.ts";
import { FONT } from "../ui/colours.ts";
import { useEscape } from "../ui/focus.ts";
import { captions } from "./captions.ts";
import { aiming, frameSystem, spots } from "./chart.ts";
import { handleChartGestures } from "./chart-gestures.ts";
import { drawChart, drawSky } from "./draw-chart.ts";
import { SystemPanel } from "./system-panel.tsx";
import "./stars.css";
import { effect } from "@preact/signals";
import { Container, Graphics, type Text } from "pixi.js";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { caption } from "../board/drawing.ts";
import { bodies } from "./chart.ts";

/** Draws the system on a canvas until the returned function is called. */
async function mountChart(canvas: HTMLCanvasElement): Promise<() => void> {
  const [painter] = await Promise.all([Painter.on(canvas), document.fonts.load(`600 16px "${FONT}"`)]);
  const [sky, pen, names] = [new Graphics(), new Graphics(), new Container()];
  painter.world.addChild(sky, pen, names);
  // Setting text is slow, so a name is kept and moved about.
  const written = new Map<string, Text>();
  const stop = effect(() => {
    drawChart(pen);
    names.removeChildren();
    for (const { text, at, size, colour } of captions.value) {
      const key = `${size} ${colour} ${text}`;
      const label = written.get(key) ?? caption(text, size, colour);
      written.set(key, label);
      names.addChild(label).position.set(Math.round(at[0]), Math.round(at[1]));
    }
    painter.redraw();
    // Lets a test, or anything else outside the canvas, find a body on the screen.
    canvas.dataset.bodies = JSON.stringify(Object.fromEntries(spots.value.map(({ body, at }) => [body.name, at])));
  });
  const sizeWatcher = new ResizeObserver(() => {
    drawSky(sky, canvas.clientWidth, canvas.clientHeight);
    painter.resize(canvas.clientWidth, canvas.clientHeight);
    frameSystem();
  });
  sizeWatcher.observe(canvas);
  handleChartGestures(canvas);
  return () => {
    stop();
    sizeWatcher.disconnect();
    painter.destroy();
  };
}

export function SystemView(): JSX.Element {
  const [generation, canvas] = useCanvas(mountChart);
  useEffect(frameSystem, [scene.value.id, bodies.value.length]);
  useEffect(() => {
    aiming.value = null;
  }, [scene.value.id]);
  useEscape(aiming.value !== null, () => (aiming.value = null));
  return (
    <>
      <canvas key={generation} ref={canvas} class="board tool-play" aria-label="The system map" />
      <SystemPanel />
    </>
  );
}
