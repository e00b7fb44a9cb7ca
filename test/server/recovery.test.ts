import { expect, onTestFinished, test } from "vitest";
import { squareAt } from "../../shared/board/squares.ts";
import { ENEMIES } from "../../shared/content/creatures.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import { Bot, until } from "../support/bot.ts";
import { useServer } from "../support/use-server.ts";
import { wireTap } from "../support/wire-tap.ts";

const server = useServer();

async function tapped() {
  const tap = await wireTap(server.port);
  onTestFinished(() => tap.close());
  return tap;
}

test("after kill -9 in mid-prompt, everyone returns by themselves to the same seat, state and prompt", async () => {
  const gm = await Bot.host(server.origin);
  const [ben, fan] = [await gm.seatPlayer("Ben", "Bram"), await gm.admitSpectator()];
  await gm.must({ type: "place-creature", creature: gm.named("Hound").id, at: [8, 9] });
  await gm.must({
    type: "declare",
    actor: gm.named("Hound").id,
    order: { action: "attack", target: gm.named("Bram").id },
  });
  await until(() => ben.scene.prompts.length === 1);
  const { creatures, scenes, seats } = ben.view;

  await server.kill("SIGKILL");
  await until(() => ben.status.kind === "offline");
  await server.start();
  await until(() => [gm, ben, fan].every((bot) => bot.joins === 2));
  expect(ben.view).toMatchObject({ creatures, scenes, seats });
  await ben.must({ type: "answer", prompts: [ben.scene.prompts[0].id], answer: "block" });
  await until(() => fan.named("Bram").tp === 4.5);
});

test("when the network dies in silence, a player is told, and returns to the true state", async () => {
  const tap = await tapped();
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex", tap.origin);
  tap.silent = true;
  await gm.must({ type: "edit-creature", creature: gm.named("Vex").id, set: { hp: 7 } });
  await gm.must({ type: "edit-creature", creature: gm.named("Warden").id, set: { hidden: true } });
  await until(() => ana.status.kind === "offline");
  tap.silent = false;
  tap.cut();
  await until(() => ana.joins === 2);
  expect([ana.named("Vex").hp, ana.named("Warden")]).toEqual([7, undefined]);
});

test("an intent whose reply was lost is sent again, and happens once", async () => {
  const tap = await tapped();
  const gm = await Bot.host(server.origin);
  const ana = await gm.seatPlayer("Ana", "Vex", tap.origin);
  tap.lagMs = 200;

  const shot = ana.send({
    type: "declare",
    actor: ana.named("Vex").id,
    order: { action: "attack", target: ana.named("Hound").id },
  });
  await until(() => gm.named("Vex").tp === 4);
  tap.lagMs = 0;
  tap.cut();
  expect([(await shot).ok, ana.joins, ana.named("Vex").tp]).toEqual([true, 2, 4]);
});

test("intents that a dropped line held up happen in their order, and before any later one", async () => {
  const tap = await tapped();
  const host = await Bot.host(server.origin);
  const gm = await Bot.join({ ...host.pass, origin: tap.origin });
  const setHp = (hp) => gm.must({ type: "edit-creature", creature: gm.named("Vex").id, set: { hp } });
  tap.silent = true;
  const heldUp = [setHp(1), setHp(2)];
  await until(() => gm.status.kind === "offline");
  tap.silent = false;
  tap.cut();
  await until(() => gm.joins === 2);
  await Promise.all([...heldUp, setHp(3)]);
  expect((await Bot.join(host.pass)).named("Vex").hp).toBe(3);
});

test("eight simultaneous connections of one seat share one table", async () => {
  const { pass } = await Bot.host(server.origin);
  await server.kill("SIGTERM");
  await server.start();
  const tabs = await Promise.all(Array.from({ length: 8 }, () => Bot.join(pass)));
  await tabs[0].must({ type: "end-round" });
  await until(() => tabs.every((tab) => tab.scene.fight.round === 2));
  expect(tabs.map((tab) => tab.joins)).toEqual(new Array(8).fill(1));
});

test("a late joiner gets the whole of the largest map and the fullest roster", async () => {
  const gm = await Bot.host(server.origin, {});
  const last = LIMITS.mapSide - 1;
  await gm.must({ type: "resize-map", size: [LIMITS.mapSide, LIMITS.mapSide] });
  await gm.must({ type: "paint", shape: { area: [0, 0, last, last] }, layers: { gravity: "low" } });
  const add = (index) =>
    gm.send({ type: "add-creature", at: [index % 250, Math.floor(index / 250)], sheet: ENEMIES.boarder });
  for (let index = 0; index < LIMITS.creatures; index++) await add(index);
  expect((await add(LIMITS.creatures)).reason).toMatch("at most 500");

  const late = await gm.seatPlayer("Late");
  expect([Object.keys(late.view.creatures).length, squareAt(late.scene, [last, last]).gravity]).toEqual([500, "low"]);
});
