import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { ServerOptions } from "ws";
import { TRAFFIC } from "../../shared/model/limits.ts";
import { type AddressOf, networkOf } from "./client-address.ts";
import { Headcount } from "./headcount.ts";
import { FOREIGN_ORIGIN, type Origins } from "./origins.ts";
import { noteTurnedAway, tally } from "./tally.ts";

export const NOTHING_HERE = "There is nothing at this address.";

const COLYSEUS_ROUTES = /^\/+(matchmake|__healthcheck)/i;
/** A process and a room, after whatever a proxy routes by. */
const ROOM_ADDRESS = /^(\/[\w-]+){2,}\?/;

/**
 * Colyseus answers its own routes ahead of Express, and so of every guard: it would read a body of any size, and a
 * malformed Host there ends the process. We use none of them. It puts its listener first, so this has to be in `emit`.
 */
export function closeColyseusRoutes(http: Server): void {
  const emit = http.emit.bind(http) as (event: string, ...details: unknown[]) => boolean;
  http.emit = (event: string, ...details: unknown[]): boolean => {
    if (event !== "request") return emit(event, ...details);
    const [{ url = "" }, response] = details as [IncomingMessage, ServerResponse];
    if (url.startsWith("/") && !COLYSEUS_ROUTES.test(url)) return emit(event, ...details);
    response.writeHead(404, { "Content-Type": "application/json", Connection: "close" });
    response.end(JSON.stringify({ error: NOTHING_HERE }));
    return true;
  };
}

/** Behind a proxy every connection is the proxy's, and only the total can be bounded here. */
export function limitConnections(http: Server, isDirect: boolean): void {
  http.maxConnections = TRAFFIC.connections;
  http.on("drop", () => noteTurnedAway("all connections"));
  if (!isDirect) return;
  const open = new Headcount(TRAFFIC.connectionsAnAddress);
  http.on("connection", (socket) => {
    const address = networkOf(socket.remoteAddress);
    if (open.admit(address, socket)) return;
    noteTurnedAway("TCP connections", { address });
    socket.destroy();
  });
}

export function checkUpgrades(origins: Origins, addressOf: AddressOf, open: Headcount): ServerOptions["verifyClient"] {
  return ({ req: request }, decide) => {
    const address = addressOf(request);
    if (!ROOM_ADDRESS.test(request.url ?? "")) return decide(false, 404, NOTHING_HERE);
    if (!origins.allows(request)) {
      noteTurnedAway("origin", { address });
      return decide(false, 403, FOREIGN_ORIGIN);
    }
    if (!open.admit(address, request.socket)) {
      noteTurnedAway("connections at once", { address });
      return decide(false, 429, `Your address is at its limit of ${TRAFFIC.socketsAnAddress} connections at once.`);
    }
    tally.sockets++;
    request.socket.once("close", () => tally.sockets--);
    decide(true);
  };
}
