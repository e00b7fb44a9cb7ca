import { isAble } from "../creature/conditions.ts";
import type { Id } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import type { Scene } from "../model/scene.ts";
import { creaturesIn, type Table } from "../model/table.ts";
import { deciderOf, shareOf } from "./fair-share.ts";
import { mayStillAct } from "./rounds.ts";

export interface Wait {
  /** The timer keeps running for as long as this stays the same. */
  readonly key: string;
  readonly creatures: readonly Creature[];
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

  const able = creaturesIn(table, scene).filter(isAble);
  const unfinished = able.filter(mayStillAct);
  const deciders = (creatures: Creature[]): Id[] => [...new Set(creatures.map((each) => deciderOf(table, each)))];
  const playsAlone = deciders(able).length < 2;
  const stillDeciding = deciders(unfinished).filter((decider) => !away.has(decider));
  if (playsAlone || stillDeciding.length > 1 || unfinished.length === 0) return undefined;
  // The last one deciding gets a fresh timer for each action.
  return { key: `last:${fight.round}:${fight.actions}`, creatures: unfinished };
}
