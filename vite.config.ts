import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { writeIconSprite } from "./scripts/icon-sprite.ts";

const sprite = resolve(import.meta.dirname, "node_modules/.cache/metanoia-table/icons.svg");
writeIconSprite(sprite);

/** Pixi registers a loader for sprite sheets as it is imported. We have none, and it brings a whole asset resolver. */
const withoutSpriteSheets: Plugin = {
  name: "without-sprite-sheets",
  transform: {
    filter: { id: /pixi\.js\/lib\/spritesheet\// },
    handler: () => ({ moduleSideEffects: false }),
  },
};

export default defineConfig({
  plugins: [withoutSpriteSheets],
  root: "client",
  logLevel: "warn",
  resolve: { alias: [{ find: /^icon-sprite\.svg/, replacement: sprite }] },
  // Nothing is inlined, because the content security policy allows only our own files.
  build: { outDir: "../dist/client", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
});
