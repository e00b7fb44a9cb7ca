import { computed } from "@preact/signals";
import type { ButtonHTMLAttributes, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { actionNamed } from "../../shared/actions/catalogue.ts";
import { shifted } from "../../shared/board/shapes.ts";
import { isExplored, onMap } from "../../shared/board/squares.ts";
import { rangeOf } from "../../shared/combat/threat.ts";
import { heldArms } from "../../shared/creature/gear.ts";
import type { Point } from "../../shared/model/basics.ts";
import { CONDITIONS } from "../../shared/model/conditions.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { camera, clearArea, toScreen } from "../board/camera.ts";
import { dueHint } from "../help/hints.tsx";
import { confirmProposal } from "../table/declaring.ts";
import { creatureAt, problemWith, proposal } from "../table/orders.ts";
import { myPrompts } from "../table/prompts.ts";
import { armed, pointed, putTapAway, selected, tool } from "../table/screen.ts";
import { creatures, iPlay, isGm, scene, view } from "../table/session.ts";
import { selectsInstead } from "../tools/play.ts";
import { healthText } from "../ui/creature-bits.tsx";
import { type Box, type Obstacle, placeBeside } from "./card-placing.ts";
import { ProposalDetails } from "./proposal-details.tsx";
import { type Fact, factsAt } from "./square-facts.ts";

/** How much it matters that the card leaves each of these in view. */
const WEIGHTS = { pointed: 1000, banner: 100, area: 60, involved: 20, path: 3, bystander: 1 } as const;

/** It changes when a player's own creature is hurt, which is news that a forgotten preview must not hide. */
const myHealth = computed(() =>
  isGm.value ? "" : String(creatures.value.filter(iPlay).map(({ hp, wounds }) => [hp, wounds])),
);

const SCREEN_MARGIN = 8;
const TALLEST_NARROW_CARD = 420;

function CreatureSummary({ creature }: { creature: Creature }): JSX.Element {
  const arms = heldArms(creature).map((arm) => `${arm.name}, ${rangeOf(view.value, creature, arm)} m`);
  return (
    <section>
      <h3>
        {creature.name}
        <span class="dim">
          {healthText(creature)}
          {creature.inFight && ` · ${creature.tp} TP`}
        </span>
      </h3>
      {creature.altitude > 0 && <p class="dim">{creature.altitude} m above the ground.</p>}
      {arms.length > 0 && <p class="dim">{arms.join(" · ")}</p>}
      {creature.conditions.map(({ name }) => (
        <p key={name} class="dim">
          <b>{CONDITIONS[name].label}.</b> {CONDITIONS[name].effect}
        </p>
      ))}
    </section>
  );
}

function boxAt(at: Point, size = 1): Box {
  const [x, y] = toScreen(at);
  const side = size * camera.value.square;
  return { x, y, width: side, height: side };
}

function obstaclesAround(at: Point): Obstacle[] {
  const preview = proposal.value?.preview;
  const { path: walked = [], flight, blast, provoked = [], caught = [] } = preview?.ok ? preview.value : {};
  const path = [...walked, ...(flight?.path ?? [])];
  const involved = [selected.value, ...provoked, ...caught].map((creature) => creature?.id);
  const area = blast && boxAt(shifted(blast.at, [-blast.radius, -blast.radius]), blast.size + 2 * blast.radius);
  const banners = [...document.querySelectorAll(".notices > *")];
  return [
    { box: boxAt(at), weight: WEIGHTS.pointed },
    ...banners.map((banner) => ({ box: banner.getBoundingClientRect(), weight: WEIGHTS.banner })),
    ...(area ? [{ box: area, weight: WEIGHTS.area }] : []),
    ...path.map((square) => ({ box: boxAt(square), weight: WEIGHTS.path })),
    ...creatures.value.map((creature) => ({
      box: boxAt(creature.at, creature.size),
      weight: involved.includes(creature.id) ? WEIGHTS.involved : WEIGHTS.bystander,
    })),
  ];
}

function placeCard(card: HTMLElement, at: Point): void {
  const { x, y, width, height } = clearArea();
  // The card cannot be scrolled, so a long note widens it, and one of many short lines is run together.
  card.classList.remove("broad", "run-together");
  card.classList.toggle("broad", card.offsetHeight > Math.min(height, TALLEST_NARROW_CARD));
  card.classList.toggle("run-together", card.offsetHeight > height);
  const size = { width: card.offsetWidth, height: card.offsetHeight };
  const square = boxAt(at);
  // On a phone a tall card may fit neither above nor below its square. It then lies over the action bar instead.
  const isCramped = height < 2 * size.height + square.height && width < 2 * size.width + square.width;
  const area = { x, y, width, height: isCramped ? innerHeight - y - SCREEN_MARGIN : height };
  const place = placeBeside(square, size, area, obstaclesAround(at));
  card.style.setProperty("--left", `${place.x}px`);
  card.style.setProperty("--top", `${place.y}px`);
}

export function HoverCard(): JSX.Element | null {
  const card = useRef<HTMLDivElement>(null);
  // The click that ends the tap which brought the card up can land on it, and is no press of it.
  const isPressed = useRef(false);
  const point =
    tool.value === "play" && pointed.value && onMap(scene.value, pointed.value.at) ? pointed.value : undefined;
  const shot = point && camera.value;
  function place(): void {
    if (card.current && point && shot) placeCard(card.current, point.at);
  }
  useLayoutEffect(place);
  // A hint that this very preview brings up is drawn after the card has been placed.
  useEffect(place, [dueHint.value]);
  useLayoutEffect(putTapAway, [myPrompts.value.at(-1)?.id, scene.value.fight === null, myHealth.value]);
  if (!point) return null;

  const creature = creatureAt(point.at);
  const offered = proposal.value;
  const warnings = offered?.preview.ok ? offered.preview.value.warnings : [];
  const isWarnedOf = ({ label, summary }: Fact): boolean =>
    warnings.some((warning) => warning === `${label}. ${summary}` || warning.startsWith(`${label}: `));
  // What is said of unexplored ground is about moving there, and not about a door, a creature or a power's aim.
  const isAboutOther = creature !== undefined || (offered && actionNamed(offered.order.action).group !== "Movement");
  const isGlimpsed = isAboutOther && !isExplored(scene.value, point.at);
  const facts = isGlimpsed ? [] : factsAt(point.at).filter((fact) => !isWarnedOf(fact));
  if (!creature && !offered && facts.length === 0) return null;
  function whenPressed(deed: () => void): ButtonHTMLAttributes<HTMLButtonElement> {
    return {
      onPointerDown: () => (isPressed.current = true),
      onPointerCancel: () => (isPressed.current = false),
      onClick({ detail }) {
        const isByKey = detail === 0;
        if (isPressed.current || isByKey) deed();
        isPressed.current = false;
      },
    };
  }
  return (
    <div ref={card} class="hover-card panel" role="tooltip">
      {point.byTouch && (
        <button type="button" class="put-away" aria-label="Put the preview away" {...whenPressed(putTapAway)} />
      )}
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
        <button type="button" class="primary" {...whenPressed(() => confirmProposal(offered))}>
          Tap again to confirm
        </button>
      )}
    </div>
  );
}
