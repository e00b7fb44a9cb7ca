import { once } from "node:events";
import { WebSocket } from "ws";
import { callTable } from "../../client/net/api.ts";

/** Joins a room and decodes nothing, so that thousands fit in one process. */
export async function bareSocket(pass) {
  const { processId, roomId, sessionId } = (await callTable(pass, "connections", {})).reservation;
  const socket = new WebSocket(`${pass.origin.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`);
  // A client confirms its joining by sending back the first byte.
  const [welcome] = await once(socket, "message");
  socket.on("error", () => {}).send(welcome.subarray(0, 1));
  await once(socket, "message");
  return socket;
}
