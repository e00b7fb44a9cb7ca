import { WebSocket } from "ws";

// Node's own WebSocket, where there is one, would put different clients on the two sides of a comparison.
// Colyseus looks for it as it loads, so this is imported first.
Object.assign(globalThis, { WebSocket });
