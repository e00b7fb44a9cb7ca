import { beginAction } from "../actions/action-frame.ts";
import { actionNamed } from "../actions/catalogue.ts";
import { planDeclaration } from "../actions/plan.ts";
import { isPiloted } from "../autopilot/piloting.ts";
import { mayTakeAction, shareOf } from "../combat/fair-share.ts";
import { setPassed } from "../combat/rounds.ts";
import { type Id, lookUp } from "../model/basics.ts";
import type { Declaration } from "../model/flow.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { playerOf, type Table } from "../model/table.ts";
import { creatureNamed, type Game, tell } from "./game.ts";
import { attempt } from "./refusal.ts";

/** The waiting declaration that may start now: fewest actions in this fight first, then by arrival. */
export function nextInQueue(table: Table, scene: Scene, away: ReadonlySet<Id>): Declaration | undefined {
  if (table.paused || scene.stack.length > 0 || scene.queue.length === 0) return undefined;
  const share = shareOf(table, scene, away);
  const actionsOf = ({ actor }: Declaration): number => lookUp(table.creatures, actor)?.actionsThisFight ?? 0;
  const ready = scene.queue.filter(({ actor, order }) => {
    const creature = lookUp(table.creatures, actor);
    return !creature || actionNamed(order.action).uncounted || mayTakeAction(share, creature);
  });
  return ready.sort((a, b) => actionsOf(a) - actionsOf(b))[0];
}

export function waitingOf(scene: Scene, actor: Id | undefined): Declaration | undefined {
  return scene.queue.find((declaration) => declaration.actor === actor);
}

export function withdraw(scene: Scene, actor: Id): void {
  scene.queue = scene.queue.filter((declaration) => declaration.actor !== actor);
}

/** Starts at once if it can, and otherwise waits, replacing what that creature had waiting. */
export function declare(game: Game, scene: Scene, declaration: Declaration): void {
  const plan = planDeclaration(game.table, declaration);
  withdraw(scene, declaration.actor);
  scene.queue = [...scene.queue, declaration];
  // Otherwise the round could end over it, for want of anyone left to act.
  setPassed(creatureNamed(game.table, declaration.actor), false);
  if (nextInQueue(game.table, scene, game.away) !== declaration) return;
  withdraw(scene, declaration.actor);
  beginAction(game, scene, declaration, plan);
}

/** A waiting declaration is checked again when it starts. If it fails now it costs nothing, and its owner is told. */
export function startNext(game: Game, scene: Scene): void {
  const declaration = nextInQueue(game.table, scene, game.away);
  if (!declaration) return;
  withdraw(scene, declaration.actor);
  const actor = lookUp(game.table.creatures, declaration.actor);
  // Its player has come back meanwhile, and chooses for themselves.
  if (declaration.byPilot && actor && !isPiloted(game.table, actor, game.away)) return;
  const plan = attempt(() => planDeclaration(game.table, declaration));
  if (plan.ok) {
    beginAction(game, scene, declaration, plan.value);
  } else if (actor) {
    // The reason for a GM's order may name a hidden creature.
    const owner = declaration.byGm ? undefined : playerOf(game.table, actor);
    const text = phrase`${actor}'s waiting ${actionNamed(declaration.order.action).name} is dropped. ${plan.reason}`;
    tell(game, { kind: "whisper", text, only: owner ? [owner.id] : [] });
  }
}
