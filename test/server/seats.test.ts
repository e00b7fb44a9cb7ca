import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "colyseus.js";
import { expect, test } from "vitest";
import { callTable } from "../../client/net/api.ts";
import { gmIntent } from "../../shared/protocol/intents.ts";
import { Bot, until } from "../support/bot.ts";
import { useServer } from "../support/use-server.ts";

const server = useServer();
const statusOf = (call) =>
  call.then(
    () => 200,
    (error) => error.status,
  );

test("a player is refused every GM intent, and other people's creatures", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  const creature = ana.named("Bram").id;
  const fields = {
    creature,
    creatures: [creature],
    seat: ana.seat,
    role: "gm",
    round: 2,
    actions: 0,
    paused: true,
    size: [40, 40],
    shape: { fillFrom: [1, 1] },
    layers: {},
    from: [0, 0],
    to: [1, 1],
    walls: [],
    at: [2, 7],
    sheet: {},
    set: {},
    node: { name: "Ore" },
    question: "q",
    text: "Yes",
    ability: "luck",
    dc: 1,
    metres: 1,

    designs: {},
    shelf: "items",
    name: "Rope",
    door: "d",
    id: "z",
    zone: { name: "Z", shape: { area: [0, 0, 1, 1] }, layers: {} },
    hazard: { name: "H", shape: { area: [0, 0, 1, 1] } },
    sky: "rain",
    biome: "swamp",
    minutes: 1,
    scene: "s",
    group: true,
    shown: true,
    light: { at: [1, 1], range: 2, colour: "#ffffff" },
    selection: {},
    by: [1, 1],
  };
  for (const { shape } of gmIntent.options) {
    const intent = Object.fromEntries(
      Object.keys(shape).map((key) => [
        key,
        key === "type"
          ? shape.type.value
          : shape[key].safeParse(undefined).success
            ? undefined
            : key === "kind"
              ? shape.kind.options[0]
              : fields[key],
      ]),
    );
    expect((await ana.send(intent)).reason, intent.type).toBe("Only the GM can do that.");
  }
  expect((await ana.send({ type: "undo" })).reason).toBe("Only the GM can do that.");
  expect((await ana.send({ type: "pass", actors: [creature] })).reason).toBe("You do not play Bram.");
  expect((await ana.send({ type: "claim", actor: ana.named("Warden").id })).reason).toMatch("not free");
});

test("a malformed intent gets a reason that names the field, and disturbs no one", async () => {
  const gm = await Bot.host(server.origin);
  const before = gm.view;
  const actor = gm.named("Vex").id;
  const attempts = [
    [null, "intent"],
    [{ type: "wait-expired" }, "intent.type"],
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

test("each route is open only to the keys that it is meant for", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana");
  const otherGm = { ...gm.pass, key: (await Bot.host(server.origin)).pass.key };
  const passes = [gm.pass, ana.pass, await gm.link("player"), await gm.link("spectator"), otherGm];
  const tryAll = (path, body) => Promise.all(passes.map((pass) => statusOf(callTable(pass, path, body))));
  expect(await tryAll("log")).toEqual([200, 200, 403, 200, 403]);
  expect(await tryAll("connections", {})).toEqual([200, 200, 403, 200, 403]);
  expect(await tryAll("links", { role: "gm" })).toEqual([200, 403, 403, 403, 403]);
  expect(await tryAll(`seats/${gm.seat}/links`, {})).toEqual([200, 403, 403, 403, 403]);
  const pack = { format: "metanoia-table/pack", version: 1, items: [{ name: "Rope" }] };
  const character = { format: "metanoia-table/character", version: 1, character: { name: "Vex", speed: 9 } };
  expect(await tryAll("library", pack)).toEqual([200, 409, 403, 403, 403]);
  expect(await tryAll(`creatures/${gm.named("Vex").id}/sheet`, character)).toEqual([200, 409, 403, 403, 403]);
  expect(gm.named("Vex")).toMatchObject({ speed: 9, side: "party", items: [] });
  expect(await tryAll("seats", { name: "Cy" })).toEqual([403, 403, 200, 403, 403]);
});

test("no client can create or find a room by itself, and no other site may read the API", async () => {
  await expect(new Client(server.origin).joinOrCreate("table")).rejects.toThrow("invalid method");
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
