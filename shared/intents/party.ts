import { dangerWatch } from "../actions/movement/lookout.ts";
import { useOf } from "../actions/plan.ts";
import { previewOrder } from "../actions/preview.ts";
import { freeSquareNear, groundDistance, neighboursOf, occupantAt } from "../board/space.ts";
import { incapacity } from "../creature/conditions.ts";
import type { Game } from "../engine/game.ts";
import { tell } from "../engine/game.ts";
import { declare } from "../engine/queue.ts";
import { refuse, whyNot } from "../engine/refusal.ts";
import { settle } from "../engine/stack.ts";
import { surroundingWarnings } from "../environment/warnings.ts";
import type { Point } from "../model/basics.ts";
import { samePoint } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Order } from "../model/flow.ts";
import { phrase } from "../model/log.ts";
import type { Seat, Table } from "../model/table.ts";
import { playerOf, sceneOf } from "../model/table.ts";
import type { Fields } from "../protocol/commands.ts";
import { knownTo } from "../view/ground.ts";
import { PAUSED, playedBy } from "./play.ts";
/** Someone further off than this has gone their own way. */
export const PARTY_METRES = 12;

/** A player has it, or may pick it. Only these follow a leader. */
export function isCharacter(table: Table, creature: Creature): boolean {
  return creature.playable || playerOf(table, creature) !== undefined;
}

/** Who would come along with a leader, nearest first. */
export function followersOf(table: Table, leader: Creature): Creature[] {
  const comes = (other: Creature): boolean =>
    other.side === leader.side &&
    other.follows &&
    !other.hidden &&
    !incapacity(other) &&
    isCharacter(table, other) &&
    groundDistance(leader, other) <= PARTY_METRES;
  return neighboursOf(table, leader)
    .filter(comes)
    .sort((a, b) => groundDistance(leader, a) - groundDistance(leader, b));
}

/** Walks a creature by the way that its player's preview would choose. Returns that way. */
function walk(game: Game, walker: Creature, order: Order, isLed = false): readonly Point[] {
  const scene = sceneOf(game.table, walker);
  const preview = previewOrder(useOf(knownTo(game.table, walker.side, scene), walker, order));
  if (!preview.ok) refuse(preview.reason);
  // A danger on the first step is taken as meant, but a follower's player did not choose it.
  const [, firstStep] = preview.value.plan.path;
  const danger = isLed && firstStep && dangerWatch(game.table, walker)(firstStep);
  if (danger) refuse(danger);
  declare(game, scene, { actor: walker.id, order: preview.value.order, byGm: false });
  settle(game, scene);
  return preview.value.plan.path;
}

/** One that has slipped picks itself up, or the party would lose someone at every patch of ice. */
function follow(game: Game, follower: Creature, to: Point): void {
  if (follower.stance === "prone") {
    const scene = sceneOf(game.table, follower);
    const [danger] = surroundingWarnings(knownTo(game.table, follower.side, scene), follower, []);
    if (danger) refuse(danger);
    declare(game, scene, { actor: follower.id, order: { action: "stand-up" }, byGm: false });
    settle(game, scene);
  }
  walk(game, follower, { action: "move", to }, true);
}

/** The leader walks, and the rest file in behind it along the way that it came. */
export function moveParty(game: Game, { leader: id, to, path }: Fields<"move-party">, seat: Seat): void {
  const { table } = game;
  const leader = playedBy(table, seat, id);
  if (table.paused) refuse(PAUSED);
  if (sceneOf(table, leader).fight) refuse("In a fight everyone moves for themselves.");
  const followers = followersOf(table, leader);
  const way = walk(game, leader, { action: leader.stance === "prone" ? "crawl" : "move", to, path });
  const reached = way.findIndex((at) => samePoint(at, leader.at));
  const trail = way.slice(0, Math.max(0, reached));
  for (const follower of followers) {
    const spot =
      trail.findLast((at) => !occupantAt(table, follower, at)) ??
      freeSquareNear(table, { ...follower, at: trail[0] ?? leader.at });
    const isNearer = spot && groundDistance({ ...follower, at: spot }, leader) < groundDistance(follower, leader);
    const problem = isNearer && whyNot(() => follow(game, follower, spot));
    if (problem)
      tell(game, {
        kind: "result",
        text: phrase`${follower} stays behind. ${problem}`,
        toOthers: phrase`${follower} stays behind.`,
      });
  }
}
