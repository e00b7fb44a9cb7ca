import type { Square, Terrain } from "../model/square.ts";

export const TERRAIN_SUMMARY: Readonly<Record<Terrain, string>> = {
  smooth: "No effect.",
  difficult: "Each metre costs 2.",
  dangerous: "Each metre costs 2, and any action on it deals 50 damage.",
  slippery: "You slide 2 m for each 1. Turning takes Balance, and Agility checks are at −50.",
  fragile: "Collapses under any action.",
};

/** Whether each metre costs 2. Several reasons together still double it only once. */
export function isSlow({ terrain, surface, gravity }: Square): boolean {
  return terrain === "difficult" || terrain === "dangerous" || surface === "liquid" || gravity === "extreme";
}
