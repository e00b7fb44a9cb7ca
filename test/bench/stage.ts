import { planDeclaration } from "../../shared/actions/plan.ts";
import { groundDistance } from "../../shared/board/space.ts";
import { mayStillAct } from "../../shared/combat/rounds.ts";
import { CHARACTERS, ENEMIES } from "../../shared/content/creatures.ts";
import { mainArm } from "../../shared/creature/gear.ts";
import { whyNot } from "../../shared/engine/refusal.ts";
import { activeScene } from "../../shared/model/table.ts";
import { Bot, closeBots } from "../support/bot.ts";
// The scene that every latency figure is measured on.

export const PLAYERS = 5;
export const SPECTATORS = 20;
const [CREATURES, MAP_SIDE] = [30, 60];

/** Returns a pass for the GM and each player, and the spectators' link. */
export async function buildTable(origin, fog) {
  const gm = await Bot.host(origin, { settings: { fairShare: false, promptSeconds: 0, waitSeconds: 0 } });
  await gm.must({ type: "resize-map", size: [MAP_SIDE, MAP_SIDE] });
  await gm.must({ type: "paint", shape: { area: [20, 26, 40, 27] }, layers: { terrain: "difficult" } });
  await gm.must({ type: "paint", shape: { area: [34, 20, 44, 40] }, layers: { gravity: "low" } });
  for (let wall = 0; wall < 40; wall++) {
    const from = [4 + 7 * (wall % 8), 6 + 11 * Math.floor(wall / 8)];
    await gm.must({ type: "add-wall", from, to: [from[0], from[1] + 4] });
  }
  for (let index = 0; index < CREATURES; index++) {
    const design = index < PLAYERS ? CHARACTERS.kestrel : { ...ENEMIES.boarder, side: index % 2 ? "party" : "enemies" };
    const sheet = { ...design, name: `Fighter ${index}`, maxHp: 100_000 };
    await gm.must({ type: "add-creature", at: [24 + 2 * (index % 6), 24 + 2 * Math.floor(index / 6)], sheet });
  }
  const bots = [gm];
  for (let index = 0; index < PLAYERS; index++) bots.push(await gm.seatPlayer(`Player ${index}`, `Fighter ${index}`));
  await gm.must({ type: "set-scene", fog });
  await gm.must({ type: "start-fight", creatures: Object.keys(gm.view.creatures) });
  const watch = await gm.link("spectator");
  closeBots();
  return { seats: bots.map(({ pass }) => pass), watch };
}

/** A legal intent that every audience will see: an answer if one is due, else an attack or a move. */
export function nextIntent(view, random) {
  const [prompt] = activeScene(view).prompts;
  if (prompt) {
    const { answer } = random.pick(prompt.offers.filter(({ barred }) => !barred));
    return { by: view.creatures[prompt.creature], intent: { type: "answer", prompts: [prompt.id], answer } };
  }
  const everyone = Object.values(view.creatures);
  const ready = everyone.filter((creature) => mayStillAct(creature) && creature.tp >= 1);
  // This runs between intents. It is kept quick, or the server would idle and cool where the relay does not.
  for (let tries = 0; tries < 100 && ready.length > 0; tries++) {
    const by = random.pick(ready);
    const target = random.pick(
      everyone.filter((other) => other.side !== by.side && groundDistance(by, other) <= mainArm(by).range),
    );
    const to = by.at.map((coordinate) => coordinate + random.below(7) - 3 + Math.sign(29 - coordinate));
    const order = target && !random.oneIn(4) ? { action: "attack", target: target.id } : { action: "move", to };
    if (!whyNot(() => planDeclaration(view, { actor: by.id, order, byGm: true })))
      return { by, intent: { type: "declare", actor: by.id, order } };
  }
  return { by: everyone.at(-1), intent: { type: "end-round" } };
}
