import { once } from "node:events";
import { Client } from "colyseus.js";
import express from "express";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { callTable } from "../../client/net/api.ts";
import { mountRoutes } from "../../server/http/app.ts";
import { GM_ONLY } from "../../shared/intents/carry-out.ts";
import { envelope } from "../../shared/protocol/intents.ts";
import { kindsIn, sourceFor, validFor } from "../support/arbitrary.ts";
import { Bot } from "../support/bot.ts";
import { chequered, uvtt } from "../support/maps.ts";
import { chance } from "../support/random-play.ts";
import { useServer } from "../support/use-server.ts";

// Every request is then logged, and can be searched for keys.
const server = useServer({ LOG_LEVEL: "debug" });

/** Every other intent is the GM's alone, so one that is opened to players fails here until it is listed. */
const FOR_PLAYERS = [
  ...["declare", "move-party", "cancel", "pass", "answer", "set-answers", "edit-creature", "create-character"],
  ...[
    "ask-gm",
    "claim",
    "rename",
    "chat",
    "put-mark",
    "remove-marks",
    "take-back",
    "build",
    "stop-building",
    "call-favour",
  ],
  "adjust-pool",
];
const KINDS = kindsIn(envelope.shape.intent);

function oneOfEach(view, words = {}) {
  const source = sourceFor(view, chance(1), 1000);
  for (const [field, values] of Object.entries(words)) source.words.set(field, values);
  return KINDS.map((kind) => validFor(kind, source));
}

test("a player is refused every intent that is not meant for players, and a GM none", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex");
  const refusedTo = async (bot) => {
    const types = [];
    for (const intent of oneOfEach(gm.view, { seat: ["nobody"], scene: ["nowhere"] })) {
      if ((await bot.send(intent)).reason === GM_ONLY) types.push(intent.type);
    }
    return types;
  };
  const all = KINDS.map(({ shape }) => shape.type.value);
  expect(await refusedTo(ana)).toEqual(all.filter((type) => !FOR_PLAYERS.includes(type)));
  expect(await refusedTo(gm)).toEqual([]);
});

test("no intent lets a player change a creature that they do not play", async () => {
  const gm = await Bot.host(server.origin);
  const [ana] = [await gm.seatPlayer("Ana", "Vex"), await gm.seatPlayer("Bo", "Bram")];
  for (const name of ["Bram", "Warden"]) {
    const theirs = [gm.named(name).id];
    const words = { actor: theirs, actors: theirs, creature: theirs, creatures: theirs, leader: theirs };
    const aimed = oneOfEach(gm.view, words).map((intent) => ({
      ...intent,
      ...(intent.actors && { actors: theirs }),
      ...(intent.creatures && { creatures: theirs }),
    }));
    const intents = aimed.filter((intent) => Object.keys(intent).some((field) => field in words));
    expect(intents.length).toBeGreaterThan(15);
    for (const intent of intents) expect((await ana.send(intent)).ok, `${intent.type} on ${name}`).toBe(false);
  }
});

test("every intent is refused to a spectator, and to a GM in the gallery or behind a player's eyes", async () => {
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana");
  const lookers = [
    await gm.admitSpectator(),
    await Bot.join(gm.pass, { gallery: true }),
    await Bot.join(gm.pass, { as: ana.seat }),
  ];
  for (const looker of lookers) {
    for (const intent of oneOfEach(gm.view)) {
      expect((await looker.send(intent)).reason, intent.type).toMatch(/can change nothing|a player's eyes/);
    }
  }
});

test("a stranger who knows a room's address gets no state, and none of their intents is heard", async () => {
  const gm = await Bot.host(server.origin);
  const { reservation } = await callTable(gm.pass, "connections", {});
  await expect(
    new Client(server.origin).consumeSeatReservation({ ...reservation, sessionId: "guessed" }),
  ).rejects.toThrow("expired");
  const socket = new WebSocket(
    `ws://127.0.0.1:${server.port}/${reservation.processId}/${reservation.roomId}?sessionId=x`,
  );
  const heard = [];
  socket.on("message", (frame) => heard.push(String(frame)));
  await once(socket, "close");
  expect(heard).toEqual([expect.stringContaining("expired")]);
});

function routesIn(stack, prefix = "") {
  return stack.flatMap((layer) => {
    if (layer.route)
      return Object.keys(layer.route.methods).map((method) => `${method.toUpperCase()} ${prefix}${layer.route.path}`);
    if (!layer.handle.stack) return [];
    return routesIn(layer.handle.stack, layer.slash ? prefix : prefix + layer.rawPath);
  });
}

function everyRoute() {
  const anything = new Proxy(() => {}, { get: () => anything });
  const app = express();
  mountRoutes(app, anything, { requests: () => {} }, () => {});
  return routesIn(app.router.stack).map((route) => route.replace("/api/tables/:table", "~"));
}

const GM = ["gm"];
const OWNER = ["gm", "owner"];
const SEATED = ["gm", "owner", "player"];
const ADMITTED = [...SEATED, "spectator"];
const LINKS = ["gm's link", "player's link"];
const ANYONE = [...ADMITTED, ...LINKS, "another table's gm", "wrong key", "no key"];

const PNG = await chequered([32, 32], 32).png().toBuffer();
const CHARACTER = { format: "metanoia-table/character", version: 1, character: { name: "Vex" } };

/**
 * Who may use each route, and a body for it. The owner is the player whose seat and creature the address names.
 * `answers` is the status for those who are let in, where the request asks for what is not there.
 */
const RULES = {
  "GET /healthz": { who: ANYONE },
  "GET /readyz": { who: ANYONE },
  "POST /api/tables/": { who: ANYONE, body: {} },
  "POST /api/tables/import": { who: ANYONE, body: PNG, answers: 400 },
  "GET ~/access": { who: [...ADMITTED, ...LINKS] },
  "POST ~/connections": { who: ADMITTED, body: {} },
  "GET ~/log": { who: ADMITTED },
  "GET ~/log.md": { who: ADMITTED },
  "GET ~/steps": { who: GM },
  "POST ~/timelines": { who: GM, body: { at: 0, name: "Then" } },
  "GET ~/export": { who: GM },
  "POST ~/seats": { who: LINKS, body: (visitor) => ({ name: visitor }) },
  "POST ~/links": { who: GM, body: { role: "gm" } },
  "POST ~/seats/:seat/links": { who: OWNER, body: {} },
  "POST ~/library": { who: GM, body: { format: "metanoia-table/pack", version: 1, items: [{ name: "Rope" }] } },
  "POST ~/creatures/:creature/sheet": { who: OWNER, body: CHARACTER },
  "POST ~/creatures/:creature/portrait": { who: OWNER, body: PNG },
  "DELETE ~/creatures/:creature/portrait": { who: OWNER },
  "POST ~/maps": { who: GM, body: uvtt() },
  "POST ~/handout/picture": { who: GM, body: PNG },
  "POST ~/handout": { who: GM, body: { title: "Letter" } },
  "DELETE ~/handout": { who: GM },
  "GET ~/pictures/:picture": { who: ADMITTED, answers: 404 },
  "GET ~/scenes/:scene/tiles": { who: ADMITTED, query: "?names=a", answers: 404 },
  "GET ~/fights": { who: ADMITTED },
  "GET ~/fights/:scene/:at": { who: ADMITTED, answers: 404 },
  "GET ~/fights/:scene/:at/reel": { who: ADMITTED, answers: 404 },
  "POST ~/fights/:scene/:at/publication": { who: GM, body: { published: true }, answers: 404 },
  "DELETE ~": { who: GM },
};

test("every route has a rule, and every rule a route", () => {
  expect(everyRoute().sort()).toEqual(Object.keys(RULES).sort());
});

test("each route lets in those whom its rule names and nobody else, and no key reaches the log", async () => {
  const gm = await Bot.host(server.origin);
  const [owner, player] = [await gm.seatPlayer("Ana", "Vex"), await gm.seatPlayer("Bo", "Bram")];
  // The GM comes last, and so does the route that deletes the table.
  const keys = {
    "no key": undefined,
    "wrong key": "not-a-key-of-any-table",
    "another table's gm": (await Bot.host(server.origin)).pass.key,
    "gm's link": (await gm.link("gm")).key,
    "player's link": (await gm.link("player")).key,
    spectator: (await gm.link("spectator")).key,
    player: player.pass.key,
    owner: owner.pass.key,
    gm: gm.pass.key,
  };
  const names = { seat: owner.seat, creature: gm.named("Vex").id, picture: "none", scene: "none", at: "1" };

  for (const [route, { who, body, query = "", answers }] of Object.entries(RULES)) {
    const [method, pattern] = route.split(" ");
    const path = pattern.replace("~", `/api/tables/${gm.pass.table}`).replace(/:(\w+)/g, (_, name) => names[name]);
    const outcomes = {};
    for (const [visitor, key] of Object.entries(keys)) {
      const sent = typeof body === "function" ? body(visitor) : body;
      const isJson = sent && !Buffer.isBuffer(sent);
      const response = await fetch(server.origin + path + query, {
        method,
        headers: {
          ...(key && { authorization: `Bearer ${key}` }),
          ...(isJson && { "content-type": "application/json" }),
        },
        body: isJson ? JSON.stringify(sent) : sent,
      });
      await response.arrayBuffer();
      // A file becomes an intent, and the table's refusal of it is a 409.
      if ([403, 409].includes(response.status)) outcomes[visitor] = "refused";
      else outcomes[visitor] = (answers ? response.status === answers : response.ok) ? "let in" : response.status;
    }
    expect(outcomes, route).toEqual(
      Object.fromEntries(ANYONE.map((visitor) => [visitor, who.includes(visitor) ? "let in" : "refused"])),
    );
  }

  await fetch(`${server.origin}/gm/${gm.pass.table}%23${gm.pass.key}?key=${gm.pass.key}`);
  await expect.poll(server.output).toMatch(/"route":"\/:table\/export".*"route":"other","status":200/s);
  expect(Object.values(keys).filter((key) => key && server.output().includes(key))).toEqual([]);
});
