import { chmodSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** `colyseus` re-exports packages that we never call, one of which reads `.env` files as it loads. */
const UNUSED_COLYSEUS = /node_modules\/(colyseus|@colyseus\/(auth|tools|monitor|playground))\//;

// The server is bundled because npm honours our override of a Colyseus peer only in this project, not in one that
// installs it. Only the native modules, for SQLite and for pictures, stay runtime dependencies.
export default defineConfig({
  logLevel: "warn",
  // In a clone, npx makes the command executable only the first time, and each build writes it afresh.
  plugins: [{ name: "executable-command", writeBundle: () => chmodSync("dist/server/cli.js", 0o755) }],
  resolve: { alias: { "@pm2/io": fileURLToPath(new URL("server/no-agent.ts", import.meta.url)) } },
  ssr: { noExternal: true, external: ["libsql", "sharp"], resolve: { mainFields: ["module", "main"] } },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/server",
    rolldownOptions: {
      input: { cli: "server/cli/main.ts", worker: "server/files/worker.ts" },
      // Optional peers, which these libraries try to load and do without.
      external: ["bufferutil", "utf-8-validate", "pg-native"],
      treeshake: { moduleSideEffects: [{ test: UNUSED_COLYSEUS, sideEffects: false }] },
    },
  },
});
