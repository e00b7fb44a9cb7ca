import type { Server } from "node:http";
import { type RequestHandler, Router } from "express";
import type { ServerOptions } from "ws";
import { LIMITS, TRAFFIC } from "../../shared/model/limits.ts";
import type { Config } from "../config.ts";
import { HttpError } from "../http/errors.ts";
import { type AddressOf, clientAddress } from "./client-address.ts";
import { checkUpgrades, closeColyseusRoutes, limitConnections } from "./front-door.ts";
import { Headcount } from "./headcount.ts";
import { requireHostKey } from "./host-key.ts";
import { log } from "./log.ts";
import { serveMetrics } from "./metrics.ts";
import { FOREIGN_ORIGIN, Origins } from "./origins.ts";
import { MAKING_TABLES, requestLimits } from "./request-limits.ts";
import { watchRequests } from "./request-log.ts";
import { guardSettings } from "./settings.ts";
import { noteTurnedAway } from "./tally.ts";

export interface Guards {
  readonly requests: RequestHandler;
  readonly sockets: ServerOptions;
}

function checkOrigin(origins: Origins, addressOf: AddressOf): RequestHandler {
  return (request, _response, next) => {
    if (request.method === "GET" || request.method === "HEAD" || origins.allows(request)) return next();
    noteTurnedAway("origin", { address: addressOf(request) });
    throw new HttpError(403, FOREIGN_ORIGIN);
  };
}

function warnOnceOfProxy(): RequestHandler {
  let hasWarned = false;
  return (request, _response, next) => {
    if (!hasWarned && request.headers["x-forwarded-for"]) {
      hasWarned = true;
      log.warn(
        "Requests come through a proxy, so everyone shares its address's limits. Set TRUST_PROXY to count them apart.",
      );
    }
    next();
  };
}

/** What stands in front of the routes and the rooms. Messages within a room are guarded by `gateMessages`. */
export function guardsFor({ publicUrl }: Config, http: Server): Guards {
  const { proxies, isLimited, hostKey, logLevel, metrics } = guardSettings();
  log.level = logLevel;
  const addressOf: AddressOf = (request) => clientAddress(request, proxies);
  const origins = new Origins(publicUrl, addressOf);
  const sockets = new Headcount(isLimited ? TRAFFIC.socketsAnAddress : Infinity);
  closeColyseusRoutes(http);
  if (isLimited) limitConnections(http, proxies === 0);

  const requests = Router();
  if (metrics || logLevel === "debug") requests.use(watchRequests(metrics && serveMetrics(metrics, http)));
  // Origins come first, so that another site's page cannot use up its visitor's turns at making tables.
  requests.use(checkOrigin(origins, addressOf));
  if (isLimited && proxies === 0) requests.use(warnOnceOfProxy());
  if (isLimited) requests.use(requestLimits(addressOf, sockets));
  if (hostKey) requests.use("/api/tables", Router().post(MAKING_TABLES, requireHostKey(hostKey)));

  return {
    requests,
    sockets: { maxPayload: LIMITS.messageBytes, verifyClient: checkUpgrades(origins, addressOf, sockets) },
  };
}
