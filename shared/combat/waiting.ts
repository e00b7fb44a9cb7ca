import { conditionOf, incapacity, isAble } from "../creature/conditions.ts";
import type { Id } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn, type Table } from "../model/table.ts";
import { deciderOf, GM, shareOf } from "./fair-share.ts";
import { mayStillAct } from "./rounds.ts";

export interface Wait {
  /** The timer keeps running for as long as this stays the same. */
  readonly key: string;
  readonly creatures: readonly Creature[];
}

function haveSeveralDeciders(table: Table, creatures: readonly Creature[], uncounted: ReadonlySet<Id>): boolean {
  let first: Id | undefined;
  for (const creature of creatures) {
    const decider = deciderOf(table, creature);
    if (decider === first || uncounted.has(decider)) continue;
    if (first !== undefined) return true;
    first = decider;
  }
  return false;
}

/** Whether rounds alone will let it act again. */
function comesRound(creature: Creature): boolean {
  const cause = creature.inFight && incapacity(creature);
  return cause ? conditionOf(creature, cause)?.rounds !== undefined : false;
}

/** The GMs decide together, and so are away only when every one of them is. */
function absentDeciders({ seats }: Table, away: ReadonlySet<Id>): ReadonlySet<Id> {
  if (away.size === 0) return away;
  const gms = Object.values(seats).filter(({ role }) => role === "gm");
  return gms.length > 0 && gms.every(({ id }) => away.has(id)) ? new Set([...away, GM]) : away;
}

/** Who the round is held up for. When the wait timer ends, they have passed. */
export function waitOf(table: Table, scene: Scene, away: ReadonlySet<Id>): Wait | undefined {
  const { fight } = scene;
  if (!fight) return undefined;

  if (scene.queue.length > 0) {
    const { holds, free } = shareOf(table, scene, away);
    const holders = new Set(holds.flatMap((hold) => hold.holders));
    if (free === 0 && holders.size > 0) return { key: `held:${fight.round}`, creatures: [...holders] };
  }

  const absent = absentDeciders(table, away);
  const able = creaturesIn(table, scene).filter(isAble);
  const unfinished = able.filter(mayStillAct);
  if (unfinished.length === 0 || haveSeveralDeciders(table, unfinished, absent)) return undefined;
  // Someone who is here must be kept waiting. Otherwise round would follow round with nobody playing.
  const isHere = (creature: Creature): boolean => !absent.has(deciderOf(table, creature));
  // One whose stun ends with the round cannot even pass, and is kept waiting all the more.
  const inPlay = [...able, ...creaturesIn(table, scene).filter(comesRound)];
  const keepsAnyone = unfinished.some(isHere) ? haveSeveralDeciders(table, inPlay, absent) : inPlay.some(isHere);
  if (!keepsAnyone) return undefined;
  // The last one deciding gets a fresh timer for each action.
  return { key: `last:${fight.round}:${fight.actions}`, creatures: unfinished };
}

/** Whether the GM is waited for, and no player who is here. Each edit of the GM's then starts the timer again. */
export function waitsForGmAlone(table: Table, scene: Scene, away: ReadonlySet<Id>): boolean {
  const deciders = waitOf(table, scene, away)?.creatures.map((creature) => deciderOf(table, creature)) ?? [];
  return deciders.includes(GM) && deciders.every((decider) => decider === GM || away.has(decider));
}
