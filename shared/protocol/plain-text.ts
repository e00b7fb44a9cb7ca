import { encode } from "@colyseus/schema";

/** Every platform has it, but the rules are compiled without any platform's types. */
declare const TextEncoder: new () => { encodeInto(text: string, bytes: Uint8Array): unknown };

/** Colyseus's own, from before ours takes its place. */
export const encodeAnyText = encode.string;
const BEYOND_ASCII = /[^ -~]/;
/** Looking the method up on each of V8's many kinds of string is what makes Colyseus's own loop slow. */
const { charCodeAt } = String.prototype;

/** From this length on, the platform's encoder repays the cost of calling it. */
const WORTH_A_CALL = 48;
const utf8 = new TextEncoder();

/** The first byte of a text, by how many bytes its length needs. */
const MARKS = { short: 0xa0, byte: 0xd9, word: 0xda } as const;

/** Writes the same bytes as Colyseus does, several times as fast for the ASCII that nearly all of a view is. */
export const encodeText: typeof encode.string = (bytes, text, cursor) => {
  const length = text ? text.length : 0;
  if (length === 0 || length >= 2 ** 16 || BEYOND_ASCII.test(text)) return encodeAnyText(bytes, text, cursor);
  const start = cursor.offset;
  let offset = start;
  if (length < 2 ** 5) {
    bytes[offset++] = MARKS.short | length;
  } else {
    bytes[offset++] = length < 2 ** 8 ? MARKS.byte : MARKS.word;
    bytes[offset++] = length & 0xff;
    if (length >= 2 ** 8) bytes[offset++] = length >> 8;
  }
  if (length >= WORTH_A_CALL && bytes instanceof Uint8Array) utf8.encodeInto(text, bytes.subarray(offset));
  else for (let index = 0; index < length; index++) bytes[offset + index] = charCodeAt.call(text, index);
  cursor.offset = offset + length;
  return cursor.offset - start;
};
