import { Timekeeper } from "../../server/table/timekeeper.ts";
import { deciderOf } from "../../shared/combat/fair-share.ts";
import { mayStillAct } from "../../shared/combat/rounds.ts";
import { chance } from "../support/random-play.ts";
import { Rules, seatedTable } from "../support/table.ts";
import { percentile } from "./statistics.ts";

/** The mean seconds that each takes to decide on an action. Each decision varies by half either way. */
const THINKING = { quick: 2, steady: 5, slow: 10, slowest: 16, gm: 4 };
const PLAYERS = ["quick", "steady", "slow", "slowest"];
const TICK_MS = 250;

function tableFor(enemies, fairShare) {
  const players = PLAYERS.map((id, row) => ({ id, side: "party", at: [0, row] }));
  const foes = Array.from({ length: enemies }, (_, row) => ({ id: `foe${row}`, side: "enemies", at: [10, row] }));
  return seatedTable([...players, ...foes], PLAYERS, { settings: { fairShare } });
}

/**
 * Everyone takes every 1 TP action that they can, as fast as they think, and nobody passes: the hardest case for fair
 * share. It runs the real rules and the server's real timers on a simulated clock. Reactions are left out, since the
 * wait timer stands still for them.
 */
export function playAtDifferentSpeeds(enemies, rounds, fairShare = true) {
  const realNow = Date.now;
  let now = 0;
  Date.now = () => now;
  try {
    const random = chance(enemies);
    const rules = new Rules(tableFor(enemies, fairShare));
    const time = new Timekeeper();
    const people = Object.keys(THINKING).map((seat) => ({
      seat,
      readyAt: null,
      waitedMs: 0,
      waits: [],
      queuedAt: null,
      byRound: new Array(rounds).fill(0),
      total: 0,
    }));
    for (const { seat } of people) time.presence.arrive(seat);

    function send(seat, intent) {
      const { round } = rules.scene.fight;
      rules.send(seat, intent);
      time.review(rules.table);
      for (const person of people) {
        const total = own(person).reduce((sum, creature) => sum + creature.actionsThisFight, 0);
        if (round <= rounds) person.byRound[round - 1] += total - person.total;
        person.total = total;
      }
    }
    const own = ({ seat }) =>
      Object.values(rules.table.creatures).filter((creature) => deciderOf(rules.table, creature) === seat);

    function takeMoment(person) {
      const isQueued = own(person).some(({ id }) => rules.scene.queue.some(({ actor }) => actor === id));
      // Being passed by the timer does not stop anyone thinking: acting withdraws a pass.
      const able = own(person).filter((creature) => mayStillAct({ ...creature, passed: false }));
      if (isQueued || able.length === 0) {
        person.waitedMs += TICK_MS;
        person.queuedAt ??= now;
        return;
      }
      if (person.queuedAt !== null) person.waits.push((now - person.queuedAt) / 1000);
      person.queuedAt = null;
      person.readyAt ??= now + THINKING[person.seat] * (500 + random.below(1001));
      if (now < person.readyAt) return;
      person.readyAt = null;
      const { id, at } = able.sort((a, b) => a.lastActed - b.lastActed)[0];
      send(person.seat, { type: "declare", actor: id, order: { action: "move", to: [at[0] ^ 1, at[1]] } });
    }

    for (; rules.scene.fight.round <= rounds; now += TICK_MS) {
      if (now > rounds * 600_000) throw new Error("The simulated fight has stalled");
      for (const person of people) takeMoment(person);
      for (let due = time.due(rules.table); due; due = time.due(rules.table)) send(null, due.intent);
    }
    const summary = ({ seat, byRound, waitedMs, waits }) => ({
      who: `${seat} (${THINKING[seat]} s)`,
      actionsPerRound: byRound.reduce((sum, count) => sum + count) / rounds,
      roundsShutOut: byRound.filter((count) => count === 0).length,
      waitingPerRound: waitedMs / 1000 / rounds,
      longestWait: percentile(waits, 1) ?? 0,
    });
    return { enemies, fairShare, secondsPerRound: now / 1000 / rounds, people: people.map(summary) };
  } finally {
    Date.now = realNow;
  }
}
