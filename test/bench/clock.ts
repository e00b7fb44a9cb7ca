import { ada } from "../support/fight.ts";
import { Rules, seatedTable } from "../support/table.ts";

/** Milliseconds to resolve eight hours for 30 creatures in a storm and in severe cold. */
export function timeEightHours(everyRound) {
  const creatures = Array.from({ length: 30 }, (_, index) =>
    ada([index % 15, Math.floor(index / 15)], { id: `c${index}`, playable: true }),
  );
  // A condition that counts down makes every one of the 4,800 rounds one that must be played.
  const rules = new Rules(seatedTable(creatures, [], { paint: [{ area: [0, 0, 19, 11], temperature: -2 }] }));
  rules.send("gm", { type: "end-fight" });
  rules.send("gm", { type: "set-weather", sky: "storm" });
  if (everyRound) rules.edit("c0", { conditions: [{ name: "shaken", rounds: 10_000 }] });
  const start = performance.now();
  const refusal = rules.send("gm", { type: "advance", minutes: 480 });
  if (refusal) throw new Error(refusal);
  return performance.now() - start;
}
