import { once } from "node:events";
import { connect } from "node:net";
import express from "express";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { callApi, callTable } from "../../client/net/api.ts";
import { Allowance } from "../../server/guards/allowance.ts";
import { clientAddress } from "../../server/guards/client-address.ts";
import { Origins } from "../../server/guards/origins.ts";
import { readGuardSettings } from "../../server/guards/settings.ts";
import { mountRoutes } from "../../server/http/app.ts";
import { LIMITS, TRAFFIC } from "../../shared/model/limits.ts";
import { bareSocket } from "../support/bare-socket.ts";
import { Bot, until } from "../support/bot.ts";
import { chance } from "../support/random-play.ts";
import { useServer } from "../support/use-server.ts";

const HOST_KEY = "open sesame";
const server = useServer({ LIMITS: "on", TRUST_PROXY: "1", HOST_KEY, METRICS_PORT: "0" });

const bearer = (key) => ({ authorization: `Bearer ${key}` });
const from = (address) => ({ "x-forwarded-for": address });

async function post(path, headers, body = "{}") {
  const response = await fetch(`${server.origin}/api/tables${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body,
  });
  return { status: response.status, retryAfter: response.headers.get("retry-after"), ...(await response.json()) };
}

async function host() {
  const { table, key } = await post("", bearer(HOST_KEY), '{"sample":"station"}');
  return await Bot.join({ origin: server.origin, table, key });
}

/** Sends a request's head as it is written, which `fetch` would not. */
function sendHead(...lines) {
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  socket.write(`${lines.join("\r\n")}\r\n\r\n`);
  return socket;
}

async function statusOf(socket) {
  const [answer] = await once(socket, "data");
  socket.destroy();
  return Number(String(answer).split(" ")[1]);
}

async function upgrade(pass, headers) {
  const { processId, roomId, sessionId } = (await callTable(pass, "connections", {})).reservation;
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/${processId}/${roomId}?sessionId=${sessionId}`, {
    headers,
  });
  return await once(socket, "open").then(
    () => {
      socket.terminate();
      return "open";
    },
    (error) => error.message.slice(-3),
  );
}

const logLines = () =>
  server
    .output()
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));

test.each([
  [{ TRUST_PROXY: "true" }, "TRUST_PROXY: must be the number of proxies"],
  [{ LIMITS: "0" }, "LIMITS: must be one of on, off"],
  [{ HOST_KEY: "short" }, "HOST_KEY: must be 8 to 200 characters"],
  [{ LOG_LEVEL: "loud" }, "LOG_LEVEL: must be one of debug"],
  [{ METRICS_PORT: "70000" }, "METRICS_PORT: must be a port"],
])("a bad setting is named: %j", (variables, message) => {
  expect(() => readGuardSettings(variables)).toThrow(message);
});

test("by default limits are on, no proxy is believed, anyone may host and there are no metrics", () => {
  expect(readGuardSettings({ HOST_KEY: "", METRICS_PORT: " " })).toEqual({
    proxies: 0,
    isLimited: true,
    logLevel: "info",
  });
});

test.each([
  [0, "192.0.2.1", "10.0.0.1"],
  [1, "192.0.2.1, 192.0.2.2", "192.0.2.2"],
  [2, "192.0.2.1, 192.0.2.2, 192.0.2.3", "192.0.2.2"],
  [2, "192.0.2.1", "192.0.2.1"],
  [1, "192.0.2.1:5000", "192.0.2.1"],
  [1, "[2001:db8:0:1ff::9]:5000", "2001:db8:0:100::/56"],
  [1, "unknown", "10.0.0.1"],
  [1, undefined, "10.0.0.1"],
])("behind %i proxies, a request forwarded for %s counts for %s", (proxies, forwarded, address) => {
  expect(clientAddress({ headers: from(forwarded), socket: { remoteAddress: "::ffff:10.0.0.1" } }, proxies)).toBe(
    address,
  );
});

describe("origins", () => {
  test("another site's page can neither change anything nor open a socket", async () => {
    const { pass } = await host();
    for (const origin of ["http://elsewhere.test", "null", "http://127.0.0.1:1", `${server.origin}.elsewhere.test`]) {
      expect(await post("", { origin, ...bearer(HOST_KEY) })).toMatchObject({
        status: 403,
        error: expect.stringMatching("PUBLIC_URL"),
      });
      expect(await upgrade(pass, { origin })).toBe("403");
    }
  });

  test.each([
    ["a bot", {}],
    ["a LAN address", { origin: "http://192.168.1.20:2567", host: "192.168.1.20:2567" }],
    ["a proxy that drops the port", { origin: "http://table.test:8080", host: "table.test" }],
    ["a tunnel that forwards the host", { origin: "https://a.tunnel.test", "x-forwarded-host": "a.tunnel.test" }],
    ["a tunnel that uses Forwarded", { origin: "https://b.tunnel.test", forwarded: 'for=x;host="b.tunnel.test:443"' }],
  ])("%s gets in", async (_, headers) => {
    expect(await upgrade((await host()).pass, headers)).toBe("open");
  });

  test("a page at PUBLIC_URL gets in, whatever a proxy does to the host", () => {
    const request = { headers: { origin: "https://table.test", host: "127.0.0.1:2567" } };
    expect(
      ["https://table.test", "https://other.test"].map((url) => new Origins(url, () => "").allows(request)),
    ).toEqual([true, false]);
  });

  test("behind a tunnel that hides the host, a socket opens once the same browser has vouched for its page", async () => {
    const { pass } = await host();
    const page = { origin: "https://c.tunnel.test", ...from("192.0.2.1") };
    expect(await upgrade(pass, page)).toBe("403");
    expect(
      (await post(`/${pass.table}/connections`, { ...page, ...bearer(pass.key), "sec-fetch-site": "same-origin" }))
        .status,
    ).toBe(200);
    expect([await upgrade(pass, page), await upgrade(pass, { ...page, ...from("192.0.2.2") })]).toEqual([
      "open",
      "403",
    ]);
  });
});

test("the page may load only our own files, and an answer from the API nothing", async () => {
  const policyAt = async (path) => (await fetch(server.origin + path)).headers.get("content-security-policy");
  expect(await policyAt("/")).toMatch(/^default-src 'none';script-src 'self';.*frame-ancestors 'none'/);
  expect(await policyAt("/")).not.toMatch(/unsafe|\*|http/);
  expect(await policyAt("/api/tables/a/log.md")).toBe("default-src 'none';frame-ancestors 'none'");
});

describe("the host key", () => {
  test("no spelling of the address makes or imports a table without it", async () => {
    for (const path of ["", "/", "//", "/?a", "/import", "/IMPORT/", "//import", "/%69mport"]) {
      expect([401, 404], path).toContain((await post(path, {})).status);
    }
    expect(await post("", {})).toMatchObject({ status: 401, error: expect.stringMatching("needs its host key") });
    expect((await post("", bearer(HOST_KEY))).status).toBe(201);
  });

  test("an address that keeps guessing is stopped, and no guess is logged", async () => {
    const guess = (key, address = "192.0.2.3") => post("", { ...bearer(key), ...from(address) });
    for (let tries = 0; tries < TRAFFIC.wrongHostKeys.most; tries++)
      expect((await guess("open barley")).status).toBe(401);
    expect([(await guess(HOST_KEY)).status, (await guess(HOST_KEY, "192.0.2.4")).status]).toEqual([429, 201]);
    await expect
      .poll(logLines)
      .toContainEqual(expect.objectContaining({ level: "warn", guard: "wrong host keys", address: "192.0.2.3" }));
    expect(server.output()).not.toMatch(/sesame|barley/);
  });
});

describe("limits for an address", () => {
  test("new tables are counted for the network that the proxy saw, and refused ones are not", async () => {
    const create = (address, body) => post("", { ...bearer(HOST_KEY), ...from(address) }, body);
    expect((await create("2001:db8::1", '{"sample":"none"}')).status).toBe(400);
    for (let made = 0; made < TRAFFIC.newTables.most; made++) {
      expect((await create(`198.51.100.${made}, 2001:db8::${made}`)).status).toBe(201);
    }
    const refused = await create("2001:db8:0:ff::1");
    expect([refused.status, refused.error]).toEqual([
      429,
      "Your address is at its limit of 100 new tables in 60 minutes. Try again in 60 minutes.",
    ]);
    expect(Number(refused.retryAfter)).toBeGreaterThan(3000);
    expect((await create("2001:db8:0:100::1")).status).toBe(201);
  });

  test("only so many imports run at once, and one that is hung up on frees its place", async () => {
    const headers = { ...bearer(HOST_KEY), ...from("192.0.2.5") };
    const lines = Object.entries({ ...headers, host: "a", "content-length": 9, expect: "100-continue" }).map((pair) =>
      pair.join(": "),
    );
    const stalled = Array.from({ length: TRAFFIC.tableImportsAtOnce }, () =>
      sendHead("POST /api/tables/import HTTP/1.1", ...lines),
    );
    await Promise.all(stalled.map((socket) => once(socket, "data")));
    expect((await post("/import", headers)).error).toMatch("2 table imports at once");
    for (const socket of stalled) socket.destroy();
    await until(async () => (await post("/import", headers)).status === 400);
  });
});

describe("messages", () => {
  test("a held key and the largest brush strokes fit the allowance, and a flood gets only its rate", () => {
    const allowance = new Allowance();
    const spent = (count, bytes, gapMs, start) =>
      Array.from({ length: count }, (_, index) => allowance.spend(bytes, start + index * gapMs)).filter(Boolean).length;
    expect(spent(3000, 100, 1000 / 30, 0)).toBe(3000);
    const wholeMap = Math.ceil(LIMITS.mapSide ** 2 / LIMITS.brushSquares);
    expect(spent(5 * wholeMap, LIMITS.brushSquares * 5, 0, 100_000)).toBe(5 * wholeMap);
    expect(spent(10_001, 100, 1, 200_000) / 10).toBeCloseTo(
      (TRAFFIC.messageBurst + 10 * TRAFFIC.messagesASecond) / 10,
      0,
    );
  });

  test("too fast a client is told why, stays connected, and holds nobody else back", async () => {
    const gm = await host();
    const ana = await gm.seatPlayer("Ana");
    const replies = await Promise.all(
      Array.from({ length: 4 * TRAFFIC.messageBurst }, () => ana.send({ type: "rename", name: "Ana" })),
    );
    expect(replies.slice(0, TRAFFIC.messageBurst).filter(({ reason }) => /Slow down/.test(reason))).toEqual([]);
    // The allowance refills during the flood, so which of the rest get through depends on timing.
    expect(replies.find(({ ok }) => !ok)?.reason).toMatch("Slow down");
    await gm.must({ type: "chat", text: "Still here" });
    await until(async () => (await ana.send({ type: "chat", text: "Sorry" })).ok);
    expect(ana.joins).toBe(1);
  });

  test("a seat's connections share one allowance", async () => {
    const ana = await (await host()).seatPlayer("Ana");
    const tabs = [ana, ...(await Promise.all([1, 2, 3].map(() => Bot.join(ana.pass))))];
    const fullBurst = (tab) =>
      Array.from({ length: TRAFFIC.messageBurst }, () => tab.send({ type: "rename", name: "Ana" }));
    const replies = await Promise.all(tabs.flatMap(fullBurst));
    expect(replies.some(({ reason }) => /Slow down/.test(reason))).toBe(true);
  });

  test("frames of nonsense, and one over the size limit, harm only their sender", async () => {
    const gm = await host();
    const random = chance(1);
    for (let kind = 0; kind < 32; kind++) {
      const socket = await bareSocket(gm.pass);
      for (let length = 0; length < 8; length++) {
        socket.send(
          Buffer.from([
            kind,
            ...Array.from({ length }, () => random.pick([0xca, 0xcb, 0xcf, 0xdb, 0xa5, random.below(256)])),
          ]),
        );
      }
      socket.send(Buffer.alloc(kind === 0 ? 0 : LIMITS.messageBytes + 1));
      socket.close();
      await once(socket, "close");
    }
    await gm.must({ type: "chat", text: "Still here" });
    expect(gm.joins).toBe(1);
  });
});

test("requests that Colyseus would choke on are answered, and the server stays ready", async () => {
  const upgrading = [
    "Host: a",
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    `Sec-WebSocket-Key: ${"A".repeat(22)}==`,
  ];
  const heads = [
    ["GET /__healthcheck HTTP/1.1", "Host: not a host"],
    ["POST /matchmake/create/table HTTP/1.1", "Host: a", "Content-Length: 9999999999"],
    ["POST */matchmake/create/table HTTP/1.1", "Host: ["],
    ["GET *:x HTTP/1.1", ...upgrading],
    ["GET / HTTP/1.1", ...upgrading],
  ];
  for (const head of heads) expect([400, 404], head[0]).toContain(await statusOf(sendHead(...head)));
  expect(await (await fetch(`${server.origin}/readyz`)).json()).toEqual({ ok: true });
});

async function standIn(app, use) {
  const listener = app.listen(0, "127.0.0.1");
  await once(listener, "listening");
  await use(`http://127.0.0.1:${listener.address().port}`).finally(() => listener.close());
}

test("a process that is not ready says so, and is still alive", async () => {
  const app = express();
  mountRoutes(app, { store: {}, isReady: async () => false }, { requests: () => {} }, () => {});
  await standIn(app, async (origin) => {
    expect([(await fetch(`${origin}/readyz`)).status, (await fetch(`${origin}/healthz`)).status]).toEqual([503, 200]);
  });
});

test("the page waits out a short limit, and reports a long one", async () => {
  const waits = ["0", undefined, "3600"];
  const app = express().use((_request, response) => {
    const wait = waits.shift();
    if (wait) response.status(429).set("Retry-After", wait).json({ error: "Later" });
    else response.json({ ok: true });
  });
  await standIn(app, async (origin) => {
    expect(await callApi(origin, null)).toEqual({ ok: true });
    await expect(callApi(origin, null)).rejects.toThrow("Later");
  });
});

test("metrics are served on their own port alone, and name no table", async () => {
  const gm = await host();
  const { port } = logLines().find(({ msg }) => msg === "Serving metrics");
  const scrape = async () => await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  const figure = async (name) => Number(new RegExp(`^${name} (.*)`, "m").exec(await scrape())[1]);
  const answered = await figure("metanoia_answer_seconds_count");
  await gm.must({ type: "chat", text: "Hello" });
  expect(await figure("metanoia_answer_seconds_count")).toBe(answered + 1);
  await expect.poll(() => figure("metanoia_sockets")).toBe(1);
  expect(await figure("metanoia_rooms")).toBeGreaterThan(0);
  expect(await scrape()).toMatch('route="/:table/connections",status="200"');
  expect(await scrape()).not.toContain(gm.pass.table);
  expect((await fetch(`${server.origin}/metrics`)).status).toBe(404);
});
