import { resolve } from "node:path";
import { defineConfig } from "vite";
import { writeIconSprite } from "./scripts/icon-sprite.ts";

const sprite = resolve(import.meta.dirname, "node_modules/.cache/metanoia-table/icons.svg");
writeIconSprite(sprite);

export default defineConfig({
  root: "client",
  logLevel: "warn",
  resolve: { alias: [{ find: /^icon-sprite\.svg/, replacement: sprite }] },
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    // Nothing is inlined, because the content security policy allows only our own files.
    assetsInlineLimit: 0,
    // A browser test holds the page to its gzipped budget. This warning would only greet every `npm start`.
    chunkSizeWarningLimit: Infinity,
  },
});
