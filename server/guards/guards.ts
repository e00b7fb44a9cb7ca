import type { Server } from "node:http";
import type { RequestHandler } from "express";
import type { ServerOptions } from "ws";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Config } from "../config.ts";

export interface Guards {
  readonly requests: RequestHandler;
  readonly sockets: ServerOptions;
}

export function guardsFor(_config: Config, _http: Server): Guards {
  return { requests: (_request, _response, next) => next(), sockets: { maxPayload: LIMITS.messageBytes } };
}
