import { knownToCreature } from "../autopilot/knowledge.ts";
import { sidesStanding, winnerIn } from "../autopilot/outcome.ts";
import { isPiloted } from "../autopilot/piloting.ts";
import { noteIfIdle } from "../autopilot/rousing.ts";
import { onMap } from "../board/squares.ts";
import type { Game } from "../engine/game.ts";
import { announce, confide, creatureNamed } from "../engine/game.ts";
import { declare, withdraw } from "../engine/queue.ts";
import { refuse } from "../engine/refusal.ts";
import { type Id, lookUp } from "../model/basics.ts";
import type { Creature, Directive } from "../model/creature.ts";
import type { Seat } from "../model/table.ts";
import { creaturesIn, sceneOf } from "../model/table.ts";
import { titled } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { audiencesOf } from "../view/knowledge.ts";
import { isUnseenBy } from "../view/witness.ts";
import { endFight } from "./fight.ts";
import { answer, PAUSED, pass } from "./play.ts";

/** Passes and answers go through a person's own handlers, which want to know who is asking. */
const AUTOPILOT: Seat = { id: "autopilot", name: "Autopilot", role: "gm", side: "", creatures: [] };

function checkDirective(game: Game, directive: Directive | null | undefined, creatures: readonly Creature[]): void {
  if (!directive) return;
  if (!game.scene.fight) refuse("The autopilot takes orders only in a fight.");
  if (directive.kind === "move" && !onMap(game.scene, directive.to)) refuse("That square is off the map.");
  if (directive.kind !== "attack") return;
  const target = creatureNamed(game.table, directive.target);
  if (target.hidden) refuse(`${target.name} is hidden. Reveal it first.`);
  if (!target.inFight) refuse(`${target.name} is not in the fight.`);
  const ally = creatures.find(({ side }) => side === target.side);
  if (ally) refuse(`${ally.name} will not attack its own side.`);
  if (!creatures.some((each) => lookUp(knownToCreature(game.table, each).creatures, target.id)))
    confide(game, `They cannot see ${target.name}, so the order waits until they can. "Move to…" sends them to look.`);
}

export function setAutopilot(game: Game, { creatures, mode, style, directive }: Fields<"set-autopilot">): void {
  const chosen = creatures.map((id) => creatureNamed(game.table, id));
  checkDirective(game, directive, chosen);
  for (const creature of chosen) {
    const was = creature.pilot;
    if (isPiloted(game.table, creature, game.away)) withdraw(sceneOf(game.table, creature), creature.id);
    creature.pilot = {
      ...was,
      // An order needs somebody to carry it out.
      mode: mode ?? (directive && was.mode === "off" ? "acts" : was.mode),
      style: style === undefined ? was.style : style,
      directive: directive === undefined ? (mode === "off" ? null : was.directive) : directive,
      halted: was.halted && !mode && !directive,
    };
  }
}

export function resumeAutopilot({ table, scene }: Game): void {
  for (const creature of creaturesIn(table, scene)) creature.pilot = { ...creature.pilot, halted: false };
}

function passByAutopilot(game: Game, actors: readonly Id[]): void {
  pass(game, { actors }, AUTOPILOT);
  for (const id of actors) noteIfIdle(game.table, creatureNamed(game.table, id));
}

export function playByAutopilot(game: Game, { intent }: Fields<"autopilot">): void {
  if (game.table.paused) refuse(PAUSED);
  if (intent.type === "answer") answer(game, intent, AUTOPILOT);
  else if (intent.type === "pass") passByAutopilot(game, intent.actors);
  // Not as a GM: the order is planned on what its side knows, so that its path gives no secret away.
  else declare(game, game.scene, { actor: intent.actor, order: intent.order, byGm: false, byPilot: true });
}

/** A side's name may be as much of a secret as its creatures are. */
function isSeenByAll({ table, scene }: Game, side: string): boolean {
  const members = creaturesIn(table, scene).filter((creature) => creature.side === side);
  return audiencesOf(table).every((audience) => members.some((member) => !isUnseenBy(table, audience, member)));
}

export function endDecidedFight(game: Game): void {
  const winner = winnerIn(game.table, game.scene);
  const isStalemate = sidesStanding(game.table, game.scene).length > 1;
  const draw = isStalemate ? "No side can get the better of another." : "Nobody is left standing.";
  const name = winner !== undefined && isSeenByAll(game, winner) ? `: ${titled(winner)}` : "";
  announce(game, winner === undefined ? draw : `Only one side is left standing${name}.`);
  if (winner !== undefined && !name) confide(game, `That side is ${titled(winner)}.`);
  endFight(game);
  game.undoable = true;
}
