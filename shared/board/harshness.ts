import type { Square } from "../model/square.ts";

/** For each layer that can harm, its values from the mildest to the harshest. */
const BY_HARSHNESS = {
  // Half on the bank, it stands on the bank.
  surface: ["liquid", "soft", "non-newtonian", "solid"],
  gravity: ["normal", "high", "low", "zero", "extreme"],
  terrain: ["smooth", "fragile", "slippery", "difficult", "dangerous"],
  air: ["breathable", "helium", "argon", "hydrogen", "airless", "vacuum"],
  temperature: [0, -1, 1, -2, 2, -3, 3, -4, 4],
} as const satisfies { [Layer in keyof Square]?: readonly Square[Layer][] };

function harsher<Value>(order: readonly Value[], a: Value, b: Value): Value {
  return order.indexOf(b) > order.indexOf(a) ? b : a;
}

/** Two squares under one large creature, as one. */
export function feltTogether(a: Square, b: Square): Square {
  if (a === b || a.height !== b.height) return b.height > a.height ? b : a;
  const restsOnB =
    a.surface === b.surface ? b.depth < a.depth : harsher(BY_HARSHNESS.surface, a.surface, b.surface) === b.surface;
  return {
    ...(restsOnB ? b : a),
    sealed: a.sealed && b.sealed,
    covered: (a.covered || a.sealed) && (b.covered || b.sealed),
    gravity: harsher(BY_HARSHNESS.gravity, a.gravity, b.gravity),
    terrain: harsher(BY_HARSHNESS.terrain, a.terrain, b.terrain),
    air: harsher(BY_HARSHNESS.air, a.air, b.air),
    temperature: harsher<number>(BY_HARSHNESS.temperature, a.temperature, b.temperature),
  };
}
