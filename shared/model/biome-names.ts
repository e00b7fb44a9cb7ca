export const BIOME_NAMES = [
  "grassland",
  "forest",
  "jungle",
  "swamp",
  "coast",
  "desert",
  "mountains",
  "tundra",
  "glacier",
  "volcanic",
  "barren-moon",
  "crystal-flats",
  "asteroid",
  "cloud-deck",
] as const;
export type BiomeName = (typeof BIOME_NAMES)[number];
