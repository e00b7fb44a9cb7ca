import fc from "fast-check";
import { expect, test } from "vitest";
import { ACTIONS } from "../../shared/actions/catalogue.ts";
import { onMap } from "../../shared/board/squares.ts";
import { mayStillAct } from "../../shared/combat/rounds.ts";
import { isAble } from "../../shared/creature/conditions.ts";
import { ANSWERS } from "../../shared/model/flow.ts";
import { brawlTable, chance, randomCommand, SECRET_NAME, timedOut } from "../support/random-play.ts";
import { Rules } from "../support/table.ts";

function forRandomGames(numRuns, steps, afterEachStep) {
  const game = (seed) => {
    const random = chance(seed);
    const rules = new Rules(brawlTable(random));
    for (let step = 0; step < steps; step++) {
      const { seat, intent } = randomCommand(rules.table, random);
      if (intent.type === "undo") continue;
      const refusal = rules.send(seat, intent);
      afterEachStep(rules, { seat, intent, refusal, step });
    }
  };
  fc.assert(fc.property(fc.noBias(fc.nat()), game), { seed: 1, numRuns, endOnFailure: true });
}

function faultsOf({ table, scene }) {
  const faults = [];
  const open = scene.prompts.filter(({ answer }) => answer === null);
  if (scene.stack.length > 0 && open.length === 0) faults.push("an action waits, with nobody asked");
  if (scene.stack.length === 0 && scene.prompts.length > 0) faults.push("a prompt has outlived its action");
  if (open.some(({ offers }) => offers.filter(({ barred }) => !barred).length < 2))
    faults.push("a prompt offers no choice");
  for (const { name, hp, maxHp, sp, mp, tp, at, size, altitude, items } of Object.values(table.creatures)) {
    if (![hp, sp, mp, tp * 2, altitude].every((value) => Number.isInteger(value) && value >= 0))
      faults.push(`${name} has an impossible number`);
    if (new Set(items.map(({ id }) => id)).size < items.length || items.some(({ quantity }) => quantity < 1))
      faults.push(`${name} has an impossible item`);
    if (hp > maxHp || !onMap(scene, at, size)) faults.push(`${name} is out of bounds`);
  }
  return faults;
}

test("random play keeps the table sound, and reaches every action and answer", () => {
  const taken = new Set();
  forRandomGames(60, 300, (rules, { intent, refusal }) => {
    if (intent.type === "declare" && !refusal && !rules.scene.queue.some(({ actor }) => actor === intent.actor))
      taken.add(intent.order.action);
    if (intent.type === "answer" && !refusal) taken.add(intent.answer);
    expect(faultsOf(rules)).toEqual([]);
  });
  expect([...ACTIONS.map(({ id }) => id), ...ANSWERS].filter((id) => !taken.has(id))).toEqual([]);
});

test("play never stalls: timers alone clear every prompt and declaration, and passing then ends the round", () => {
  let roundsEnded = 0;
  forRandomGames(20, 400, ({ table }, { step }) => {
    if (step % 5 !== 0) return;
    const rules = new Rules(table);
    rules.send("gm", { type: "pause", paused: false });
    const round = rules.scene.fight?.round;
    for (let timers = 0; rules.scene.stack.length + rules.scene.queue.length > 0; timers++) {
      expect(timers).toBeLessThan(200);
      expect(rules.send(null, timedOut(rules.table))).toBeUndefined();
    }
    const creatures = Object.values(rules.table.creatures);
    if (!round || !creatures.some(isAble)) return;
    rules.send("gm", { type: "pass", actors: creatures.filter(mayStillAct).map(({ id }) => id) });
    expect(rules.scene.fight.round).toBeGreaterThan(round);
    roundsEnded++;
  });
  expect(roundsEnded).toBeGreaterThan(500);
});

test("a hidden creature is in nothing that a player or spectator is sent, refusals included", () => {
  let secret = null;
  forRandomGames(20, 250, (rules, { seat, refusal, step }) => {
    const found = Object.values(rules.table.creatures).find(({ name }) => name === SECRET_NAME);
    secret = found ? new RegExp(`${SECRET_NAME}|${found.id}`) : (secret ?? /$^/);
    if (seat?.startsWith("p")) expect(refusal ?? "", `step ${step}`).not.toMatch(secret);
    for (const audience of ["side:party", "spectators"]) {
      expect(rules.known(audience, "seat:p0", "seat:p1", "seat:p2")).not.toMatch(secret);
    }
    rules.heard = [];
  });
});
