import { setTimeout as sleep } from "node:timers/promises";
import { callApi, callTable } from "../../client/net/api.ts";
import { Connection } from "../../client/net/connection.ts";
import { activeScene } from "../../shared/model/table.ts";

export async function until(condition, what = String(condition)) {
  for (const deadline = Date.now() + 20_000; !(await condition()); await sleep(2)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
  }
}

const bots = new Set();

export function closeBots() {
  for (const bot of bots) bot.connection.close();
  bots.clear();
}

/** A client without a page, on the page's own connection code. */
export class Bot {
  view = undefined;
  status = { kind: "connecting" };
  joins = 0;
  setbacks = 0;
  news = [];
  whispers = [];
  pings = [];
  remarks = [];
  crowd = undefined;

  constructor(pass, seat, outlook) {
    this.pass = pass;
    this.seat = seat;
    this.connection = new Connection(
      pass,
      {
        onReading: ({ view, news }, first) => {
          this.news.push(...news);
          this.view = view;
          if (first) this.joins++;
        },
        onWhisper: (news) => this.whispers.push(news),
        onSetBack: () => this.setbacks++,
        onPing: (ping) => this.pings.push(ping),
        onCrowd: (crowd) => {
          this.crowd = crowd;
          this.remarks.push(...crowd.remarks);
        },
        onStatus: (status) => {
          this.status = status;
        },
      },
      outlook,
    );
    bots.add(this);
  }

  static async join(pass, outlook) {
    const bot = new Bot(pass, (await callTable(pass, "access")).seat, outlook);
    await until(() => bot.view);
    return bot;
  }

  static async host(origin, options = { sample: "station" }) {
    const { table, key } = await callApi(`${origin}/api/tables`, null, options);
    return await Bot.join({ origin, table, key });
  }

  get scene() {
    return activeScene(this.view);
  }

  call(path, body) {
    return callTable(this.pass, path, body);
  }

  /** A GM's link for that role. */
  async link(role, origin = this.pass.origin) {
    return { ...this.pass, origin, key: (await this.call("links", { role })).key };
  }

  async seatPlayer(name, creature, origin) {
    const link = await this.link("player", origin);
    const player = await Bot.join({ ...link, key: (await callTable(link, "seats", { name })).key });
    if (creature) await player.must({ type: "claim", actor: player.named(creature).id });
    return player;
  }

  async admitSpectator(origin) {
    return await Bot.join(await this.link("spectator", origin));
  }

  named(name) {
    return Object.values(this.view.creatures).find((creature) => creature.name === name);
  }

  send(intent) {
    return this.connection.send(intent);
  }

  async must(intent) {
    const reply = await this.send(intent);
    if (!reply.ok) throw new Error(`${intent.type} was refused: ${reply.reason}`);
  }
}
