import express, { type RequestHandler } from "express";
import { HttpError } from "./errors.ts";

const MOST_KB = 16;

const parse = express.json({ limit: `${MOST_KB}kb` });

/** Express passes over a body of any other type, and the route would then do its default in silence. */
export const jsonBody: RequestHandler = (request, response, next) => {
  if (request.is("json") === false && request.get("Content-Length") !== "0")
    throw new HttpError(415, "Send the body as JSON, with Content-Type: application/json.");
  parse(request, response, (error?: { status?: number }) =>
    next(error?.status === 413 ? new HttpError(413, `A request's JSON can be at most ${MOST_KB} KB.`) : error),
  );
};
