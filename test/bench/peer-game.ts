import { createRequire } from "node:module";
import { join } from "node:path";

export const PEER_FOLDER = join(import.meta.dirname, "../../node_modules/.cache/peer");
export const requirePeer = createRequire(join(PEER_FOLDER, "index.js"));

/** The same creatures and the same intents, with the least that could stand in for rules: no paths, reactions, log or store. */
export function peerGame(creatures) {
  return {
    name: "table",
    deltaState: true,
    disableUndo: true,
    setup: () => ({ creatures, actions: 0 }),
    turn: { activePlayers: { all: null } },
    moves: {
      play: {
        client: false,
        ignoreStaleStateID: true,
        move({ G, random }, { actor, order }) {
          G.actions += 1;
          if (!order) return;
          G.creatures[actor].tp = (G.creatures[actor].tp + 4) % 5;
          if (order.to) G.creatures[actor].at = order.to;
          else G.creatures[order.target].hp -= random.Die(100);
        },
      },
    },
  };
}
