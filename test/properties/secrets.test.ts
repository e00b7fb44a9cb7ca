import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { activeScene } from "../../shared/model/table.ts";
import { Bot, until } from "../support/bot.ts";
import { chance, randomCommand, SECRET_NAME } from "../support/random-play.ts";
import { secretCommand, vaultTable } from "../support/secrets.ts";
import { Rules } from "../support/table.ts";
import { useServer } from "../support/use-server.ts";
import { wireTap } from "../support/wire-tap.ts";

// Each test plays twin tables alike, except that the GM keeps changing one's secrets.

const PLAYERS = ["seat:p0", "seat:p1", "seat:p2"];

test("changing an unrevealed secret changes no view, log line or refusal of a player or spectator", () => {
  let secretsChanged = 0;
  function twins(seed) {
    const random = chance(seed);
    const table = vaultTable(random);
    const [plain, secretive] = [new Rules(table), new Rules(table)];
    for (const twin of [plain, secretive]) twin.must("gm", { type: "pause", paused: false });
    for (let step = 1; step <= 120; step++) {
      const secret = secretCommand(secretive.table, random);
      secretive.records = step * 2;
      if (!secretive.send("gm", secret.intent, secret.scene)) secretsChanged++;
      // One that waits behind a prompt would otherwise be ahead in the queue of whatever is played next.
      if (secret.intent.type === "declare") secretive.send("gm", { type: "cancel", actor: secret.intent.actor });
      const { seat, intent } = randomCommand(plain.table, random);
      // Random edits could reach into the vault, and so are left out.
      const isPlay = ["declare", "answer", "pass", "end-round", "end-fight"].includes(intent.type) || seat === null;
      const sent = [plain, secretive].map((twin) => {
        twin.records = step * 2 + 1;
        const refusal = isPlay ? twin.send(seat, intent) : undefined;
        const content = [seat === "gm" || refusal, twin.known("side:party", ...PLAYERS), twin.known("spectators")];
        twin.heard = [];
        return content;
      });
      expect(sent[1], `step ${step}: ${secret.intent.type}, then ${intent.type}`).toEqual(sent[0]);
    }
  }
  fc.assert(fc.property(fc.noBias(fc.nat(2 ** 30)), twins), { seed: 4, numRuns: 10, endOnFailure: true });
  expect(secretsChanged).toBeGreaterThan(500);
});

const server = useServer();

test.each([1, 2])(
  "nor what their clients hold live, on joining, on reconnecting or from the stored log: seed %d",
  async (seed) => {
    const random = chance(seed);
    const table = vaultTable(random);
    Object.assign(activeScene(table), { fight: null, lighting: "bright" });
    for (const creature of Object.values(table.creatures)) creature.inFight = false;
    const tap = await wireTap(server.port);
    onTestFinished(tap.close);
    const twins = await Promise.all(
      [await server.seed(table), await server.seed(table)].map(async (passes) => {
        const join = async () => [
          await Bot.join({ ...passes.p0, origin: tap.origin }),
          await gm.admitSpectator(tap.origin),
        ];
        const gm = await Bot.join(passes.gm);
        // A stored table has seen nothing until its first record.
        await gm.must({ type: "chat", text: "Ready" });
        return { gm, preparer: await Bot.join(passes.gm, { scene: "elsewhere" }), join, bots: await join() };
      }),
    );
    const lines = (news) => news.flatMap(({ entries, scene }) => entries.map((entry) => ({ ...entry, scene })));
    const held = async (bot) => [{ ...bot.view, online: [] }, lines(bot.news), lines((await bot.call("log")).news)];

    for (let step = 0; step < 40; step++) {
      const { gm, preparer } = twins[1];
      const { scene, intent } = secretCommand(
        { ...table, creatures: { ...gm.view.creatures, ...preparer.view.creatures } },
        random,
      );
      await (scene === "elsewhere" ? preparer : gm).send(intent);
      const move = {
        type: "declare",
        actor: table.seats.p0.creatures[0],
        order: { action: "move", to: [random.below(16), random.below(7)] },
      };
      const replies = await Promise.all(twins.map(({ bots }) => bots[0].send(move)));
      expect(replies[1]).toEqual(replies[0]);
      if (step % 10 !== 9) continue;
      const bots = twins.flatMap((twin) => twin.bots);
      await Promise.all(twins.map(({ gm: each }) => each.must({ type: "chat", text: `Step ${step}` })));
      await until(() => bots.every(({ news }) => lines(news).at(-1)?.text[0] === `Step ${step}`));
      if (step === 19) for (const twin of twins) twin.bots.push(...(await twin.join()));
      if (step === 29) {
        const joins = bots.map((bot) => bot.joins);
        tap.cut();
        await until(() => bots.every((bot, index) => bot.joins > joins[index]));
      }
      const [plain, secretive] = await Promise.all(twins.map((twin) => Promise.all(twin.bots.map(held))));
      expect(secretive).toEqual(plain);
    }
    expect(JSON.stringify(twins[1].gm.view)).toMatch(SECRET_NAME);
    expect(tap.received).not.toMatch(SECRET_NAME);
  },
);
