import { isAble } from "../creature/conditions.ts";
import type { Id } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn, playerOf, type Table } from "../model/table.ts";
import { actionLimit, mayStillAct } from "./rounds.ts";

/** One action of the round, kept for whichever of these creatures takes it. */
export interface Hold {
  readonly holders: readonly Creature[];
  readonly lastActed: number;
}

export interface Share {
  readonly holds: readonly Hold[];
  /** Actions of this round that are neither used nor held. */
  readonly free: number;
}

export const GM = "gm";

/** Who decides for a creature: a player's seat, or the GMs together. */
export function deciderOf(table: Table, creature: Creature): Id {
  return playerOf(table, creature)?.id ?? GM;
}

/** What the GM's creatures may still claim together: as many as the players hold, within their number and half the count. */
function gmHolds(creatures: readonly Creature[], playerCount: number, limit: number): Hold[] {
  const quota = Math.min(playerCount, creatures.filter(isAble).length, Math.floor(limit / 2));
  const used = creatures.reduce((total, creature) => total + creature.actionsThisRound, 0);
  const holders = creatures.filter(mayStillAct);
  if (holders.length === 0) return [];
  const longestWaits = holders.map((creature) => creature.lastActed).sort((a, b) => a - b);
  const left = Math.max(0, quota - used);
  return Array.from({ length: left }, (_, index) => ({ holders, lastActed: longestWaits[index] ?? Infinity }));
}

/** Keeps actions back, so that a quick click or a short ping cannot shut anyone out of a round. */
export function shareOf(table: Table, scene: Scene, away: ReadonlySet<Id>): Share {
  if (!scene.fight) return { holds: [], free: Infinity };
  const limit = actionLimit(table, scene);
  const left = Math.max(0, limit - scene.fight.actions);
  if (!table.settings.fairShare) return { holds: [], free: left };

  const players: Creature[] = [];
  const gms: Creature[] = [];
  for (const creature of creaturesIn(table, scene)) {
    const decider = deciderOf(table, creature);
    if (decider === GM) gms.push(creature);
    else if (isAble(creature) && !away.has(decider)) players.push(creature);
  }
  const playerHolds = players
    .filter((creature) => mayStillAct(creature) && creature.actionsThisRound === 0)
    .map((creature) => ({ holders: [creature], lastActed: creature.lastActed }));
  const holds = [...playerHolds, ...gmHolds(gms, players.length, limit)]
    .sort((a, b) => a.lastActed - b.lastActed)
    .slice(0, left);
  return { holds, free: left - holds.length };
}

/** Whether a player's creature is sure to be held back. It needs only the round's counts, which every audience is sent. */
export function hasHadItsShare(table: Table, creature: Creature, free: number): boolean {
  return free <= 0 && creature.actionsThisRound > 0 && deciderOf(table, creature) !== GM;
}

export function mayTakeAction({ holds, free }: Share, creature: Creature): boolean {
  return free > 0 || holds.some(({ holders }) => holders.includes(creature));
}

export function mayInterruptOnTheCount(table: Table, scene: Scene, away: ReadonlySet<Id>, creature: Creature): boolean {
  const share = shareOf(table, scene, away);
  return share.holds.length === 0 || mayTakeAction(share, creature);
}
