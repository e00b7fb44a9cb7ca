import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";

// `ws` frames a message anew for each socket, and writes head and body apart. A patch goes to a whole audience, so it
// is framed once here (RFC 6455, section 5.2) and written in one piece.

const WHOLE_BINARY_MESSAGE = 0x82;
/** A length up to the first fits in the second byte. The other two say that it follows, in two bytes or in eight. */
const [LONGEST_SHORT, TWO_BYTES_FOLLOW, EIGHT_BYTES_FOLLOW] = [125, 126, 127];

/** A message as a server sends it: unmasked and uncompressed. The bytes are copied. */
export function framed(message: Uint8Array): Buffer {
  const { length } = message;
  const headLength = length <= LONGEST_SHORT ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(headLength + length);
  frame[0] = WHOLE_BINARY_MESSAGE;
  if (headLength === 2) {
    frame[1] = length;
  } else if (headLength === 4) {
    frame[1] = TWO_BYTES_FOLLOW;
    frame.writeUInt16BE(length, 2);
  } else {
    frame[1] = EIGHT_BYTES_FOLLOW;
    frame.writeBigUInt64BE(BigInt(length), 2);
  }
  frame.set(message, headLength);
  return frame;
}

/** The connection under a WebSocket. Without compression `ws` queues nothing itself, so its frames and ours stay in order. */
export function streamUnder(socket: WebSocket): Duplex {
  return (socket as WebSocket & { readonly _socket: Duplex })._socket;
}
