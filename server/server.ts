import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Encoder } from "@colyseus/schema";
import { defineRoom, defineServer, matchMaker, WebSocketTransport } from "colyseus";
import express, { type Application, type RequestHandler } from "express";
import helmet from "helmet";
import { WebSocket } from "ws";
import { LIMITS } from "../shared/model/limits.ts";
import type { Config } from "./config.ts";
import { storeLocation } from "./config.ts";
import { Quota } from "./files/quota.ts";
import { Follower } from "./gallery/follower.ts";
import { localNewswire } from "./gallery/newswire.ts";
import { localOrigin, sharedOrigins } from "./http/addresses.ts";
import { archiveRoutes } from "./http/archive-routes.ts";
import { answerError, HttpError } from "./http/errors.ts";
import { importRoutes } from "./http/import-routes.ts";
import { pictureRoutes } from "./http/picture-routes.ts";
import { seatRoutes } from "./http/seat-routes.ts";
import { tableRoutes } from "./http/table-routes.ts";
import { uploadRoutes } from "./http/upload-routes.ts";
import type { Services } from "./http/visitor.ts";
import { GalleryRoom } from "./room/gallery-room.ts";
import { TableRoom } from "./room/table-room.ts";
import { Usher } from "./room/usher.ts";
import { openStore } from "./store/store.ts";
import { OpenTables } from "./table/open-tables.ts";

/** Node's own five minutes are too few for the largest file on a home connection. */
const UPLOAD_MINUTES = 60;

export interface RunningServer {
  readonly address: string;
  readonly sharedAddresses: readonly string[];
  stop(): Promise<void>;
}

function configureColyseus(): void {
  // Colyseus reads the global, which Node 20 lacks.
  if (!("WebSocket" in globalThis)) Object.assign(globalThis, { WebSocket });
  // Enough for a usual table; the encoder grows it for a larger one.
  Encoder.BUFFER_SIZE = 64 * 1024;
  // By default any client may create rooms, and any site may call the server with credentials.
  const { controller } = matchMaker;
  controller.exposedMethods = [];
  controller.getCorsHeaders = () => ({});
  Object.assign(controller, { DEFAULT_CORS_HEADERS: {} });
}

function mountRoutes(app: Application, services: Services, page: RequestHandler): void {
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
  app.use("/api", (_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });
  app.use(
    "/api/tables",
    importRoutes(services),
    uploadRoutes(services),
    pictureRoutes(services),
    archiveRoutes(services),
    express.json({ limit: "16kb" }),
    tableRoutes(services),
    seatRoutes(services),
  );
  app.use(page);
  app.use(() => {
    throw new HttpError(404, "There is nothing at this address.");
  });
  app.use(answerError);
}

/** Serves the page, the API and the rooms on one port. */
export async function startServer(config: Config, page: RequestHandler): Promise<RunningServer> {
  configureColyseus();
  const store = await openStore(storeLocation(config));
  const wire = localNewswire();
  const tables = new OpenTables(store.history, wire);
  const http = createServer({ requestTimeout: UPLOAD_MINUTES * 60_000 });
  const port = (): number => (http.address() as AddressInfo).port;
  const services: Services = {
    store,
    tables,
    wire,
    usher: new Usher(tables, (tableId) => Follower.open(store.history, wire, tableId)),
    quota: new Quota(store, config.quotaBytes),
    origins: () => sharedOrigins(config, port()),
  };

  const colyseus = defineServer({
    rooms: { table: defineRoom(TableRoom), gallery: defineRoom(GalleryRoom) },
    transport: new WebSocketTransport({ server: http, maxPayload: LIMITS.messageBytes }),
    express: (app) => mountRoutes(app, services, page),
    auth: false,
    greet: false,
    gracefullyShutdown: false,
  });
  // The transport prints a stack trace for a port in use; the caller says it better.
  http.removeAllListeners("error");
  await Promise.all([once(http, "listening"), colyseus.listen(config.port, config.host)]);

  return {
    address: localOrigin(config, port()),
    sharedAddresses: services.origins(),
    async stop() {
      await tables.closeAll();
      await colyseus.gracefullyShutdown(false);
      http.closeAllConnections();
      await store.close();
    },
  };
}
