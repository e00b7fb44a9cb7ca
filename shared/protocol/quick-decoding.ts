import { $decoder, $values, decode, decodeSchemaOperation, Metadata, OPERATION, type Schema } from "@colyseus/schema";

/**
 * Nearly all of a patch is new text for some field. Colyseus would find each field's getter and setter by name, which
 * takes longer than reading the text. Anything else is left to it, and so is everything once a client asks for callbacks.
 */
export function decodeTextsQuickly(node: new () => object): void {
  const isText = Object.values(Metadata.getFields(node)).map((type) => type === "string");
  (node as typeof Schema)[$decoder] = (decoder, bytes, cursor, ref, changes) => {
    const field = (bytes[cursor.offset] ?? 0) - OPERATION.ADD;
    if (changes || !isText[field]) return decodeSchemaOperation(decoder, bytes, cursor, ref, changes);
    cursor.offset++;
    (ref as Schema)[$values][field] = decode.string(bytes, cursor);
  };
}
