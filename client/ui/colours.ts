import { PARTY } from "../../shared/model/creature.ts";

/** The board's share of the theme. The panels' is in `styles/theme.css`. */
export const COLOURS = {
  background: "#0b0e14",
  ink: "#eef1f7",
  accent: "#f2b950",
  danger: "#ff6b6b",
  good: "#6fdc8c",
  path: "#8fd3ff",
  plate: "#141923",
} as const;

export const FONT = "Inter Variable";

const OTHER_SIDES = ["#c792ea", "#ffa657", "#a5d65f", "#ff8fc7", "#82aaff"];

export function sideColour(side: string): string {
  if (side === PARTY) return "#4fd1c5";
  if (side === "enemies") return "#ff7a70";
  const letters = [...side].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return OTHER_SIDES[letters % OTHER_SIDES.length] ?? COLOURS.ink;
}

export function healthColour(share: number): string {
  if (share > 0.5) return COLOURS.good;
  return share > 0.25 ? COLOURS.accent : COLOURS.danger;
}
