import { resolve } from "node:path";
import { defineConfig } from "vite";
import { writeIconSprite } from "./scripts/icon-sprite.ts";

const sprite = resolve(import.meta.dirname, "node_modules/.cache/metanoia-table/icons.svg");
writeIconSprite(sprite);

export default defineConfig({
  root: "client",
  logLevel: "warn",
  resolve: { alias: [{ find: /^icon-sprite\.svg/, replacement: sprite }] },
  // Nothing is inlined, because the content security policy allows only our own files.
  build: { outDir: "../dist/client", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
});
