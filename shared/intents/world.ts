import { askGm, checkGmCanAnswer } from "../actions/support/inbox.ts";
import type { Game } from "../engine/game.ts";
import { confide, proclaim, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { settleByDefault } from "../engine/stack.ts";
import type { Id } from "../model/basics.ts";
import { lookUp, without } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { findNamed } from "../model/library.ts";
import { phrase } from "../model/log.ts";
import { HOUR } from "../model/surroundings.ts";
import type { Seat } from "../model/table.ts";
import { activeScene, everyoneAt, homeScene, placesOf, sceneOf } from "../model/table.ts";
import { counted, namesOf, signed, spanOfTime } from "../model/words.ts";
import type { Tie } from "../model/world.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import type { Fields } from "../protocol/commands.ts";
import { WORLD_LIMITS } from "../protocol/world.ts";
import { balanceWith, tiesIn } from "../world/contacts.ts";
import { jumpForward } from "../world/time-travel.ts";
import { playedBy } from "./play.ts";
import { selection } from "./rulings.ts";

const FAVOUR_GUIDANCE = "Asking spent the favour. If you say no, you can give it back under The world.";
const NO_SUCH_TIE = "There is no such place or contact.";

function tieNamed({ table, scene }: Game, id: Id): Tie {
  return lookUp(tiesIn(table.world, scene.timeline), id) ?? refuse(NO_SUCH_TIE);
}

function keepTie({ table }: Game, id: Id, tie: Tie): void {
  table.world = { ...table.world, ties: { ...table.world.ties, [id]: tie } };
}

/** The players who are in the timeline of the scene at hand. No others may hear of its ties. */
function playersInTimeline({ table, scene }: Game): Seat[] {
  const isInIt = (id: Id): boolean => lookUp(table.scenes, id)?.timeline === scene.timeline;
  return Object.values(table.seats).filter(
    (seat) => seat.role === "player" && [homeScene(table, seat).id, ...placesOf(table, seat)].some(isInIt),
  );
}

function introduceTie(game: Game, { kind, name }: Pick<Tie, "kind" | "name">): void {
  const { table, scene } = game;
  const present = playersInTimeline(game);
  const isAbsent = (seat: Seat): boolean => seat.role === "player" && !present.includes(seat);
  const isForAll = activeScene(table).timeline === scene.timeline && !Object.values(table.seats).some(isAbsent);
  const text = `You know of a ${kind}: ${name}.`;
  if (isForAll) proclaim(game, text);
  else tell(game, { kind: "gm", text: [text], scene: null, only: present.map(({ id }) => id) });
}

export function putTie(game: Game, { id, ...fields }: Fields<"put-tie">): void {
  const { timeline } = game.scene;
  const old = id === undefined ? undefined : tieNamed(game, id);
  if (!old && Object.keys(tiesIn(game.table.world, timeline)).length >= WORLD_LIMITS.ties)
    refuse(`A timeline holds at most ${WORLD_LIMITS.ties} places and contacts.`);
  keepTie(game, id ?? game.dice.newId(), { ...fields, timeline, reckonings: old?.reckonings ?? [] });
  if (fields.revealed && !old?.revealed) introduceTie(game, fields);
  else confide(game, `The GM writes up ${fields.name}.`);
}

export function removeTie(game: Game, { id }: Fields<"remove-tie">): void {
  const { table } = game;
  confide(game, `The GM strikes out ${tieNamed(game, id).name}.`);
  table.world = { ...table.world, ties: without(table.world.ties, [id]) };
}

function addReckoning(game: Game, id: Id, creature: Creature, change: number, reason: string): void {
  const tie = tieNamed(game, id);
  const { name: who, side } = creature;
  if (tie.reckonings.length >= WORLD_LIMITS.reckonings)
    refuse(`${tie.name} already has ${WORLD_LIMITS.reckonings} entries.`);
  if (tie.kind === "contact" && balanceWith(tie, side) + change < 0)
    refuse(`${tie.name} owes ${counted(balanceWith(tie, side), "favour")}.`);
  keepTie(game, id, { ...tie, reckonings: [...tie.reckonings, { who, side, change, reason }] });
  const what =
    tie.kind === "contact"
      ? `${change > 0 ? "earns" : "spends"} ${counted(Math.abs(change), "favour")}`
      : `has ${signed(change)} standing`;
  const readers = playersInTimeline(game).flatMap((seat) => (tie.revealed && seat.side === side ? seat.id : []));
  tell(game, { kind: "gm", text: phrase`${creature} ${what} with ${tie.name}: ${reason}`, only: readers });
}

export function reckon(game: Game, { tie, creatures, change, reason }: Fields<"reckon">): void {
  if (change === 0) refuse("Give a gain or a loss.");
  const all = selection(game, creatures);
  if (all.some(({ hidden }) => hidden)) refuse("A hidden creature has no reputation. Reveal it first.");
  for (const creature of all) addReckoning(game, tie, creature, change, reason);
}

export function callFavour(game: Game, { actor, tie: id, reason }: Fields<"call-favour">, seat: Seat): void {
  const { table } = game;
  const caller = playedBy(table, seat, actor);
  game.scene = sceneOf(table, caller);
  const tie = tieNamed(game, id);
  if (tie.kind !== "contact" || !tie.revealed) refuse(NO_SUCH_TIE);
  checkGmCanAnswer(table);
  addReckoning(game, id, caller, -1, reason);
  askGm(game, caller, `a favour of ${tie.name}`, { text: reason, guidance: FAVOUR_GUIDANCE });
  game.undoable = true;
}

export function putPlane(game: Game, { name, about, traits }: Fields<"put-plane">): void {
  const { table } = game;
  const { planes } = table.world;
  if (name === MATERIAL_PLANE) refuse("The Material is the map itself. Paint that instead.");
  const plane = { name, about, traits };
  const all = findNamed(planes, name) ? planes.map((old) => (old.name === name ? plane : old)) : [...planes, plane];
  if (all.length > Math.max(planes.length, WORLD_LIMITS.planes))
    refuse(`A table has at most ${WORLD_LIMITS.planes} other planes.`);
  table.world = { ...table.world, planes: all };
  confide(game, `The GM describes the ${name} plane.`);
}

export function removePlane(game: Game, { name }: Fields<"remove-plane">): void {
  const { table } = game;
  const plane = findNamed(table.world.planes, name) ?? refuse(`There is no plane called ${name}.`);
  const dweller = [...everyoneAt(table), ...Object.values(table.scenes).flatMap(({ zones }) => zones)].find(
    (each) => each.plane === plane.name,
  );
  if (dweller) refuse(`${dweller.name} is on that plane.`);
  table.world = { ...table.world, planes: table.world.planes.filter((other) => other !== plane) };
  confide(game, `The GM removes the ${plane.name} plane.`);
}

export function jumpAhead(game: Game, { creatures, hours, from }: Fields<"jump-forward">): void {
  const { scene } = game;
  // Two GMs may both press it.
  if (from !== undefined && from !== scene.clock)
    refuse("The clock has just moved. Look at it, and jump again if need be.");
  const travellers = selection(game, creatures);
  if (scene.fight) refuse("End the fight first.");
  if (travellers.some((creature) => creature.scene !== scene.id)) refuse("They must all be in this scene.");
  settleByDefault(game, scene);
  // The first line names the step for Undo.
  confide(game, `The GM sends ${namesOf(travellers)} ${spanOfTime(hours * HOUR)} ahead.`);
  for (const traveller of travellers) tell(game, { kind: "action", text: phrase`${traveller} steps out of time.` });
  tell(game, { kind: "round", text: [`${spanOfTime(hours * HOUR)} later`] });
  jumpForward(game, travellers, hours * HOUR);
}
