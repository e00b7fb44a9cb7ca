// The yardstick: a bare WebSocket server that passes each message to every client. No rules, no state, no disk.
import { WebSocketServer } from "ws";

const relay = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => process.send(relay.address().port));
relay.on("connection", (socket) => {
  socket.on("message", (message) => {
    for (const client of relay.clients) client.send(message);
  });
});
process.on("disconnect", () => process.exit());
