import { join } from "node:path";
import { Router } from "express";
import { LIMITS } from "../../shared/model/limits.ts";
import { withPacedScratch } from "../files/scratch.ts";
import { exportTable, importTable } from "../files/whole-tables.ts";
import { withUpload } from "./upload.ts";
import { asVisitor, requireGm, type Services } from "./visitor.ts";

/** A whole table as one file, out and in. */
export function archiveRoutes(services: Services): Router {
  const { store, quota } = services;
  const router = Router();

  router.get("/:table/export", (request, response) =>
    asVisitor(services, request, (visitor) => {
      const { id } = requireGm(visitor);
      return withPacedScratch(async (scratch) => {
        await exportTable(store, visitor.tableId, id, join(scratch, "table"));
        // The only failure left is a download that was broken off, and nobody is there to be told.
        await new Promise((resolve) => response.sendFile("table", { root: scratch, cacheControl: false }, resolve));
      });
    }),
  );

  router.post("/import", async (request, response) => {
    const limit = quota.bytes + LIMITS.mapFileBytes;
    response.status(201).json(await withUpload(request, limit, (file) => importTable(store, file, quota.bytes)));
  });

  router.delete("/:table", (request, response) =>
    asVisitor(services, request, async (visitor) => {
      requireGm(visitor);
      await services.store.deleteTable(visitor.tableId, () =>
        services.wire.publish(visitor.tableId, { kind: "deleted" }),
      );
      response.json({ ok: true });
    }),
  );

  return router;
}
