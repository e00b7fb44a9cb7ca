import { createHash, timingSafeEqual } from "node:crypto";
import type { Request, RequestHandler } from "express";
import { HttpError } from "../http/errors.ts";

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

export function keyShownIn(request: Request): string | undefined {
  return request.get("authorization")?.replace(/^Bearer /, "");
}

/** The home page takes a 401 as its cue to ask for the key. */
export function requireHostKey(hostKey: string): RequestHandler {
  const wanted = digest(hostKey);
  return (request, response, next) => {
    const shown = keyShownIn(request);
    if (shown !== undefined && timingSafeEqual(digest(shown), wanted)) return next();
    response.set("WWW-Authenticate", "Bearer");
    throw new HttpError(
      401,
      shown === undefined
        ? "Making a table on this server needs its host key. Ask whoever runs it."
        : "That is not this server's host key.",
    );
  };
}
