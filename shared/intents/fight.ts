import { backOffToFreeSquare, isOnPath } from "../actions/movement/move-frame.ts";
import { turnAttention } from "../combat/bonds.ts";
import { endRound, refresh } from "../combat/rounds.ts";
import { lift } from "../creature/conditions.ts";
import { announce, creatureNamed, type Game, proclaim, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { settleByDefault } from "../engine/stack.ts";
import { fireDueHazards } from "../environment/hazards.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { FIGHT_OVER, phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { ROUND_SECONDS } from "../model/surroundings.ts";
import { creaturesIn } from "../model/table.ts";
import type { Fields } from "../protocol/commands.ts";

const NO_FIGHT = "No fight is running.";

function resetForFight(creature: Creature, inFight: boolean): void {
  refresh(creature);
  creature.inFight = inFight;
  creature.actionsThisFight = 0;
  creature.lastActed = 0;
  creature.pilot = { ...creature.pilot, directive: null };
}

/** Ends what lasts only as long as a fight does. */
export function leaveFight(creature: Creature): void {
  lift(creature, "enraged");
  creature.pilot = { ...creature.pilot, directive: null, halted: false };
  creature.items = creature.items.map((item) => ({ ...item, depleted: false }));
}

/** Drops whatever is in progress, leaving nobody inside an ally's square. */
function abandonActions(game: Game, scene: Scene): void {
  for (const frame of scene.stack) {
    const mover = lookUp(game.table.creatures, frame.actor);
    if (frame.kind === "move" && mover && isOnPath(mover, frame)) backOffToFreeSquare(game, mover, frame);
  }
  for (const creature of creaturesIn(game.table, scene))
    if (scene.stack.some(({ kind, actor }) => kind === "action" && actor === creature.id))
      tell(game, { kind: "result", text: phrase`${creature}'s action is cut short.` });
  scene.stack = [];
  scene.prompts = [];
  scene.queue = [];
}

export function startFight(game: Game, { creatures }: Fields<"start-fight">): void {
  const { scene } = game;
  if (scene.fight) refuse("A fight is already running.");
  const fighters = creatures.map((id) => creatureNamed(game.table, id));
  if (fighters.length === 0) refuse("Choose who is in the fight.");
  abandonActions(game, scene);
  for (const creature of creaturesIn(game.table, scene)) resetForFight(creature, fighters.includes(creature));
  scene.rest = null;
  scene.fight = { round: 1, actions: 0, totalActions: 0 };
  announce(game, "A fight begins.");
  tell(game, { kind: "round", text: ["Round 1"] });
  fireDueHazards(game, scene);
}

export function endFight(game: Game): void {
  const { scene } = game;
  if (!scene.fight) refuse(NO_FIGHT);
  tell(game, { kind: "round", text: [FIGHT_OVER] });
  abandonActions(game, scene);
  scene.fight = null;
  for (const creature of creaturesIn(game.table, scene)) turnAttention(game, creature);
  endRound(game, scene);
  for (const creature of creaturesIn(game.table, scene)) {
    resetForFight(creature, false);
    leaveFight(creature);
  }
  for (const [id, loot] of Object.entries(scene.loot))
    if (loot.item.depleted) scene.loot = { ...scene.loot, [id]: { ...loot, item: { ...loot.item, depleted: false } } };
}

export function endRoundNow(game: Game): void {
  const { scene } = game;
  const round = scene.fight?.round;
  announce(game, round ? "The GM ends the round." : `${ROUND_SECONDS} seconds pass.`);
  settleByDefault(game, scene);
  // Finishing the action in progress may already have ended it.
  if (scene.fight?.round === round) endRound(game, scene);
}

export function setRound(game: Game, { round, actions }: Fields<"set-round">): void {
  const { scene } = game;
  if (!scene.fight) refuse(NO_FIGHT);
  scene.fight = { round, actions, totalActions: scene.fight.totalActions };
  announce(game, `The GM sets the round to ${round}, and its actions used to ${actions}.`);
}

export function pause(game: Game, { paused }: Fields<"pause">): void {
  if (game.table.paused === paused) return;
  game.table.paused = paused;
  proclaim(game, paused ? "The GM pauses the table." : "Play resumes.");
}
