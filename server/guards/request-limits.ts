import { type RequestHandler, Router } from "express";
import { type Options, rateLimit } from "express-rate-limit";
import { TRAFFIC } from "../../shared/model/limits.ts";
import { counted } from "../../shared/model/words.ts";
import { HttpError } from "../http/errors.ts";
import type { AddressOf } from "./client-address.ts";
import { Headcount } from "./headcount.ts";
import { keyShownIn } from "./host-key.ts";
import { noteTurnedAway } from "./tally.ts";

interface Rate {
  readonly most: number;
  readonly seconds: number;
}

const UPLOADS = [
  "/import",
  "/:table/maps",
  "/:table/library",
  "/:table/handout/picture",
  "/:table/creatures/:creature/portrait",
  "/:table/creatures/:creature/sheet",
];

/** The routes that make a table, under /api/tables. */
export const MAKING_TABLES = ["/", "/import"];

function inWords(seconds: number): string {
  return seconds < 120 ? counted(seconds, "second") : counted(Math.ceil(seconds / 60), "minute");
}

/** Limits for each address. They are matched by a router mounted like the real one, so no spelling of a path slips by. */
export function requestLimits(addressOf: AddressOf, sockets: Headcount): Router {
  function perWindow(what: string, { most, seconds }: Rate, options: Partial<Options> = {}): RequestHandler {
    return rateLimit({
      limit: most,
      windowMs: seconds * 1000,
      keyGenerator: addressOf,
      // Its checks are for those who let it find the address. It sets Retry-After only along with other headers.
      validate: false,
      standardHeaders: true,
      legacyHeaders: false,
      handler(request, response, next) {
        noteTurnedAway(what, { address: addressOf(request) });
        const wait = inWords(Math.max(1, Number(response.get("Retry-After"))));
        next(
          new HttpError(
            429,
            `Your address is at its limit of ${most} ${what} in ${inWords(seconds)}. Try again in ${wait}.`,
          ),
        );
      },
      ...options,
    });
  }

  function crowded(what: string, most: number, address: string): HttpError {
    noteTurnedAway(`${what} at once`, { address });
    return new HttpError(429, `Your address is at its limit of ${most} ${what} at once. Try again when one has ended.`);
  }

  function atOnce(what: string, most: number): RequestHandler {
    const open = new Headcount(most);
    return (request, response, next) => {
      const address = addressOf(request);
      next(open.admit(address, response) ? undefined : crowded(what, most, address));
    };
  }

  // A browser cannot read why a WebSocket was refused, so it is told when it asks for its ticket.
  const roomForSocket: RequestHandler = (request, _response, next) => {
    const address = addressOf(request);
    next(sockets.isFull(address) ? crowded("connections", TRAFFIC.socketsAnAddress, address) : undefined);
  };
  const wrongHostKeys = perWindow("wrong host keys", TRAFFIC.wrongHostKeys, {
    skip: (request) => keyShownIn(request) === undefined,
    skipSuccessfulRequests: true,
    requestWasSuccessful: (_request, response) => response.statusCode !== 401,
  });
  // A refusal makes no table. A request that is hung up on may still make one, so only an answer gives its turn back.
  const newTables = perWindow("new tables", TRAFFIC.newTables, {
    skipSuccessfulRequests: true,
    requestWasSuccessful: (_request, response) => response.statusCode >= 400,
  });

  const tables = Router()
    .post(MAKING_TABLES, wrongHostKeys, newTables)
    .post("/import", atOnce("table imports", TRAFFIC.tableImportsAtOnce))
    .post(UPLOADS, atOnce("uploads", TRAFFIC.uploadsAtOnce), perWindow("uploads", TRAFFIC.uploads))
    .post("/:table/connections", roomForSocket);
  return Router().use("/api", perWindow("requests", TRAFFIC.requests)).use("/api/tables", tables);
}
