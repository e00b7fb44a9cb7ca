import { Container } from "pixi.js";
import type { Layer } from "./layer.ts";
import type { Painter } from "./painter.ts";
export function pictureLayer(_painter: Painter): Layer {
  return { display: new Container(), draw() {} };
}
