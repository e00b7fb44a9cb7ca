import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Encoder } from "@colyseus/schema";
import { defineRoom, defineServer, matchMaker, WebSocketTransport } from "colyseus";
import type { RequestHandler } from "express";
import { WebSocket } from "ws";
import { sharedStation } from "./cluster/shared-station.ts";
import { loneStation } from "./cluster/station.ts";
import type { Config } from "./config.ts";
import { storeLocation } from "./config.ts";
import { Quota } from "./files/quota.ts";
import { clearAbandonedScratch } from "./files/scratch.ts";
import { guardsFor } from "./guards/guards.ts";
import { colyseusLog } from "./guards/log.ts";
import { localOrigin, sharedOrigins } from "./http/addresses.ts";
import { mountRoutes } from "./http/app.ts";
import type { Services } from "./http/visitor.ts";
import { reportFault } from "./report.ts";
import { GalleryRoom } from "./room/gallery-room.ts";
import { TableRoom } from "./room/table-room.ts";
import { lockForServing } from "./store/database.ts";
import { openStore } from "./store/store.ts";
import { tuneEngine } from "./tuning.ts";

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

/** Serves the page, the API and the rooms on one port. */
export async function startServer(config: Config, page: RequestHandler): Promise<RunningServer> {
  configureColyseus();
  tuneEngine();
  // The lock comes first, or a newer version would migrate the store beneath a server that is running.
  const unlock = lockForServing(storeLocation(config));
  const store = await openStore(storeLocation(config));
  await store.checkEncoding();
  const { redisUrl, processName } = config;
  const station = await (redisUrl && processName
    ? sharedStation(store, redisUrl, processName)
    : loneStation(config, store));
  const http = createServer({ requestTimeout: UPLOAD_MINUTES * 60_000 });
  const guards = guardsFor(config, http);
  let { port } = config;
  let isServing = false;
  const services: Services = {
    store,
    tables: station.tables,
    wire: station.wire,
    usher: station.usher,
    quota: new Quota(store, config.quotaBytes),
    origins: () => sharedOrigins(config, port),
    isReady: async () => isServing && station.isInTouch() && (await store.isReachable()),
  };

  const colyseus = defineServer({
    rooms: { table: defineRoom(TableRoom), gallery: defineRoom(GalleryRoom) },
    // The outbox writes its own frames, which is sound only without compression.
    transport: new WebSocketTransport({ server: http, ...guards.sockets, perMessageDeflate: false }),
    express: (app) => mountRoutes(app, services, guards, page),
    ...station.scaling,
    logger: colyseusLog,
    auth: false,
    greet: false,
    gracefullyShutdown: false,
  });
  // The transport prints a stack trace for a port in use; the caller says it better.
  http.removeAllListeners("error");
  await Promise.all([once(http, "listening"), colyseus.listen(config.port, config.host)]);
  port = (http.address() as AddressInfo).port;
  await station.open();
  isServing = true;
  store.clearAbandoned(Date.now()).catch((error) => reportFault("clearing away unfinished work", error));
  clearAbandonedScratch(Date.now()).catch((error) => reportFault("clearing away scratch files", error));

  return {
    address: localOrigin(config, port),
    sharedAddresses: services.origins(),
    async stop() {
      isServing = false;
      // Those who are sent away now must find another process when they come back.
      http.close();
      await station.close();
      await colyseus.gracefullyShutdown(false);
      http.closeAllConnections();
      await store.close();
      unlock();
    },
  };
}
