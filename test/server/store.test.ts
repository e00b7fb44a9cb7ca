import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe } from "vitest";
import { storeSuite } from "../support/store-suite.ts";

const folder = mkdtempSync(join(tmpdir(), "metanoia-"));
afterAll(() => rmSync(folder, { recursive: true }));

describe("on SQLite", () => storeSuite(() => join(folder, "tables.sqlite")));
