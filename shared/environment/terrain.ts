import type { Square, Terrain } from "../model/square.ts";

export const TERRAIN_SUMMARY: Readonly<Record<Terrain, string>> = {
  smooth: "No effect.",
  difficult: "Each metre costs 2.",
  dangerous: "Each metre costs 2. The GM applies the damage.",
  slippery: "A marker that the GM rules on.",
  fragile: "A marker that the GM rules on.",
};

/** Whether each metre costs 2. Several reasons together still double it only once. */
export function isSlow({ terrain, surface, gravity }: Square): boolean {
  return terrain === "difficult" || terrain === "dangerous" || surface === "liquid" || gravity === "extreme";
}
