import { expect, test } from "vitest";
import { Bot, until } from "../support/bot.ts";
import { ada, bo, orc } from "../support/fight.ts";
import { seatedTable } from "../support/table.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();

async function sitDown() {
  const cast = [ada([1, 1], { side: "party" }), bo([2, 2], { side: "party" }), orc([5, 5])];
  const passes = await server.seed(seatedTable(cast, ["ada", "bo", "orc"]));
  const [gm, player, friend, rival] = await Promise.all(["gm", "ada", "bo", "orc"].map((id) => Bot.join(passes[id])));
  return { gm, player, friend, rival };
}

test("a player's line reaches their side and the GM, but not a rival, who does get the GM's ping", async () => {
  const { gm, player, friend, rival } = await sitDown();
  player.connection.showLine([1, 1], [4, 1]);
  await until(() => friend.pings.length > 0 && gm.pings.length > 0);
  expect(friend.pings).toEqual([{ from: "ada's player", start: [1, 1], at: [4, 1], pulls: false }]);

  gm.connection.ping([2, 3], true);
  await until(() => rival.pings.length > 0);
  expect(rival.pings).toEqual([{ from: "GM", at: [2, 3], pulls: true }]);
});

test("a line that is not two squares is dropped, and a player's pull moves no camera", async () => {
  const { player, friend } = await sitDown();
  player.connection.showLine([1, 1], "there");
  player.connection.showLine([1.5, 1], [2, 2]);
  player.connection.ping([3, 3], true);
  await until(() => friend.pings.length > 0);
  expect(friend.pings).toEqual([{ from: "ada's player", at: [3, 3], pulls: false }]);
});
