import type { Milestone, Timeline } from "../../shared/replay/wire.ts";

/** With more rounds than this, only those with a label get a line. */
const MOST_ROUND_LINES = 30;

/** The rounds that a chart labels and rules. `room` is what a label needs, as a percentage of the chart's width. */
export function roundsOnChart(
  { milestones, rounds: played, steps }: Pick<Timeline, "milestones" | "rounds" | "steps">,
  room: number,
): { labelled: Milestone[]; ruled: Milestone[] } {
  const rounds = milestones.filter(({ kind }) => kind === "round").slice(0, played);
  const labelled: Milestone[] = [];
  for (const round of rounds) {
    const last = labelled.at(-1);
    if (!last || (100 * (round.step - last.step)) / steps.length >= room) labelled.push(round);
  }
  return { labelled, ruled: rounds.length > MOST_ROUND_LINES ? labelled : rounds };
}
