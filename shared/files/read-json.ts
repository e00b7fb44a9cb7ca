import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type * as z from "zod";
import { refuse } from "../engine/refusal.ts";
import { LIMITS } from "../model/limits.ts";
import { describeProblem } from "../protocol/values.ts";
import { decodeText } from "./decode-text.ts";
import { tidy } from "./tidy.ts";

export function parseLeniently(text: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch {
    refuse("The file is nested too deeply to be read.");
  }
  const [first] = errors;
  if (!first) return value;
  if (first.offset >= text.trimEnd().length)
    refuse("The file is not JSON: it is cut short, or lacks a closing bracket.");
  const line = text.slice(0, first.offset).split(/\r\n|\r|\n/).length;
  const problem = printParseErrorCode(first.error).replaceAll(/(?<=.)(?=[A-Z])/g, " ");
  return refuse(`The file is not JSON: ${problem.toLowerCase()} on line ${line}.`);
}

export function checkedFile<Value>(raw: unknown, schema: z.ZodType<Value>): Value {
  const parsed = schema.safeParse(tidy(raw, schema));
  return parsed.success ? parsed.data : refuse(describeProblem(parsed.error));
}

/** The one way in for a file that a user brings. Comments and trailing commas are fine; a refusal names the field. */
export function readJson<Value>(bytes: Uint8Array, schema: z.ZodType<Value>): Value {
  if (bytes.length > LIMITS.fileBytes) refuse(`The file is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  const text = decodeText(bytes);
  if (text.trim() === "") refuse("The file is empty.");
  return checkedFile(parseLeniently(text), schema);
}
