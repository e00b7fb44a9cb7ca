import { Sprite, type Texture } from "pixi.js";
import { spriteUrl } from "../ui/icon.tsx";
import { textureOf } from "./drawing.ts";

const TEXTURE_SIDE = 128;
const ICON_GRID = 512;

export type IconMaker = (name: string, size: number, colour: string) => Sprite;

/** Makes sprites from the same file that the panels' icons come from. */
export async function loadIcons(): Promise<IconMaker> {
  const source = await (await fetch(spriteUrl)).text();
  const sheet = new DOMParser().parseFromString(source, "image/svg+xml");
  const textures = new Map<string, Texture>();

  function draw(name: string): Texture {
    const canvas = Object.assign(document.createElement("canvas"), { width: TEXTURE_SIDE, height: TEXTURE_SIDE });
    const pen = canvas.getContext("2d");
    const symbol = sheet.getElementById(name) ?? sheet.getElementById("person");
    if (pen && symbol) {
      pen.scale(TEXTURE_SIDE / ICON_GRID, TEXTURE_SIDE / ICON_GRID);
      pen.fillStyle = "#fff";
      for (const path of symbol.querySelectorAll("path")) pen.fill(new Path2D(path.getAttribute("d") ?? ""));
    }
    return textureOf(canvas);
  }

  return (name, size, tint) => {
    const texture = textures.get(name) ?? draw(name);
    textures.set(name, texture);
    return new Sprite({ texture, tint, anchor: 0.5, width: size, height: size });
  };
}
