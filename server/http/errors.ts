import type { ErrorRequestHandler } from "express";
import type * as z from "zod";
import { describeProblem } from "../../shared/protocol/values.ts";
import { reportFault } from "../report.ts";
import { NewerDataError } from "../store/database.ts";

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input ?? {});
  if (!parsed.success) throw new HttpError(400, describeProblem(parsed.error));
  return parsed.data;
}

/** Every failure is answered as `{ error }`. Express's own, such as a body that is not JSON, also carry a status. */
export const answerError: ErrorRequestHandler = (error, request, response, _next) => {
  if (error instanceof NewerDataError) {
    response.status(409).json({ error: error.message });
  } else if (error.status >= 400 && error.status < 500) {
    response.status(error.status).json({ error: error.message });
  } else {
    reportFault(`answering ${request.method} ${request.path}`, error);
    response.status(500).json({ error: "The server ran into a fault. Try again." });
  }
};
