import { type Signal, signal } from "@preact/signals";
import { ImageSource, Texture } from "pixi.js";
import type { Id } from "../../shared/model/basics.ts";
import { pictureUrl } from "../maps/pictures.ts";

export class PortraitTextures {
  readonly #textures = new Map<Id, Signal<Texture | undefined>>();

  /** Undefined until it is ready. The layer that asked is drawn again then. */
  of(portrait: Id | null): Texture | undefined {
    const url = pictureUrl(portrait);
    if (!portrait || !url) return undefined;
    const known = this.#textures.get(portrait);
    if (known) return known.value;

    const texture = signal<Texture | undefined>(undefined);
    const resource = new Image();
    resource.onload = () => {
      texture.value = new Texture({ source: new ImageSource({ resource, autoGenerateMipmaps: true }) });
    };
    resource.src = url;
    this.#textures.set(portrait, texture);
    return texture.value;
  }
}
