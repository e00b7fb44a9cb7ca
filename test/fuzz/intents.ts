import { bodyLine } from "../../server/files/table-file.ts";
import { applyAll } from "../../shared/engine/apply.ts";
import { decide } from "../../shared/engine/decide.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { whyNot } from "../../shared/engine/refusal.ts";
import { checkChange, checkTable } from "../../shared/files/table-shape.ts";
import { notesIn } from "../../shared/model/events.ts";
import { gmIntent, playerIntent } from "../../shared/protocol/intents.ts";
import { audiencesOf } from "../../shared/view/knowledge.ts";
import { perceive } from "../../shared/view/perceive.ts";
import { project } from "../../shared/view/project.ts";
import { kindsIn, sourceFor, validFor } from "../support/arbitrary.ts";
import { brawlTable, chance, keyFrom, randomCommand } from "../support/random-play.ts";
import { frozen, NOBODY_AWAY } from "../support/table.ts";

export const KINDS = [...kindsIn(playerIntent), ...kindsIn(gmIntent)];
const TYPES = new Set(KINDS.map(({ shape }) => shape.type.value));

/** As the store would keep it. What JSON would change on the way is a fault. */
function asStored(thing) {
  return JSON.parse(
    JSON.stringify(thing, (key, part) => {
      if (typeof part === "function" || (typeof part === "number" && !Number.isFinite(part)))
        throw new Error(`"${key}" is ${part}`);
      return part;
    }),
  );
}

export function mustPass(check) {
  const problem = whyNot(check);
  if (problem) throw new Error(`An import would refuse the result: ${problem}`);
}

/** All that the server does with a command, but for storing it. The table is frozen, so a partial change throws. */
export function carriedOut(table, command, dice) {
  const decision = decide(table, command, { dice, away: new Set() });
  if (!decision.ok) return { table, refusal: decision.reason, changes: [] };
  const { events } = decision.value;
  const changes = asStored(events.filter(({ kind }) => kind !== "note"));
  const after = applyAll(table, changes);
  bodyLine.parse({ kind: "record", seq: 1, at: 1, changes, heard: asStored(perceive(table, after, notesIn(events))) });
  for (const audience of audiencesOf(after)) project(after, audience, NOBODY_AWAY);
  return { table: after, changes };
}

export function nextCommand(table, random) {
  // Sensible play between the wild intents is what makes the rules use the extreme values that those leave behind.
  const isPlayable = Object.keys(table.creatures).length > 0 && random.oneIn(2);
  const sensible = isPlayable && randomCommand(table, random);
  if (sensible && (sensible.seat === null || TYPES.has(sensible.intent.type))) return sensible;
  const kind = random.pick(KINDS);
  const seats = Object.values(table.seats);
  const seat = random.oneIn(5) ? random.pick(seats) : seats.find(({ role }) => role === "gm");
  return { seat: seat.id, intent: kind.parse(validFor(kind, sourceFor(table, random))) };
}

/** Plays one seeded game of valid but wild intents. Gives the types that were accepted, and throws on a fault. */
export function fuzzIntents(seed, steps = 150) {
  const random = chance(seed);
  const accepted = new Set();
  let table = frozen(brawlTable(random));
  for (let step = 0; step < steps; step++) {
    const command = nextCommand(table, random);
    try {
      const result = carriedOut(table, command, streamDice(keyFrom(seed), step + 1));
      for (const change of result.changes) mustPass(() => checkChange(change));
      if (result.refusal === undefined) accepted.add(command.intent.type);
      table = frozen(result.table);
      if (step % 30 === 29) mustPass(() => checkTable(table));
    } catch (cause) {
      throw new Error(`Step ${step}: ${JSON.stringify(command).slice(0, 400)}`, { cause });
    }
  }
  return accepted;
}
