import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { Outbox } from "../../server/room/outbox.ts";
import { until } from "../support/bot.ts";

async function servedClient() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const reader = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[ref]] = await Promise.all([once(server, "connection"), once(reader, "open")]);
  onTestFinished(() => {
    reader.terminate();
    server.close();
  });
  const client = { ref };
  new Outbox(() => false).serve(client);
  const received = [];
  reader.on("message", (data) => received.push(data));
  return { client, reader, received };
}

test("a message of any length arrives whole, though its sender writes over it at once", async () => {
  const { client, received } = await servedClient();
  const lengths = [0, 1, 125, 126, 127, 65_535, 65_536, 900_000];
  for (const [index, length] of lengths.entries()) {
    const bytes = new Uint8Array(length).fill(index + 1);
    client.raw(bytes);
    bytes.fill(0);
  }
  await until(() => received.length === lengths.length);
  const isWhole = (message, index) => message.equals(Buffer.alloc(lengths[index], index + 1));
  expect(received.map(isWhole)).toEqual(lengths.map(() => true));
});

test("what is sent before a close arrives before it, and nothing is written after it", async () => {
  const { client, reader, received } = await servedClient();
  client.raw(Uint8Array.of(1));
  client.ref.close(4101);
  const written = client.ref._socket.bytesWritten;
  client.raw(Uint8Array.of(2));
  expect(client.ref._socket.bytesWritten).toBe(written);
  const [code] = await once(reader, "close");
  expect([code, received]).toEqual([4101, [Buffer.of(1)]]);
});
