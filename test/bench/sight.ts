import { useOf } from "../../shared/actions/plan.ts";
import { previewOrder } from "../../shared/actions/preview.ts";
import { squaresIn } from "../../shared/board/shapes.ts";
import { CHARACTERS, ENEMIES } from "../../shared/content/creatures.ts";
import { newCreature } from "../../shared/creature/stats.ts";
import { newScene } from "../../shared/model/scene.ts";
import { newTable, putCreature } from "../../shared/model/table.ts";
import { Bot, closeBots } from "../support/bot.ts";
import { chance } from "../support/random-play.ts";
import { startServer } from "../support/server-process.ts";
import { percentile } from "./statistics.ts";

const [SIDE, ROOM, WALLS, CREATURES, PLAYERS] = [100, 10, 2000, 100, 5];

/** A hundred rooms, with doorways, pillars and loose off-grid walls, in the dark but for lamps and lights. */
export function dungeon(random, lighting) {
  const scene = { ...newScene("dungeon", "Dungeon", [SIDE, SIDE]), fog: "sight", lighting };
  const walls = [];
  for (const [line, along] of squaresIn([1, 0, SIDE / ROOM - 1, SIDE - 1])) {
    if (along % ROOM !== 4 && along % ROOM !== 5)
      walls.push(
        [
          [line * ROOM, along],
          [line * ROOM, along + 1],
        ],
        [
          [along, line * ROOM],
          [along + 1, line * ROOM],
        ],
      );
  }
  const anywhere = () => [1 + random.below(9800) / 100, 1 + random.below(9800) / 100];
  while (walls.length < WALLS) {
    const from = anywhere();
    walls.push([from, from.map((value) => value + random.below(150) / 100 - 0.745)]);
  }
  scene.walls = Object.fromEntries(
    walls.map(([from, to]) => [random.newId(), { from, to, kind: "wall", open: false }]),
  );
  scene.lights = Object.fromEntries(
    Array.from({ length: 50 }, () => [random.newId(), { at: anywhere(), range: 6, colour: "#ffcc88" }]),
  );
  const table = newTable("Sight", scene);
  table.settings = { ...table.settings, fairShare: false, waitSeconds: 0 };
  table.seats = { gm: { id: "gm", name: "GM", role: "gm", side: "party", creatures: [] } };
  scene.fight = { round: 1, actions: 0, totalActions: 0 };
  for (let index = 0; index < CREATURES; index++) {
    const isPlayer = index < PLAYERS;
    const id = random.newId();
    const sheet = {
      ...(isPlayer ? CHARACTERS.vex : ENEMIES.boarder),
      name: `Walker ${index}`,
      lamp: isPlayer ? 6 : 0,
      inFight: true,
      answers: { exposure: "pass" },
    };
    putCreature(table, newCreature(id, scene.id, [(index % 10) * ROOM + 5, Math.floor(index / 10) * ROOM + 5], sheet));
    if (isPlayer)
      table.seats[`p${index}`] = { id: `p${index}`, name: `P${index}`, role: "player", side: "party", creatures: [id] };
  }
  return table;
}

/** The server's CPU for each move of a player's creature under fog: rules, sight, memory, store and patches together. */
export async function measureSight(moves, lighting) {
  const server = await startServer({ probed: true });
  try {
    const random = chance(11);
    const passes = await server.seed(dungeon(random, lighting));
    const [gm, ...players] = await Promise.all(Object.values(passes).map((pass) => Bot.join(pass)));
    await gm.admitSpectator();
    const costs = [];
    while (costs.length < 2 * moves) {
      const player = random.pick(players);
      const walker = gm.view.creatures[gm.view.seats[player.seat].creatures[0]];
      if (walker.tp < 1) await gm.must({ type: "end-round" });
      // They drift south, so that new ground keeps coming into sight.
      const to = [walker.at[0] + random.below(13) - 6, walker.at[1] + random.below(13) - (walker.at[1] < 85 ? 5 : 7)];
      const preview = previewOrder(useOf(player.view, player.view.creatures[walker.id], { action: "move", to }));
      if (!preview.ok) continue;
      const before = await server.usage();
      const reply = await player.send({ type: "declare", actor: walker.id, order: preview.value.order });
      if (reply.ok) costs.push((await server.usage()).cpuMs - before.cpuMs);
    }
    // The first half warms the server up.
    return {
      mean: costs.slice(moves).reduce((sum, cost) => sum + cost) / moves,
      median: percentile(costs.slice(moves), 0.5),
      p99: percentile(costs.slice(moves), 0.99),
    };
  } finally {
    closeBots();
    await server.stop();
  }
}
