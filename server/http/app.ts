import express, { type Application, type RequestHandler } from "express";
import helmet from "helmet";
import type { Guards } from "../guards/guards.ts";
import { Replays } from "../replay/replays.ts";
import { archiveRoutes } from "./archive-routes.ts";
import { answerError, HttpError } from "./errors.ts";
import { importRoutes } from "./import-routes.ts";
import { pictureRoutes } from "./picture-routes.ts";
import { replayRoutes } from "./replay-routes.ts";
import { seatRoutes } from "./seat-routes.ts";
import { tableRoutes } from "./table-routes.ts";
import { uploadRoutes } from "./upload-routes.ts";
import type { Services } from "./visitor.ts";

export function mountRoutes(app: Application, services: Services, guards: Guards, page: RequestHandler): void {
  // Tables are often served over plain HTTP on a LAN, so nothing here may insist on HTTPS. The page sets its own policy.
  app.use(
    helmet({
      contentSecurityPolicy: false,
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.get("/healthz", (_request, response) => void response.json({ ok: true }));
  app.use(guards.requests);
  app.use("/api", (_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });
  const replays = new Replays(services.store);
  app.use(
    "/api/tables",
    importRoutes(services),
    uploadRoutes(services),
    pictureRoutes(services, replays),
    archiveRoutes(services),
    express.json({ limit: "16kb" }),
    tableRoutes(services),
    seatRoutes(services),
    replayRoutes(services, replays),
  );
  app.use(page);
  app.use(() => {
    throw new HttpError(404, "There is nothing at this address.");
  });
  app.use(answerError);
}
