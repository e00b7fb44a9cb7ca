import { createHash } from "node:crypto";
import { Encoder, Reflection } from "@colyseus/schema";
import { expect, test } from "vitest";
import { SyncedState } from "../../shared/protocol/synced.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/wire.ts";

/**
 * A page decodes fields by their place in the schema that it was built with. One left open through an upgrade would
 * misread a new layout, and only a new protocol version makes it ask for a reload.
 */
const LAYOUTS = { 1: "4bf8aebcf2d525f0" };

test("the synced state's layout changes only with the protocol's version", () => {
  const layout = Reflection.encode(new Encoder(new SyncedState()));
  const digest = createHash("sha256").update(layout).digest("hex").slice(0, 16);
  expect(digest, "Raise PROTOCOL_VERSION, and list its layout here").toBe(LAYOUTS[PROTOCOL_VERSION]);
});
