import type { Application, RequestHandler } from "express";
import helmet from "helmet";
import { NOTHING_HERE } from "../guards/front-door.ts";
import type { Guards } from "../guards/guards.ts";
import { Replays } from "../replay/replays.ts";
import { archiveRoutes } from "./archive-routes.ts";
import { answerError, HttpError } from "./errors.ts";
import { importRoutes } from "./import-routes.ts";
import { jsonBody } from "./json-body.ts";
import { pictureRoutes } from "./picture-routes.ts";
import { replayRoutes } from "./replay-routes.ts";
import { seatRoutes } from "./seat-routes.ts";
import { tableRoutes } from "./table-routes.ts";
import { uploadRoutes } from "./upload-routes.ts";
import type { Services } from "./visitor.ts";

export function mountRoutes(app: Application, services: Services, guards: Guards, page: RequestHandler): void {
  // Tables are often served over plain HTTP on a LAN, so nothing here may insist on HTTPS.
  app.use(
    helmet({
      // An answer that is opened as a document, such as an exported log, can run and load nothing.
      contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] } },
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.get("/healthz", (_request, response) => void response.json({ ok: true }));
  app.get("/readyz", async (_request, response) => {
    const ok = await services.isReady().catch(() => false);
    response
      .status(ok ? 200 : 503)
      .set("Cache-Control", "no-store")
      .json({ ok });
  });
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
    jsonBody,
    tableRoutes(services),
    seatRoutes(services),
    replayRoutes(services, replays),
  );
  // The page sets its own policy, and Vite's development server can work under none.
  app.use((request, response, next) => {
    if (!request.path.startsWith("/api/")) response.removeHeader("Content-Security-Policy");
    next();
  });
  app.use(page);
  app.use(() => {
    throw new HttpError(404, NOTHING_HERE);
  });
  app.use(answerError);
}
