import { chacha20 } from "@noble/ciphers/chacha.js";
import type { Id } from "../model/basics.ts";

/** Everything unpredictable that the rules use. */
export interface Dice {
  /** `by` lets a fight script fix each creature's rolls. */
  roll(sides: number, by: Id): number;
  /** Random rather than counted: ids then never repeat after an undo, and their gaps give nothing hidden away. */
  newId(): Id;
}

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ID_LENGTH = 8;
const BLOCK_BYTES = 64;
const WORD_RANGE = 2 ** 32;

/** The dice of one record: a ChaCha20 stream under the table's 32-byte key, so no record's dice foretell another's. */
export function streamDice(key: Uint8Array, record: number): Dice {
  let block = new DataView(new ArrayBuffer(0));
  let offset = 0;
  let blocksUsed = 0;

  function nextWord(): number {
    if (offset === block.byteLength) {
      const nonce = new Uint8Array(12);
      new DataView(nonce.buffer).setFloat64(0, record);
      const bytes = new Uint8Array(BLOCK_BYTES);
      chacha20(key, nonce, bytes, bytes, blocksUsed++);
      block = new DataView(bytes.buffer);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4);
  }

  function below(bound: number): number {
    // Words past the last whole multiple of `bound` would favour low faces.
    const fairRange = WORD_RANGE - (WORD_RANGE % bound);
    let word = nextWord();
    while (word >= fairRange) word = nextWord();
    return word % bound;
  }

  return {
    roll: (sides) => below(sides) + 1,
    newId: () => Array.from({ length: ID_LENGTH }, () => ID_LETTERS[below(ID_LETTERS.length)]).join(""),
  };
}
