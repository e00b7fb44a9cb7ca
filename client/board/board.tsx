import { effect } from "@preact/signals";
import { Container } from "pixi.js";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Id } from "../../shared/model/basics.ts";
import { noteIfMissed } from "../scenes/ping-banner.tsx";
import { disarm, pointed, selected } from "../table/screen.ts";
import { creatures, happenings, isGm, mySeat, replayedMoment, scene } from "../table/session.ts";
import { activeTool, loadToolsOnDemand } from "../tools/tools.ts";
import { FONT } from "../ui/colours.ts";
import { claimEscape } from "../ui/focus.ts";
import { biomeLayer } from "./biome-layer.ts";
import { CELL, camera, isBoardUp, lookTo, openingShot } from "./camera.ts";
import { replaceChildren } from "./drawing.ts";
import { Effects } from "./effects.ts";
import { fogLayer, fogMarginLayer } from "./fog-layer.ts";
import { Gestures } from "./gestures.ts";
import { groundLayer } from "./ground-layer.ts";
import { hazardLayer } from "./hazard-layer.ts";
import { intentLayer, reachLayer, sketchLayer } from "./hint-layers.ts";
import { loadIcons } from "./icon-textures.ts";
import { keepMiddleWhenTurned, keepUpWithSelected } from "./keeping-up.ts";
import type { Layer } from "./layer.ts";
import { markLayer } from "./mark-layer.ts";
import { Painter } from "./painter.ts";
import { pictureLayer } from "./picture-layer.ts";
import { reliefLayer } from "./relief-layer.ts";
import { thingsLayer } from "./things-layer.ts";
import { TokenLayer } from "./token-layer.ts";
import { useCanvas } from "./use-canvas.ts";
import { wallLayer } from "./wall-layer.ts";

/** Draws the table on a canvas until the returned function is called. */
async function mountBoard(canvas: HTMLCanvasElement): Promise<() => void> {
  const [painter, icons] = await Promise.all([
    Painter.on(canvas),
    loadIcons(),
    document.fonts.load(`600 16px "${FONT}"`),
  ]);
  const tokens = new TokenLayer(icons);
  const effects = new Effects(painter, tokens);

  const [hazardLabels, warnings] = [new Container(), new Container()];

  // Bottom to top.
  const layers = [
    pictureLayer(painter),
    groundLayer(),
    biomeLayer(),
    reliefLayer(),
    reachLayer(),
    fogMarginLayer(),
    wallLayer(),
    hazardLayer(hazardLabels, warnings),
    thingsLayer(icons),
    fogLayer(),
    { display: hazardLabels, draw() {} },
    markLayer(),
    intentLayer(),
    tokens,
    { display: warnings, draw() {} },
    sketchLayer(),
  ];
  const toolsOwn = new Container();
  painter.world.addChild(...layers.map(({ display }) => display), toolsOwn, effects.display);
  const keepDrawn = (layer: Layer): (() => void) =>
    effect(() => {
      layer.draw();
      painter.redraw();
    });
  const stops = layers.map(keepDrawn);
  stops.push(
    loadToolsOnDemand(),
    keepUpWithSelected(),
    effect(() => {
      const shown = activeTool.value.layers?.() ?? [];
      replaceChildren(
        toolsOwn,
        shown.map(({ display }) => display),
      );
      painter.redraw();
      const stopsOfTool = shown.map(keepDrawn);
      return () => {
        for (const stop of stopsOfTool) stop();
      };
    }),
    effect(() => {
      const { x, y, square } = camera.value;
      painter.world.position.set(x, y);
      painter.world.scale.set(square / CELL);
      painter.redraw();
      // Lets a test, or anything else outside the canvas, find a square on the screen.
      canvas.dataset.camera = `${x} ${y} ${square}`;
    }),
  );
  const onCues: typeof happenings.onCues = (cues) => {
    for (const cue of cues) effects.play(cue);
  };
  happenings.onCues = onCues;
  happenings.onPing = (ping) => {
    if (ping.pulls) lookTo(ping.at);
    effects.ping(ping);
    noteIfMissed(ping);
  };

  const sizeWatcher = new ResizeObserver(() => painter.resize(canvas.clientWidth, canvas.clientHeight));
  sizeWatcher.observe(canvas);
  stops.push(keepMiddleWhenTurned());
  const gestures = new Gestures(canvas);
  stops.push(claimEscape(() => gestures.cancelDrag()));
  return () => {
    for (const stop of stops) stop();
    // A star system's map can take the board's place, and nothing must then be drawn on this one.
    if (happenings.onCues === onCues) Object.assign(happenings, { onCues: () => {}, onPing: () => {} });
    sizeWatcher.disconnect();
    painter.destroy();
  };
}

function frameTheFight(): void {
  const cast = [selected.value ?? [], creatures.value.filter(({ playable }) => playable)].flat();
  openingShot(
    scene.value.size,
    cast.map(({ at }) => at),
  );
  isBoardUp.value = true;
}

const camerasLeft = new Map<Id, typeof camera.value>();

/** A GM who goes to and fro finds each scene as they left it. A player is shown their creature. */
function changeScene(from: Id): void {
  disarm();
  camerasLeft.set(from, camera.peek());
  const left = isGm.value ? camerasLeft.get(scene.value.id) : undefined;
  if (left) camera.value = left;
  else frameTheFight();
}

const KEYS_HINT = "Arrow keys move a cursor, O describes the surroundings, and ? lists the keys.";

export function Board(): JSX.Element {
  const [generation, canvas] = useCanvas(mountBoard, frameTheFight);
  useEffect(
    () => () => {
      isBoardUp.value = false;
      pointed.value = null;
    },
    [],
  );

  // Another scene is another map. The first is framed once the board is up.
  const framed = useRef(scene.value.id);
  useEffect(() => {
    if (framed.current !== scene.value.id) changeScene(framed.current);
    framed.current = scene.value.id;
  }, [scene.value.id]);
  return (
    <canvas
      key={generation}
      ref={canvas}
      class={`board tool-${activeTool.value.name}`}
      tabIndex={0}
      aria-label={mySeat.value && !replayedMoment() ? `The map. ${KEYS_HINT}` : "The map"}
    />
  );
}
