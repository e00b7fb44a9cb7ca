import * as z from "zod";
import { refuse } from "../engine/refusal.ts";

/** A number as people type it: "+15%", " 20 ", "−5". A comma could be a decimal point or a thousands mark, so it is not one. */
const TYPED_NUMBER = /^([+-]?)\s*(\d+(?:\.\d+)?|\.\d+)\s*%?$/;

function folded(word: string): string {
  return word.toLowerCase().replaceAll(/[\s_-]/g, "");
}

function spelledAs<Word>(text: string, words: Iterable<Word>): Word | undefined {
  const all = [...words];
  return all.find((word) => word === text) ?? all.find((word) => folded(String(word)) === folded(text));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function tidyText(text: string, schema: z.core.$ZodType): unknown {
  if (schema instanceof z.ZodEnum) return spelledAs(text, schema.options) ?? text;
  if (schema instanceof z.ZodLiteral) return spelledAs(text, schema.values) ?? text;
  if (schema instanceof z.ZodBoolean) return spelledAs(text, [true, false]) ?? text;
  const number = schema instanceof z.ZodNumber && TYPED_NUMBER.exec(text.trim().replace("−", "-"));
  return number ? Number(`${number[1]}${number[2]}`) || 0 : text;
}

function tidyFields(
  value: Record<string, unknown>,
  names: readonly string[],
  schemaOf: (name: string) => z.core.$ZodType | undefined,
): Record<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const [written, field] of Object.entries(value)) {
    const name = spelledAs(written, names) ?? written;
    if (fields.has(name)) refuse(`${name}: given twice, once as "${written}"`);
    const schema = schemaOf(name);
    fields.set(name, schema ? tidy(field, schema) : field);
  }
  return Object.fromEntries(fields);
}

/**
 * Respells what differs from the schema only in letter case, or in a number being written as text.
 * It guesses nothing else: whatever is still wrong is left for the schema to name.
 */
export function tidy(value: unknown, schema: z.core.$ZodType): unknown {
  if (schema instanceof z.ZodPipe) return tidy(value, schema.in);
  const isWrapper = [z.ZodOptional, z.ZodDefault, z.ZodReadonly, z.ZodNullable].some((kind) => schema instanceof kind);
  if (isWrapper) return tidy(value, (schema as z.ZodOptional).unwrap());
  if (schema instanceof z.ZodUnion) {
    const readings = schema.options.map((option) => tidy(value, option));
    return readings.find((reading) => z.safeParse(schema, reading).success) ?? value;
  }
  if (typeof value === "string") return tidyText(value, schema);

  if (Array.isArray(value) && schema instanceof z.ZodArray) return value.map((item) => tidy(item, schema.element));
  if (Array.isArray(value) && schema instanceof z.ZodTuple) {
    return value.map((item, index) => tidy(item, schema.def.items[index] ?? z.unknown()));
  }
  if (isObject(value) && schema instanceof z.ZodObject) {
    const { shape } = schema;
    return tidyFields(value, Object.keys(shape), (name) => (Object.hasOwn(shape, name) ? shape[name] : undefined));
  }
  if (isObject(value) && schema instanceof z.ZodRecord) {
    const names = schema.keyType instanceof z.ZodEnum ? schema.keyType.options.map(String) : [];
    return tidyFields(value, names, () => schema.valueType);
  }
  return value;
}
