import { squaresTouched } from "../../shared/board/segments.ts";
import { SIDEWAYS, squaresApart, squaresIn } from "../../shared/board/shapes.ts";
import { groundDistance } from "../../shared/board/space.ts";
import { onMap } from "../../shared/board/squares.ts";
import { firstStride, stepFrom, walkerOf, wayBetween } from "../../shared/board/steps.ts";
import { threatsTo } from "../../shared/combat/threat.ts";
import { has } from "../../shared/creature/conditions.ts";
import type { Point } from "../../shared/model/basics.ts";
import { CONDITIONS } from "../../shared/model/conditions.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { isDoor, type Wall } from "../../shared/model/scene.ts";
import { factsAt } from "../panels/square-facts.ts";
import { creatures, scene, view } from "../table/session.ts";
import { healthText } from "../ui/creature-bits.tsx";

const NEAR_METRES = 6;

/** "3 m east and 1 m north" */
export function bearing(from: Point, to: Point): string {
  const [east, south] = wayBetween(from, to);
  const parts = [
    east !== 0 && `${Math.abs(east)} m ${east > 0 ? "east" : "west"}`,
    south !== 0 && `${Math.abs(south)} m ${south > 0 ? "south" : "north"}`,
  ];
  return parts.filter(Boolean).join(" and ") || "here";
}

/** Those whom the cursor visits: enemies before allies, and the nearest first. */
export function othersAround(actor: Creature): Creature[] {
  const rank = (other: Creature): number =>
    groundDistance(actor, other) + (other.side === actor.side ? 1000 : 0) + (has(other, "dead") ? 2000 : 0);
  return creatures.value.filter(({ id }) => id !== actor.id).sort((a, b) => rank(a) - rank(b));
}

function state(creature: Creature): string {
  return [
    healthText(creature),
    creature.inFight && `${creature.tp} TP`,
    creature.stance !== "standing" && creature.stance,
    ...creature.conditions.map(({ name }) => CONDITIONS[name].label),
  ]
    .filter(Boolean)
    .join(", ");
}

/** How far one could walk straight north, east, south and west before a wall, a cliff or the map's edge. */
function openWays(actor: Creature): string {
  const walker = { ...walkerOf(view.value, actor), enemies: new Map() };
  const ways = SIDEWAYS.map((way) => {
    let metres = 0;
    for (
      let stride = stepFrom(walker, firstStride(view.value, actor), way);
      stride && metres <= NEAR_METRES;
      stride = stepFrom(walker, stride, way)
    )
      metres += 1;
    return `${bearing([0, 0], way).replace("1 m ", "")} ${metres > NEAR_METRES ? `over ${NEAR_METRES}` : metres} m`;
  });
  return `Open ground: ${ways.join(", ")}.`;
}

/** The nearest square of each kind of ground, hazard or thing. */
function nearbyFacts({ at: here }: Creature): string[] {
  const around = squaresIn([
    here[0] - NEAR_METRES,
    here[1] - NEAR_METRES,
    here[0] + NEAR_METRES,
    here[1] + NEAR_METRES,
  ]).filter((at) => onMap(scene.value, at));
  const nearest = new Map<string, string>();
  for (const at of around.sort((a, b) => squaresApart(here, a) - squaresApart(here, b))) {
    for (const { label, summary } of factsAt(at))
      if (!nearest.has(label)) nearest.set(label, `${label}, ${bearing(here, at)}. ${summary}`);
  }
  return [...nearest.values()];
}

function doorText({ open, locked }: Wall): string {
  if (open) return "An open door";
  return locked ? "A locked door" : "A closed door";
}

/** The map around a creature, in sentences. */
export function surroundingsOf(actor: Creature): string[] {
  const threats = threatsTo(view.value, actor);
  const doors = Object.values(scene.value.walls)
    .filter(isDoor)
    .map((door) => ({
      door,
      at: squaresTouched(door).sort((a, b) => squaresApart(a, actor.at) - squaresApart(b, actor.at))[0] ?? actor.at,
    }));
  return [
    `${actor.name} is at ${actor.at.join(", ")}: ${state(actor)}.`,
    openWays(actor),
    ...othersAround(actor).map(
      (other) =>
        `${other.name}, ${other.side}, ${bearing(actor.at, other.at)}: ${state(other)}.${threats.includes(other) ? " You are in its reach." : ""}`,
    ),
    ...doors
      .filter(({ at }) => squaresApart(at, actor.at) <= NEAR_METRES)
      .map(({ door, at }) => `${doorText(door)}, beside the square ${bearing(actor.at, at)}.`),
    ...nearbyFacts(actor),
  ];
}
