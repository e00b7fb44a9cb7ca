import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { onMap } from "../../shared/board/squares.ts";
import { heldArms } from "../../shared/creature/gear.ts";
import { clamp, type Point } from "../../shared/model/basics.ts";
import { CONDITIONS } from "../../shared/model/conditions.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { camera, clearArea, toScreen } from "../board/camera.ts";
import { confirmProposal } from "../table/declaring.ts";
import { creatureAt, problemWith, proposal } from "../table/orders.ts";
import { armed, pointed, selected, tool } from "../table/screen.ts";
import { iPlay, scene } from "../table/session.ts";
import { selectsInstead } from "../tools/play.ts";
import { healthText } from "../ui/creature-bits.tsx";
import { ProposalDetails } from "./proposal-details.tsx";
import { type Fact, factsAt } from "./square-facts.ts";

const GAP = 14;

function CreatureSummary({ creature }: { creature: Creature }): JSX.Element {
  const arms = heldArms(creature).map(({ name, range }) => `${name}, ${range} m`);
  return (
    <section>
      <h3>
        {creature.name}
        <span class="dim">
          {healthText(creature)}
          {creature.inFight && ` · ${creature.tp} TP`}
        </span>
      </h3>
      {arms.length > 0 && <p class="dim">{arms.join(" · ")}</p>}
      {creature.conditions.map(({ name }) => (
        <p key={name} class="dim">
          <b>{CONDITIONS[name].label}.</b> {CONDITIONS[name].effect}
        </p>
      ))}
    </section>
  );
}

/** Beside the square, on the side away from the actor so as not to cover the path; failing that, above or below it. */
function placeCard(card: HTMLElement, at: Point): void {
  const area = clearArea();
  const { square } = camera.value;
  const [x, y] = toScreen(at);
  const { offsetWidth: width, offsetHeight: height } = card;
  const [right, left] = [x + square + GAP, x - GAP - width];
  const fits = (edge: number): boolean => edge >= area.left && edge + width <= area.right;
  const actor = selected.value?.at ?? at;
  const beside = [actor[0] > at[0] ? left : right].find(fits);
  const [above, below] = [y - GAP - height, y + square + GAP];
  const goesAbove = above >= area.top && (actor[1] >= at[1] || below + height > area.bottom);
  const top = beside === undefined ? (goesAbove ? above : below) : y;
  card.style.left = `${beside ?? clamp(x + (square - width) / 2, area.left, area.right - width)}px`;
  card.style.top = `${clamp(top, area.top, (beside === undefined ? innerHeight : area.bottom) - height)}px`;
}

export function HoverCard(): JSX.Element | null {
  const card = useRef<HTMLDivElement>(null);
  const point =
    tool.value === "play" && pointed.value && onMap(scene.value, pointed.value.at) ? pointed.value : undefined;
  const shot = point && camera.value;
  useLayoutEffect(() => {
    if (card.current && point && shot) placeCard(card.current, point.at);
  });
  if (!point) return null;

  const creature = creatureAt(point.at);
  const offered = proposal.value;
  const warnings = offered?.preview.ok ? offered.preview.value.warnings : [];
  const isWarnedOf = ({ label, summary }: Fact): boolean => warnings.includes(`${label}. ${summary}`);
  const facts = factsAt(point.at).filter((fact) => !isWarnedOf(fact));
  if (!creature && !offered && facts.length === 0) return null;
  return (
    <div ref={card} class="hover-card panel" role="tooltip">
      {creature && <CreatureSummary creature={creature} />}
      {offered && <ProposalDetails proposal={offered} />}
      {facts.map(({ label, summary, colour }) => (
        <p key={label} class="dim">
          <b style={{ color: colour }}>{label}.</b> {summary}
        </p>
      ))}
      {creature && creature.id !== selected.value?.id && !armed.value && iPlay(creature) && (
        <p class="dim">
          {selectsInstead(creature, offered) ? "Click" : point.byTouch ? "Hold" : "Right-click"} to play this creature.
        </p>
      )}
      {point.byTouch && offered && !problemWith(offered) && (
        <button type="button" class="primary" onClick={() => confirmProposal(offered)}>
          Tap again to confirm
        </button>
      )}
    </div>
  );
}
