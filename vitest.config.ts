import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const maxWorkers = Math.max(2, availableParallelism() - 1);

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "rules",
          include: ["test/rules/**/*.test.ts"],
          // The rules are pure, and loading them again for each file would take longer than the tests do.
          isolate: false,
          testTimeout: 120_000,
          maxWorkers,
        },
      },
      {
        test: {
          name: "core",
          include: ["test/{properties,server}/**/*.test.ts"],
          // Files share a process, so a server's settings go to `useServer` and never into `process.env`.
          isolate: false,
          testTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
          maxWorkers,
        },
      },
      {
        test: {
          name: "cluster",
          include: ["test/cluster/**/*.test.ts"],
          // They mostly wait for timeouts, so two files at once suit even two cores.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 90_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          // A test spends part of its time waiting, but pages draw WebGL in software, so two at once fill two cores.
          maxWorkers: 2,
          // Each file starts its own server and browser, so there is no need to load the rules again for it.
          isolate: false,
          sequence: { groupOrder: 2 },
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 25_000 } },
        },
      },
    ],
  },
});
