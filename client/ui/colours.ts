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

const SIDE_COLOURS = { purple: "#c792ea", orange: "#ffa657", green: "#a5d65f", pink: "#ff8fc7", blue: "#82aaff" };
/** Only for a side that is named so, and deeper than the enemies' own. */
const RED = "#ff3d5a";

/** A side keeps its colour for as long as the page is open, whoever else turns up. */
const worn = new Map([
  [PARTY, "#4fd1c5"],
  ["enemies", "#ff7a70"],
]);

/** The name picks it, so that every screen agrees, unless another side already wears that one. */
function colourForNewSide(side: string): string {
  const words = side.toLowerCase().split(/\P{L}+/u);
  const named = Object.entries({ ...SIDE_COLOURS, red: RED }).find(([name]) => words.includes(name));
  if (named) return named[1];
  const colours = Object.values(SIDE_COLOURS);
  const first = [...side].reduce((total, letter) => total + letter.charCodeAt(0), 0) % colours.length;
  const inTurn = [...colours.slice(first), ...colours.slice(0, first)];
  const taken = new Set(worn.values());
  return inTurn.find((colour) => !taken.has(colour)) ?? inTurn[0] ?? COLOURS.ink;
}

export function sideColour(side: string): string {
  const colour = worn.get(side) ?? colourForNewSide(side);
  worn.set(side, colour);
  return colour;
}

export function healthColour(share: number): string {
  if (share > 0.5) return COLOURS.good;
  return share > 0.25 ? COLOURS.accent : COLOURS.danger;
}
