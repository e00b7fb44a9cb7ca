import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "colyseus.js";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { callTable } from "../../client/net/api.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { Bot, until } from "../support/bot.ts";
import { seatedTable } from "../support/table.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();
const statusOf = (call) =>
  call.then(
    () => 200,
    (error) => error.status,
  );

test("a player is refused other people's creatures", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  const creature = ana.named("Bram").id;
  expect((await ana.send({ type: "pass", actors: [creature] })).reason).toBe("You do not play Bram.");
  expect((await ana.send({ type: "claim", actor: ana.named("Warden").id })).reason).toMatch("not free");
});

test("a malformed intent gets a reason that names the field, and disturbs no one", async () => {
  const gm = await Bot.host(server.origin);
  const before = gm.view;
  const actor = gm.named("Vex").id;
  const attempts = [
    [null, "intent"],
    [{ type: "wait-expired" }, "intent.type: is not one that the table knows"],
    [{ type: "declare", actor, order: { action: "move", to: [1.5, 2] } }, "intent.order.to[0]"],
    [{ type: "declare", actor, order: { action: "fly" } }, 'no action called "fly"'],
    [{ type: "edit-creature", creature: actor, set: { tp: 0.3 } }, "intent.set.tp"],
    [{ type: "edit-creature", creature: "__proto__", set: { hp: 1 } }, "no such creature"],
    [{ type: "chat", text: "x".repeat(50_000) }, "intent.text"],
  ];
  for (const [intent, cause] of attempts) expect((await gm.send(intent)).reason).toContain(cause);
  expect([gm.view, gm.joins]).toEqual([before, 1]);
});

test("a spectator can change nothing, and is not dropped for trying", async () => {
  const gm = await Bot.host(server.origin);
  const { reservation } = await callTable(await gm.link("spectator"), "connections", {});
  const room = await new Client(server.origin).consumeSeatReservation(reservation);
  room.send("nonsense");
  expect((await room.request("intent", { id: "a", intent: { type: "end-fight" } })).reason).toMatch(
    "can change nothing",
  );
  await room.leave();
});

test("an imported character replaces the sheet, but not its side", async () => {
  const gm = await Bot.host(server.origin);
  const character = { format: "metanoia-table/character", version: 1, character: { name: "Vex", speed: 9, side: "x" } };
  await gm.must({ type: "edit-creature", creature: gm.named("Vex").id, set: { notes: "Owes Bram" } });
  await gm.call(`creatures/${gm.named("Vex").id}/sheet`, character);
  await until(() => gm.named("Vex").speed === 9);
  expect(gm.named("Vex")).toMatchObject({ side: "party", items: [], notes: "Owes Bram" });
});

test("no client can create or find a room by itself, and no other site may read the API", async () => {
  await expect(new Client(server.origin).joinOrCreate("table")).rejects.toThrow("nothing at this address");
  const response = await fetch(`${server.origin}/healthz`, { headers: { origin: "http://elsewhere.test" } });
  expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([200, null]);
});

test("renewing a link ends the old one, keeps seats, and sends spectators away", async () => {
  const gm = await Bot.host(server.origin);
  const [oldLink, ana, fan] = [await gm.link("player"), await gm.seatPlayer("Ana"), await gm.admitSpectator()];
  await gm.call("links", { role: "player", renew: true });
  await gm.call("links", { role: "spectator", renew: true });
  expect([await statusOf(callTable(oldLink, "access")), await statusOf(ana.call("access"))]).toEqual([403, 200]);
  await until(() => fan.status.kind === "refused");
});

test("taking a seat again with one secret gives the same seat, but undoes no renewal and no removal", async () => {
  const host = await Bot.host(server.origin);
  const link = await host.link("player");
  const join = (name, attempt) => callTable(link, "seats", { name, attempt: attempt.repeat(20) });
  const [first, overlapping] = await Promise.all([join("Ana", "a"), join("Ana", "a")]);
  expect([overlapping, await join("Ana", "a")]).toEqual([first, first]);
  await expect(join("Ana", "b")).rejects.toThrow("already called Ana");

  await host.call(`seats/${first.seat}/links`, { renew: true });
  await expect(join("Ana", "a")).rejects.toThrow("already called Ana");
  await expect(callTable({ ...link, key: first.key }, "access")).rejects.toMatchObject({ status: 403 });

  const bo = await join("Bo", "b");
  await host.must({ type: "remove-seat", seat: bo.seat });
  await join("Bo", "b");
  await expect(callTable({ ...link, key: bo.key }, "access")).rejects.toMatchObject({ status: 403 });
});

test("a removed player is sent away and cannot return, and the last GM cannot leave", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  await gm.must({ type: "remove-seat", seat: ana.seat });
  await until(() => ana.status.kind === "refused");
  expect(ana.status.reason).toMatch("removed");
  expect((await gm.send({ type: "remove-seat", seat: gm.seat })).reason).toMatch("needs a GM");
});

test("a seat's view follows its role: a promoted player sees secrets, and stops when demoted", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana");
  await gm.must({ type: "set-role", seat: ana.seat, role: "gm" });
  await until(() => ana.named("Lurker"));
  await gm.must({ type: "set-role", seat: ana.seat, role: "player" });
  await until(() => ana.joins === 3);
  expect(ana.named("Lurker")).toBeUndefined();
});

test("keys are neither stored nor logged", async () => {
  const gm = await Bot.host(server.origin);
  const keys = [gm.pass.key, (await gm.link("player")).key];
  const stored = readdirSync(server.dataDir)
    .map((file) => readFileSync(join(server.dataDir, file), "latin1"))
    .join("");
  expect(stored.includes(gm.pass.table)).toBe(true);
  expect(keys.filter((key) => (stored + server.output()).includes(key))).toEqual([]);
});

test("with two GMs and five players connected, a hazard that a creature enters applies once", async () => {
  const table = seatedTable([{ id: "ada", side: "party", at: [1, 1], hp: 300 }]);
  const gm = await Bot.join((await server.seed(table)).gm);
  const guests = [];
  for (const name of ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]) guests.push(await gm.seatPlayer(name));
  await gm.must({ type: "set-role", seat: guests[0].seat, role: "gm" });
  await until(() => guests[0].joins === 2);
  const spikes = { ...PLAIN_HAZARD, name: "Spikes", when: "enter", times: 0, damage: 10 };
  await gm.must({ type: "put-hazard", hazard: { ...spikes, shape: { area: [2, 0, 2, 11] } } });
  await gm.must({ type: "declare", actor: "ada", order: { action: "move", to: [2, 1] } });
  await gm.must({ type: "end-round" });
  await until(() => guests.every(({ scene }) => scene.fight.round === 2));
  expect([gm, ...guests].map(({ view }) => view.creatures.ada.hp)).toEqual(Array(7).fill(290));
});

test("with a second GM, everyone reads which of them edited and which undid it", async () => {
  const gm = await Bot.host(server.origin);
  const [sam, ana] = [await gm.seatPlayer("Sam", "Vex"), await gm.seatPlayer("Ana", "Bram")];
  await gm.must({ type: "set-role", seat: sam.seat, role: "gm" });
  const second = await Bot.join(sam.pass);
  await second.must({ type: "edit-creature", creature: gm.named("Bram").id, set: { hp: 7 } });
  await gm.must({ type: "undo" });
  const signatures = () => ana.news.slice(-2).map(({ entries }) => entries[0].gm);
  await expect.poll(signatures).toEqual(["Sam", gm.view.seats[gm.seat].name]);
});

test("with a second GM, everyone reads which of them moved the clock or fired a hazard", async () => {
  const gm = await Bot.host(server.origin);
  const [sam, ana] = [await gm.seatPlayer("Sam", "Vex"), await gm.seatPlayer("Ana", "Bram")];
  await gm.must({ type: "set-role", seat: sam.seat, role: "gm" });
  const second = await Bot.join(sam.pass);
  await second.must({ type: "end-fight" });
  await second.must({ type: "advance", minutes: 10 });
  const shape = { area: [...gm.named("Bram").at, ...gm.named("Bram").at] };
  await gm.must({ type: "put-hazard", hazard: { ...PLAIN_HAZARD, name: "Sparks", when: "now", shape } });
  const firstLines = () => ana.news.slice(-2).map(({ entries: [first] }) => [first.text[0], first.gm]);
  await expect.poll(firstLines).toEqual([
    ["10 minutes later", "Sam"],
    ["Sparks!", gm.view.seats[gm.seat].name],
  ]);
});

test("a body that is not sent as JSON is refused, rather than taken for an empty one", async () => {
  const response = await fetch(`${server.origin}/api/tables`, { method: "POST", body: '{"name":"Friday"}' });
  expect([response.status, (await response.json()).error]).toEqual([415, expect.stringContaining("Content-Type")]);
});

test("renewing a seat's links sends away whoever came by an old one, and keeps the asker seated", async () => {
  const gm = await Bot.host(server.origin);
  const cora = await gm.seatPlayer("Cora", "Vex");
  await gm.must({ type: "set-role", seat: cora.seat, role: "gm" });
  const { key } = await cora.call(`seats/${gm.seat}/links`, {});
  const intruder = await Bot.join({ ...gm.pass, key });
  await gm.must({ type: "remove-seat", seat: cora.seat });
  expect(JSON.stringify(await gm.call("log"))).toMatch("Cora makes a link to GM's seat.");

  const renewed = await gm.call(`seats/${gm.seat}/links`, { renew: true });
  await until(() => intruder.status.kind === "refused");
  await expect(intruder.call("log")).rejects.toThrow("may have been renewed");
  await until(() => gm.status.kind === "online");
  await gm.must({ type: "pause", paused: true });
  expect((await Bot.join({ ...gm.pass, key: renewed.key })).view.paused).toBe(true);
});

test("a player renews only their own seat's links, and no other player reads of it", async () => {
  const gm = await Bot.host(server.origin);
  const [ana, bo] = [await gm.seatPlayer("Ana", "Vex"), await gm.seatPlayer("Bo", "Bram")];
  await expect(ana.call(`seats/${bo.seat}/links`, { renew: true })).rejects.toThrow("Only the GM");
  await ana.call(`seats/${ana.seat}/links`, { renew: true });
  const logs = await Promise.all([gm, ana, bo].map((bot) => bot.call("log")));
  expect(logs.map((log) => JSON.stringify(log).includes("stops the old links"))).toEqual([true, true, false]);
});

test.each([{}, { gallery: true }])("a place reserved before a renewal is not given after it: %o", async (outlook) => {
  const gm = await Bot.host(server.origin);
  const fan = await gm.admitSpectator();
  const { key } = await gm.call(`seats/${gm.seat}/links`, {});
  const { processId, roomId, sessionId } = (await callTable({ ...gm.pass, key }, "connections", outlook)).reservation;
  await gm.call(`seats/${gm.seat}/links`, { renew: true });
  // Once a spectator reads of a later record, the gallery has had the renewal too.
  await gm.seatPlayer("Ana", "Vex");
  await until(() => JSON.stringify(fan.news).includes("Ana joins"));
  const socket = new WebSocket(`${server.origin.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`);
  expect((await once(socket, "close"))[0]).toBe(4002);
});
