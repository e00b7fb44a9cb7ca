import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { project } from "../../shared/view/project.ts";
import { Bot, until } from "../support/bot.ts";
import { BRAWL, chance, randomRequest, SECRET_NAME } from "../support/random-play.ts";
import { NOBODY_AWAY } from "../support/table.ts";
import { useServer } from "../support/use-server.ts";
import { wireTap } from "../support/wire-tap.ts";

const server = useServer();

/** Leaves out what depends on the real clock. */
const timeless = ({ online, countdowns, undo, redo, ...view }) => JSON.parse(JSON.stringify(view));

test.each([1, 2])(
  "each client's state equals its projection, and no byte names a hidden creature: seed %d",
  async (seed) => {
    const random = chance(seed);
    const tap = await wireTap(server.port);
    const store = await openStore(join(server.dataDir, "tables.sqlite"));
    onTestFinished(() => tap.close() ?? store.close());

    const gm = await Bot.host(server.origin, { settings: { promptSeconds: 0, waitSeconds: 0 } });
    await gm.must({ type: "resize-map", size: BRAWL.size });
    for (const [area, layers] of BRAWL.ground) await gm.must({ type: "paint", shape: { area }, layers });
    for (const [node, at] of BRAWL.nodes) await gm.must({ type: "add-node", at, node });
    for (const [sheet, at] of BRAWL.creatures) await gm.must({ type: "add-creature", at, sheet });
    await gm.must({ type: "start-fight", creatures: Object.keys(gm.view.creatures) });
    const secret = new RegExp(`${SECRET_NAME}|${gm.named(SECRET_NAME).id}`);
    const watchers = [
      [gm, "gm"],
      [await gm.seatPlayer("Ana", "Vex", tap.origin), "side:party"],
      [await gm.admitSpectator(tap.origin), "spectators"],
    ];

    for (let step = 0; step < 400; step++) {
      if (step === 150)
        watchers.push(
          [await gm.seatPlayer("Late", null, tap.origin), "side:party"],
          [await gm.admitSpectator(tap.origin), "spectators"],
        );
      if (step === 250) tap.cut();
      const { seat, intent } = randomRequest(gm.view, random);
      const reply = await watchers.find(([bot]) => bot.seat === seat)[0].send(intent);
      if (!reply.ok) continue;

      let pairs = [];
      const agree = async () => {
        const { table } = await store.history.load(gm.pass.table);
        pairs = watchers.map(([bot, audience]) => [
          timeless(bot.view),
          timeless(project(table, audience, NOBODY_AWAY)),
        ]);
        return pairs.every(([seen, projected]) => isDeepStrictEqual(seen, projected));
      };
      await until(agree).catch(() => {});
      for (const [seen, projected] of pairs) expect(seen).toEqual(projected);
    }

    // What a spectator read live is what the stored log says.
    const [fan] = watchers.at(-1);
    const stored = (await fan.call("log")).news.slice(-20);
    const live = fan.news.map((news) => ({ ...news, entries: news.entries.filter(({ kind }) => kind !== "cue") }));
    expect(live).toEqual(expect.arrayContaining(stored));
    for (const [bot] of watchers.slice(1)) await bot.call("log");
    expect(tap.received).toMatch("Kestrel");
    expect(secret.test(tap.received)).toBe(false);
  },
);
