import { peerGame, requirePeer } from "./peer-game.ts";

const { Server } = requirePeer("boardgame.io/server");
const server = Server({ games: [peerGame(JSON.parse(process.argv[2]))], origins: [] });
await server.db.connect();
const http = server.app.server.listen(0, "127.0.0.1", () => process.send(http.address().port));
process.on("disconnect", () => process.exit());
