import { randomBytes } from "node:crypto";
import { apart } from "../../shared/board/measuring.ts";
import { READY_SYSTEMS } from "../../shared/content/systems/designs.ts";
import { attempt, refuse } from "../../shared/engine/refusal.ts";
import { keysOf } from "../../shared/model/basics.ts";
import type { CelestialBody } from "../../shared/model/cosmos.ts";
import { bodyIn } from "../../shared/model/cosmos.ts";
import { sameName } from "../../shared/model/library.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import { Chance } from "../../shared/world/chance.ts";
import { factsOf, kindText } from "../../shared/world/measures.ts";
import { massOf, pullOf, rounded } from "../../shared/world/physics.ts";
import { readySystem } from "../../shared/world/ready-systems.ts";
import type { NamedSystem } from "../../shared/world/star-system.ts";
import { generateSystem } from "../../shared/world/star-system.ts";

interface Options {
  readonly seed?: string;
  readonly ready?: string;
  readonly json?: boolean;
}

function chosenSystem({ seed, ready }: Options): NamedSystem {
  if (ready === undefined) {
    const text = seed?.trim() ?? randomBytes(4).toString("hex");
    if (text === "" || text.length > LIMITS.name) refuse(`--seed must be 1 to ${LIMITS.name} characters.`);
    return generateSystem(text);
  }
  if (seed !== undefined) refuse("Give --seed or --ready, not both.");
  const keys = keysOf(READY_SYSTEMS);
  const key =
    keys.find((each) => sameName(each, ready.trim())) ??
    refuse(`--ready must be one of ${keys.join(", ")}, not "${ready}".`);
  return readySystem(key, Chance.seeded(key));
}

function asData(bodies: readonly CelestialBody[], body: CelestialBody): object {
  const { name, kind, rogue, diameter, density, gravity, atmosphere, temperature, biomes, weather, nodes, hook } = body;
  const primary = bodyIn(bodies, body.orbits);
  const place = { orbits: primary?.name ?? null, rogue, distance: rounded(apart(body.at, primary?.at ?? [0, 0]), 4) };
  const bulk = { diameter, mass: rounded(massOf(body), 4), density, pull: rounded(pullOf(body), 4), gravity };
  return { name, kind, ...place, ...bulk, atmosphere, temperature, biomes, weather, nodes, hook };
}

function asText(bodies: readonly CelestialBody[], body: CelestialBody): string {
  const facts = [...factsOf(body), ["Hook", body.hook] as const].map(([label, text]) => `  ${label.padEnd(10)}${text}`);
  return [`${body.name}: ${kindText(bodies, body)}`, ...facts].join("\n");
}

export function printStarSystem(options: Options): void {
  const chosen = attempt(() => chosenSystem(options));
  if (!chosen.ok) {
    process.exitCode = 1;
    if (options.json) console.log(JSON.stringify({ error: chosen.reason }));
    else console.error(chosen.reason);
    return;
  }
  const { name } = chosen.value;
  const { seed, galaxy, bodies } = chosen.value.system;
  if (options.json) {
    console.log(
      JSON.stringify({ name, seed, galaxy: galaxy.name, bodies: bodies.map((body) => asData(bodies, body)) }),
    );
    return;
  }
  const heading = `The ${name} system, in ${galaxy.name}${seed && ` (seed ${seed})`}`;
  console.log([heading, ...bodies.map((body) => asText(bodies, body))].join("\n\n"));
}
