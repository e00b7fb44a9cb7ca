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

/** Every value inside a table, as the object that holds it and its key. Things filed by id share one description. */
function* valuesIn(holder, description = "") {
  for (const [key, value] of Object.entries(holder)) {
    const isFiled =
      Array.isArray(holder) || /\.(creatures|scenes|seats|walls|loot|nodes|chunks|inbox)$/.test(description);
    const inner = `${description}.${isFiled ? "*" : key}`;
    yield { holder, key, description: inner };
    if (typeof value === "object" && value !== null) yield* valuesIn(value, inner);
  }
}

test("a value of the wrong kind is refused by name, however deep in a table it lies", () => {
  const random = chance(1);
  const tried = new Set();
  const missed = [];
  let table = brawlTable(random);
  for (let step = 0; step < 300; step++) {
    const command = randomCommand(table, random);
    if (command.intent.type === "undo") continue;
    const decision = decide(table, command, { dice: streamDice(keyFrom(1), step), away: new Set() });
    if (!decision.ok) continue;
    table = applyAll(table, decision.value.events);
    const exported = asExported(table);
    for (const { holder, key, description } of valuesIn(exported)) {
      if (tried.has(description)) continue;
      tried.add(description);
      const sound = holder[key];
      holder[key] = typeof sound === "boolean" ? 7 : true;
      if (!whyNot(() => checkTable(exported))?.startsWith(description.split(".")[1])) missed.push(description);
      holder[key] = sound;
    }
  }
  expect([...tried]).toEqual(
    expect.arrayContaining([".creatures.*.items.*.weapon.range", ".scenes.*.stack.*.order.action"]),
  );
  expect(missed).toEqual([]);
});
