import { bareSocket } from "../support/bare-socket.ts";

// A crowd of spectators, in a process of its own so that its reading is not counted as the players' latency.
const [link, size] = JSON.parse(process.argv[2]);
for (let joined = 0; joined < size; joined++) {
  const socket = await bareSocket(link);
  socket.on("close", () => process.exit(1));
}
process.send(size);
process.on("disconnect", () => process.exit());
