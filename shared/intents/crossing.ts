import { freeSquareNear } from "../board/space.ts";
import { onMap } from "../board/squares.ts";
import { loseLongAction } from "../combat/bonds.ts";
import { refresh, setPassed } from "../combat/rounds.ts";
import { lift } from "../creature/conditions.ts";
import type { Game } from "../engine/game.ts";
import { confide, creatureNamed, tell } from "../engine/game.ts";
import { withdraw } from "../engine/queue.ts";
import { refuse } from "../engine/refusal.ts";
import type { Point } from "../model/basics.ts";
import { type Creature, PARTY } from "../model/creature.ts";
import { LIMITS } from "../model/limits.ts";
import { type Note, phrase, rollCall } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { activeScene, creaturesIn, everyoneAt, playerOf, sceneOf } from "../model/table.ts";
import { namesOf } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { type Audience, audienceOf, audiencesOf, goesWithGroup, isShownTo } from "../view/knowledge.ts";
import { witnessOf } from "../view/witness.ts";
import { finishBuildings } from "../world/building.ts";
import { delayCreature, skipTime } from "../world/timers.ts";
import { leaveFight } from "./fight.ts";

/** Who had noticed it, the traps that it stood in, its orders and its place in the queue all belonged to that scene. */
function leaveScene(origin: Scene, creature: Creature): void {
  creature.sneak &&= { ...creature.sneak, eluded: [], noticedBy: [] };
  if (origin.hazards.some(({ inside }) => inside.includes(creature.id)))
    origin.hazards = origin.hazards.map((each) => ({
      ...each,
      inside: each.inside.filter((id) => id !== creature.id),
    }));
  creature.pilot = { ...creature.pilot, directive: null, halted: false };
  setPassed(creature, false);
  Object.assign(creature, { actionsThisFight: 0, lastActed: 0 });
}

/** A creature crosses with its wounds, gear and conditions. What belonged to the place that it left stays there. */
function cross(game: Game, creature: Creature, at: Point): void {
  const { table, scene } = game;
  const origin = sceneOf(table, creature);
  if (origin.stack.length > 0) refuse(`An action is in progress in ${origin.name}. Let it finish first.`);
  if (origin !== scene && creaturesIn(table, scene).length >= LIMITS.creatures)
    refuse(`A map holds at most ${LIMITS.creatures} creatures.`);
  withdraw(origin, creature.id);
  loseLongAction(game, creature);
  lift(creature, "buried");
  delayCreature(creature, scene.clock - origin.clock);
  Object.assign(creature, {
    scene: scene.id,
    at,
    altitude: 0,
    fall: null,
    inFight: scene.fight !== null && !creature.hidden,
  });
  if (origin !== scene) leaveScene(origin, creature);
  if (origin.fight && !scene.fight) leaveFight(creature);
  if (!origin.fight || !scene.fight) refresh(creature);
  creature.at =
    freeSquareNear(table, creature) ??
    refuse(`There is no room there for ${creature.name}. Choose a more open square.`);
}

/** Gathers creatures that are already in the scene around a square. That is no crossing, and the log has no line for it. */
export function regroup(game: Game, creatures: readonly Creature[], at: Point): void {
  for (const creature of creatures) cross(game, creature, at);
}

/** To those who see it go. A player's own side reads where it arrives instead. */
function tellOfLeaving(game: Game, creature: Creature): void {
  const { table } = game;
  const own = playerOf(table, creature) && `side:${creature.side}`;
  const toldTo = audiencesOf(table).filter(
    (audience) => audience !== "gm" && audience !== own && witnessOf(table, audience).sees(creature),
  );
  tell(game, { kind: "gm", text: phrase`${creature} leaves.`, toldTo });
}

/** The scene's name heads the log of those who come. Those already here are not told, since whoever comes may be unseen. */
function tellOfScene(game: Game, travellers: readonly Creature[], followers: readonly Audience[]): void {
  const heading = { kind: "round", text: [game.scene.name] } as const;
  const newcomers = travellers.flatMap((creature) => playerOf(game.table, creature) ?? []);
  const others = newcomers.filter((seat) => !followers.includes(audienceOf(seat)));
  tell(game, { ...heading, only: [...new Set(others.map(({ id }) => id))] });
  if (followers.length > 0) tell(game, { ...heading, toldTo: followers });
}

function timelineReached({ timeline }: Scene): string {
  return timeline ? ` in the timeline ${timeline}` : " in the original timeline";
}

/** The party has one line. A rival may see only some of them, and reads of each by itself. */
function tellOfArrivals(
  game: Game,
  travellers: readonly Creature[],
  whereTo: (group: readonly Creature[]) => string,
): void {
  const arrival = (group: readonly Creature[]): Note => ({
    kind: "gm",
    text: [...rollCall(group), ` ${group.length > 1 ? "arrive" : "arrives"}${whereTo(group)}.`],
  });
  const inTheOpen = travellers.filter(({ side, hidden }) => side === PARTY && !hidden);
  const party = inTheOpen.length > 1 ? inTheOpen : [];
  const rivals = audiencesOf(game.table).filter((audience) => audience !== "gm" && !goesWithGroup(audience));
  if (party.length > 0) tell(game, { ...arrival(party), keptFrom: rivals });
  for (const creature of travellers)
    tell(game, { ...arrival([creature]), ...(party.includes(creature) && { toldTo: rivals }) });
}

/** All who may come with the group: everyone but rivals who are in the scene already. */
function followersOfGroup({ table, scene }: Game): Audience[] {
  return audiencesOf(table).filter((audience) => goesWithGroup(audience) || !isShownTo(table, audience, scene.id));
}

function leavesPlayersBehind({ table, scene }: Game): boolean {
  const isElsewhere = (each: Creature): boolean =>
    each.scene !== scene.id && sceneOf(table, each).timeline === scene.timeline;
  return everyoneAt(table).some((each) => each.side === PARTY && playerOf(table, each) && isElsewhere(each));
}

/** Players bring their hour with them, unless they come from another timeline. */
function catchUp({ table, scene }: Game, origins: readonly Scene[]): void {
  const hours = origins.filter(({ timeline }) => timeline === scene.timeline).map(({ clock }) => clock);
  skipTime(scene, creaturesIn(table, scene), Math.max(...hours) - scene.clock);
}

/** Brings creatures to the scene that the GM is looking at. With `group`, spectators and everyone without a creature come too. */
export function bring(game: Game, { creatures, at, group }: Fields<"bring">): void {
  const { table, scene } = game;
  const travellers = [...new Set(creatures)].map((id) => creatureNamed(table, id));
  if (travellers.length === 0 && !group) refuse("Choose who comes.");
  if (travellers.length > 0 && !(at && onMap(scene, at))) refuse("Choose a square on the map for them to arrive at.");
  const origins = travellers.filter((creature) => playerOf(table, creature)).map((each) => sceneOf(table, each));
  catchUp(game, group ? [...origins, activeScene(table)] : origins);
  const groupMoves = group && table.activeScene !== scene.id;
  const followers = groupMoves ? followersOfGroup(game) : [];
  if (group) table.activeScene = scene.id;
  // The first line names the step for Undo.
  const who = group ? "the group" : namesOf(travellers);
  confide(game, `The GM brings ${who} to ${scene.name}.`);
  for (const creature of travellers) if (!groupMoves && creature.scene !== scene.id) tellOfLeaving(game, creature);
  tellOfScene(game, travellers, followers);
  const fromOtherTimes = travellers.filter((creature) => sceneOf(table, creature).timeline !== scene.timeline);
  if (at) regroup(game, travellers, at);
  tellOfArrivals(game, travellers, (arriving) => {
    // Those of their side who stay behind read this too, and have no heading to say where.
    if (!group || leavesPlayersBehind(game)) return ` in ${scene.name}`;
    return arriving.some((creature) => fromOtherTimes.includes(creature)) ? timelineReached(scene) : "";
  });
  finishBuildings(game, scene);
}
