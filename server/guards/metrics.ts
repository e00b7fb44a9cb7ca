import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker } from "colyseus";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { reportFault } from "../report.ts";
import { log } from "./log.ts";
import type { Answered } from "./request-log.ts";
import { tally } from "./tally.ts";

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

function addCounts(registry: Registry): void {
  const registers = [registry];
  function gauge(name: string, help: string, read: () => number): void {
    const metric: Gauge = new Gauge({ name, help, registers, collect: () => metric.set(read()) });
  }
  function counter(name: string, help: string, read: () => number): void {
    const metric: Counter = new Counter({
      name,
      help,
      registers,
      collect() {
        metric.reset();
        metric.inc(read());
      },
    });
  }
  gauge("metanoia_sockets", "Open WebSockets", () => tally.sockets);
  gauge("metanoia_rooms", "Open table and gallery rooms", () => matchMaker.stats.local.roomCount);
  counter("metanoia_messages_total", "Messages from clients, without heartbeats", () => tally.messages);
  counter("metanoia_sent_bytes_total", "Bytes that rooms have sent", () => tally.bytesSent);
  counter("metanoia_faults_total", "Faults that were logged", () => tally.faults);
  new Counter({
    name: "metanoia_turned_away_total",
    help: "Requests, connections and messages that a guard refused",
    labelNames: ["guard"],
    registers,
    collect() {
      this.reset();
      for (const [guard, count] of tally.turnedAway) this.inc({ guard }, count);
    },
  });
}

/** Prometheus metrics. They have a port of their own, so that a proxy or a tunnel for the game never exposes them. */
export function serveMetrics(
  { port, host }: { port: number; host: string },
  game: Server,
): (answered: Answered) => void {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  addCounts(registry);
  const timing = { buckets: SECONDS, registers: [registry] };
  const answers = new Histogram({
    ...timing,
    name: "metanoia_answer_seconds",
    help: "From an intent's arrival to its reply, which follows its commit and its patches",
  });
  tally.onAnswer = (seconds) => answers.observe(seconds);
  const requests = new Histogram({
    ...timing,
    name: "metanoia_request_seconds",
    help: "From an HTTP request's arrival to the end of its answer",
    labelNames: ["method", "route", "status"],
  });

  const server = createServer((request, response) => {
    if (request.url?.split("?")[0] !== "/metrics") return void response.writeHead(404).end("Try /metrics\n");
    registry.metrics().then(
      (text) => response.writeHead(200, { "Content-Type": registry.contentType }).end(text),
      (error) => {
        reportFault("collecting metrics", error);
        response.writeHead(500).end();
      },
    );
  });
  once(server.listen(port, host).unref(), "listening").then(
    () => log.info({ host, port: (server.address() as AddressInfo).port }, "Serving metrics"),
    // The games matter more than their figures, so they go on.
    (error) => reportFault(`listening on ${host}:${port}. Check METRICS_HOST and METRICS_PORT`, error),
  );
  game.once("close", () => server.close());
  return ({ method, route, status, ms }) => requests.observe({ method, route, status }, ms / 1000);
}
