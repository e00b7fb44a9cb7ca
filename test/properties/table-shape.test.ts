import { expect, test } from "vitest";
import { applyAll } from "../../shared/engine/apply.ts";
import { decide } from "../../shared/engine/decide.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { whyNot } from "../../shared/engine/refusal.ts";
import { checkChange, checkTable } from "../../shared/files/table-shape.ts";
import { brawlTable, chance, keyFrom, randomCommand } from "../support/random-play.ts";

const asExported = (thing) => JSON.parse(JSON.stringify(thing));

test.each([1, 2, 3, 4, 5, 6])("nothing that play produces is refused by an import (seed %i)", (seed) => {
  const random = chance(seed);
  let table = brawlTable(random);
  let checked = 0;
  for (let step = 0; step < 500; step++) {
    const outside = { dice: streamDice(keyFrom(seed), step), away: new Set() };
    const command = randomCommand(table, random);
    // These need a store, and lead only to tables that have been checked already.
    if (["undo", "redo", "rewind", "take-back"].includes(command.intent.type)) continue;
    const decision = decide(table, command, outside);
    const changes = decision.ok ? decision.value.events.filter(({ kind }) => kind !== "note") : [];
    for (const change of changes) expect(whyNot(() => checkChange(asExported(change)))).toBeUndefined();
    checked += changes.length;
    table = applyAll(table, changes);
    if (step % 25 === 0) expect(whyNot(() => checkTable(asExported(table)))).toBeUndefined();
  }
  expect(checked).toBeGreaterThan(100);
});
