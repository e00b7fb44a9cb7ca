import type { ErrorRequestHandler, Request } from "express";
import * as z from "zod";
import { Refusal } from "../../shared/engine/refusal.ts";
import { describeProblem } from "../../shared/protocol/values.ts";
import { routeOf } from "../guards/request-log.ts";
import { reportFault } from "../report.ts";
import { OvertakenError } from "../store/clearing.ts";
import { NewerDataError } from "../store/database.ts";
import { outageNotice } from "../store/outage.ts";

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const timeInAddress = z
  .string()
  .regex(/^\d{1,15}$/, "must be a time in milliseconds")
  .transform(Number);

export function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input ?? {});
  if (!parsed.success) throw new HttpError(400, describeProblem(parsed.error));
  return parsed.data;
}

function answerFor(error: unknown, request: Request): { status: number; message: string } {
  if (error instanceof Refusal) return { status: 400, message: error.message };
  if (error instanceof NewerDataError || error instanceof OvertakenError)
    return { status: 409, message: error.message };
  // Express's own errors, such as a body that is not JSON, also carry a status.
  const { status, message } = error as HttpError;
  if (status >= 400 && status < 500) return { status, message };
  reportFault(`answering ${request.method} ${routeOf(request)}`, error);
  const notice = outageNotice(error);
  if (notice) return { status: 503, message: notice };
  return { status: 500, message: "The server ran into a fault. Try again." };
}

/** Every failure is answered as `{ error }`. After lines of progress it is the last line, under the status already sent. */
export const answerError: ErrorRequestHandler = (error, request, response, _next) => {
  const { status, message } = answerFor(error, request);
  if (response.headersSent) response.end(JSON.stringify({ error: message }));
  else response.status(status).json({ error: message });
};
