import type { Request, RequestHandler } from "express";
import { log } from "./log.ts";

export interface Answered {
  readonly method: string;
  readonly route: string;
  readonly status: number;
  readonly ms: number;
}

/** The route's pattern, never the path itself: a mail program that encodes a link's # puts its key in the path. */
export function routeOf(request: Request): string {
  const path: unknown = request.route?.path;
  return typeof path === "string" ? path : "other";
}

export function watchRequests(onAnswered?: (answered: Answered) => void): RequestHandler {
  return (request, response, next) => {
    const start = performance.now();
    response.once("finish", () => {
      const ms = Math.round((performance.now() - start) * 10) / 10;
      const answered = { method: request.method, route: routeOf(request), status: response.statusCode, ms };
      log.debug(answered, "Answered a request");
      onAnswered?.(answered);
    });
    next();
  };
}
