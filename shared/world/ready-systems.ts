import { depositNames } from "../content/systems/deposits.ts";
import type { BodyDesign, ReadySystem } from "../content/systems/designs.ts";
import { READY_SYSTEMS } from "../content/systems/designs.ts";
import type { CelestialBody } from "../model/cosmos.ts";
import type { Chance } from "./chance.ts";
import { inOrbitOf } from "./orbits.ts";
import { mildDistance, placed } from "./physics.ts";
import type { NamedSystem } from "./star-system.ts";
import { blankBody, reconciled, systemOf } from "./star-system.ts";

export function readySystem(key: ReadySystem, chance: Chance): NamedSystem {
  const { name, galaxy } = READY_SYSTEMS[key];
  const designs: readonly BodyDesign[] = READY_SYSTEMS[key].bodies;
  const bodies: CelestialBody[] = [];
  for (const { of, ring, bearing, nodes, ...given } of designs) {
    const [star] = bodies;
    const primary = bodies.find((body) => body.name === of);
    const at = primary
      ? inOrbitOf(primary, ring, bearing)
      : placed([0, 0], star ? mildDistance(star) * ring : 0, bearing);
    bodies.push({ ...blankBody(chance.id(), given.kind, at), ...given, nodes: depositNames(nodes) });
  }
  return { name, system: systemOf("", galaxy, reconciled(chance, bodies)) };
}
