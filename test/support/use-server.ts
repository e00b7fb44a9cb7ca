import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { closeBots } from "./bot.ts";
import { startServer } from "./server-process.ts";

/** One server for a test file. A fault that it reports fails the test during which it happened. */
export function useServer(settings = {}) {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await startServer({ settings }));
  });
  afterEach(() => {
    closeBots();
    expect(server.output()).not.toMatch("Failed while");
  });
  afterAll(() => server.stop());
  return server;
}
