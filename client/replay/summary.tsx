import type { JSX } from "preact";
import { sidesOf } from "../../shared/autopilot/outcome.ts";
import { PARTY } from "../../shared/model/creature.ts";
import { counted, titled } from "../../shared/model/words.ts";
import { lastSideStanding } from "../../shared/replay/chronicle.ts";
import type { Fighter, HealthPoint, Timeline } from "../../shared/replay/wire.ts";
import { isNarrow } from "../table/screen.ts";
import { sideColour } from "../ui/colours.ts";
import { roundsOnChart } from "./round-labels.ts";

/** Told apart with the common kinds of colour blindness too. Past these, lines repeat them with dashes. */
const LINE_COLOURS = ["#56b4e9", "#e69f00", "#2fc79b", "#f0e442", "#e58fbf", "#eef1f7"];
const DASHES = ["none", "7 4", "2 4"];
/** The room that a round's label needs, as a percentage of the chart's width. */
const LABEL_ROOM = { narrow: 9, wide: 5 };

function strokeOf(index: number): { stroke: string | undefined; "stroke-dasharray": string | undefined } {
  const dashes = DASHES[Math.floor(index / LINE_COLOURS.length) % DASHES.length];
  return { stroke: LINE_COLOURS[index % LINE_COLOURS.length], "stroke-dasharray": dashes };
}

/** Level until it changes, and broken where the creature was out of sight. Both axes run from 0 to 100. */
function pathOf(health: readonly HealthPoint[], across: (step: number) => number): string {
  const pieces = health.map(([step, share], index) => {
    if (share === null) return "";
    const isJoined = typeof health[index - 1]?.[1] === "number";
    const next = health[index + 1];
    return `${isJoined ? "L" : "M"}${across(step)} ${100 - share}H${next ? across(next[0]) : 100}`;
  });
  return pieces.join("");
}

function HealthChart({
  timeline,
  fighters,
  label,
}: {
  timeline: Timeline;
  fighters: readonly Fighter[];
  label: string;
}): JSX.Element {
  const across = (step: number): number => (100 * step) / timeline.steps.length;
  const { labelled, ruled } = roundsOnChart(timeline, isNarrow() ? LABEL_ROOM.narrow : LABEL_ROOM.wide);
  // Lines at the same share would hide one another, so each is set a little apart.
  const nudge = (index: number): number => (index - (fighters.length - 1) / 2) * Math.min(2.2, 8 / fighters.length);
  return (
    <div class="health-chart">
      <div class="shares">
        <small>100%</small>
        <small>50%</small>
        <small>0%</small>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <path
          class="rule"
          d={`M0 0H100M0 50H100M0 100H100${ruled.map(({ step }) => `M${across(step)} 0V100`).join("")}`}
        />
        {fighters.map(({ id, name, health }, index) => (
          <path key={id} d={pathOf(health, across)} transform={`translate(0 ${nudge(index)})`} {...strokeOf(index)}>
            <title>{name}</title>
          </path>
        ))}
      </svg>
      <div class="rounds">
        {labelled.map(({ step, label: round }) => (
          <small key={step} style={{ left: `${across(step)}%` }} title={round}>
            {round.replace("Round ", "R")}
          </small>
        ))}
      </div>
    </div>
  );
}

function Tallies({ fighters }: { fighters: readonly Fighter[] }): JSX.Element {
  return (
    <table class="tallies">
      <thead>
        <tr>
          <td />
          {["Damage dealt", "Damage taken", "Exposures given", "Exposures used"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fighters.map(({ id, name, state, dealt, taken, exposuresGiven, exposuresUsed }, index) => (
          <tr key={id}>
            <th scope="row">
              <svg viewBox="0 0 18 8" aria-hidden="true">
                <path d="M0 4H18" {...strokeOf(index)} />
              </svg>
              {name} <small>{state}</small>
            </th>
            <td>{dealt}</td>
            <td>{taken}</td>
            <td>{exposuresGiven}</td>
            <td>{exposuresUsed}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Summary({ timeline }: { timeline: Timeline }): JSX.Element {
  const { fight, fighters, milestones, rounds } = timeline;
  const knockOuts = milestones.filter(({ kind }) => kind === "knock-out").length;
  const victor = fight.ended !== null && lastSideStanding(fighters);
  const sides = sidesOf(fighters).sort((a, b) => Number(b === PARTY) - Number(a === PARTY));
  return (
    <>
      {victor && (
        <p>
          Last side standing: <b style={{ color: sideColour(victor) }}>{titled(victor)}</b>
        </p>
      )}
      <p class="dim">
        {fight.name}: {counted(rounds, "round")} and {counted(knockOuts, "knock-out")}
        {fight.ended === null && " so far"}.
      </p>
      {sides.map((side) => {
        const members = fighters
          .filter((fighter) => fighter.side === side)
          .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
        const measure = members.some(({ veiled }) => veiled) ? "HP over time, as far as could be seen" : "HP over time";
        return (
          <section key={side} aria-label={titled(side)}>
            <h3 style={{ color: sideColour(side) }}>
              {titled(side)} <small>{measure}</small>
            </h3>
            <HealthChart timeline={timeline} fighters={members} label={`${titled(side)}: ${measure}`} />
            <Tallies fighters={members} />
          </section>
        );
      })}
    </>
  );
}
