import { setFlagsFromString } from "node:v8";
import { encode } from "@colyseus/schema";

/** From this length, the call into Node's own encoder is worth its cost. */
const LONG_TEXT = 200;
const TEXT_OF_32_BIT_LENGTH = 0xdb;
const byCharacter = encode.string;

/** Colyseus encodes text a character at a time, which is slow for a chunk of map. This writes the same format. */
function encodeLongTextNatively(): void {
  const utf8 = new TextEncoder();
  encode.string = (bytes, text, cursor) => {
    if (!text || text.length < LONG_TEXT) return byCharacter(bytes, text, cursor);
    const [start, length] = [cursor.offset, Buffer.byteLength(text)];
    encode.uint8(bytes, TEXT_OF_32_BIT_LENGTH, cursor);
    encode.uint32(bytes, length, cursor);
    // What does not fit is dropped. Colyseus sees that from the offset, and starts again with a larger buffer.
    utf8.encodeInto(text, (bytes as Uint8Array).subarray(cursor.offset));
    cursor.offset += length;
    return cursor.offset - start;
  };
}

/**
 * An intent runs through hundreds of small functions, each once or twice. V8 11, in Node 20, would leave most of them
 * unoptimised for thousands of intents. Later versions count calls instead, and have no such setting.
 */
function optimiseSooner(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=6000");
}

/** Changes nothing that a client can see, but for how soon it is answered. */
export function tuneProcess(): void {
  encodeLongTextNatively();
  optimiseSooner();
}
