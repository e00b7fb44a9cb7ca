import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { bareSocket } from "../support/bare-socket.ts";
import { Bot, until } from "../support/bot.ts";
import { ada } from "../support/fight.ts";
import { chance } from "../support/random-play.ts";
import { seatedTable } from "../support/table.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();
const said = (bot) => JSON.stringify(bot.news);

test("a delay holds for the room, a new joiner, the log and the table's name, and then runs out", async () => {
  const gm = await Bot.host(server.origin);
  const link = await gm.link("spectator");
  const fan = await Bot.join(link);
  await gm.must({ type: "set-gallery", delay: 2 });
  await until(() => fan.crowd?.delay === 2);
  const start = Date.now();
  await gm.must({ type: "set-table", name: "Spoiler" });
  gm.connection.ping([1, 1]);
  const late = await Bot.join(link);
  const early = JSON.stringify([
    fan.view,
    late.view,
    fan.news,
    late.news,
    await fan.call("log"),
    await fan.call(`log?before=${start + 60_000}`),
    await fan.call("access"),
  ]);
  expect(Date.now() - start).toBeLessThan(2000);
  expect(early).not.toMatch("Spoiler");
  await until(() => said(fan).includes("Spoiler") && late.view.name === "Spoiler");
  expect(Date.now() - start).toBeGreaterThanOrEqual(2000);
  expect([JSON.stringify(await fan.call("log")).includes("Spoiler"), fan.pings]).toEqual([true, []]);
});

test("a table that is dated in the future keeps spectators waiting no longer than its delay", async () => {
  const table = seatedTable([ada([1, 1])]);
  const tomorrow = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 86_400_000);
  const passes = await server.seed(table).finally(() => tomorrow.mockRestore());
  const gm = await Bot.join(passes.gm);
  await gm.must({ type: "set-gallery", delay: 1 });
  const fan = await gm.admitSpectator();
  await gm.must({ type: "set-table", name: "Later" });
  expect(fan.view.name).not.toBe("Later");
  await expect.poll(() => fan.view.name).toBe("Later");
});

test("spectators are counted and chat among themselves, until the GM mutes one, mutes all or closes it", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  const [fan, heckler] = [await gm.admitSpectator(), await gm.admitSpectator()];
  const usher = await Bot.join(gm.pass, { gallery: true });
  const say = (bot, text) => bot.connection.say({ name: "Someone", secret: bot.pass.key, text });
  expect([await say(heckler, "Boo"), (await say(heckler, "Boo!")).reason]).toEqual([
    { ok: true },
    expect.stringContaining("too fast"),
  ]);
  await until(() => usher.remarks.length > 0 && fan.remarks.length > 0 && fan.crowd.viewers === 2);
  expect(JSON.stringify([ana.news, ana.remarks, await ana.call("log")])).not.toMatch("Boo");
  await expect(ana.call("connections", { gallery: true })).rejects.toThrow("Only the GM");
  await gm.must({ type: "set-gallery", silenced: [usher.remarks[0].voice] });
  expect((await say(heckler, "Hey")).reason).toBe("The GM has muted you.");
  await gm.must({ type: "set-gallery", chat: "muted" });
  expect([(await say(fan, "Hi")).ok, (await say(usher, "Quiet, please")).ok]).toEqual([false, true]);
  await gm.must({ type: "set-gallery", chat: "closed" });
  const late = await gm.admitSpectator();
  await until(() => late.crowd);
  expect([late.crowd.chat, late.remarks]).toEqual(["closed", []]);
});

test("a large crowd gets every line, in order, though several actions come together", async () => {
  const gm = await Bot.host(server.origin);
  const link = await gm.link("spectator");
  const fans = await Promise.all(Array.from({ length: 40 }, () => Bot.join(link)));
  for (let line = 0; line < 60; line++) {
    await gm.must({ type: "chat", text: `${line}` });
    await sleep(5);
  }
  await until(() => fans.every((fan) => said(fan).includes('"59"')));
  for (const { news } of fans)
    expect(news.map(({ entries }) => Number(entries[0].text[0]))).toEqual([...new Array(60).keys()]);
});

test("a spectator who stops reading is dropped, even if it still answers pings", async () => {
  const gm = await Bot.host(server.origin);
  const fan = await gm.admitSpectator();
  const socket = await bareSocket(fan.pass);
  await until(() => fan.crowd?.viewers === 2);
  socket.pause();
  const pulse = setInterval(() => socket.pong(() => {}), 200);
  onTestFinished(() => {
    clearInterval(pulse);
    socket.terminate();
  });
  const random = chance(1);
  let lines = 0;
  for (; fan.crowd.viewers === 2 && lines < 4000; lines++)
    await gm.must({ type: "chat", text: `${random.newId()} ${"語".repeat(1900)}` });
  expect([fan.crowd.viewers, fan.joins]).toEqual([1, 1]);
});

test.each(["remove-seat", "demotion"])("after %s, a GM has no place in the gallery", async (how) => {
  const gm = await Bot.host(server.origin);
  const helper = await gm.seatPlayer("Helper");
  await gm.must({ type: "set-role", seat: helper.seat, role: "gm" });
  const usher = await Bot.join(helper.pass, { gallery: true });
  await gm.must(
    how === "demotion" ? { type: "set-role", seat: helper.seat, role: "player" } : { type: how, seat: helper.seat },
  );
  await until(() => usher.status.kind === "refused");
  expect(usher.status.reason).toMatch(how === "demotion" ? "Only the GM" : "removed your seat");
});
