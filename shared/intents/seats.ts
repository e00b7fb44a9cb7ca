import { isSolo, leaveToAutopilot, takeFromAutopilot } from "../autopilot/piloting.ts";
import { has } from "../creature/conditions.ts";
import { creatureNamed, type Game, proclaim, tell } from "../engine/game.ts";
import { withdraw } from "../engine/queue.ts";
import { refuse } from "../engine/refusal.ts";
import { type Id, lookUp, without } from "../model/basics.ts";
import { type Creature, PARTY } from "../model/creature.ts";
import { LIMITS } from "../model/limits.ts";
import { handoverPhrase } from "../model/log.ts";
import { everyoneAt, playerOf, type Seat, sceneOf, type Table } from "../model/table.ts";
import type { Fields } from "../protocol/commands.ts";
import { knownCreature } from "../view/ground.ts";

export function seatNamed(table: Table, id: Id): Seat {
  return lookUp(table.seats, id) ?? refuse("That person is no longer at the table.");
}

export function putSeat(table: Table, seat: Seat): void {
  table.seats = { ...table.seats, [seat.id]: seat };
}

/** Whispers go by name, so two people cannot share one. */
function isNameTaken(table: Table, name: string, except: Id): boolean {
  return Object.values(table.seats).some(
    (seat) => seat.id !== except && seat.name.toLowerCase() === name.toLowerCase(),
  );
}

function checkName(table: Table, name: string, seat: Id): void {
  if (isNameTaken(table, name, seat)) {
    refuse(
      `Someone here is already called ${name}. Pick another name, or if that is you, ask the GM for your seat's link.`,
    );
  }
}

function checkAnotherGm(table: Table, leaving: Seat): void {
  const others = Object.values(table.seats).filter((seat) => seat.role === "gm" && seat.id !== leaving.id);
  if (leaving.role === "gm" && others.length === 0) refuse("A table needs a GM. Make someone else one first.");
}

function release(table: Table, creature: Creature): void {
  for (const seat of Object.values(table.seats)) {
    if (!seat.creatures.includes(creature.id)) continue;
    putSeat(table, { ...seat, creatures: seat.creatures.filter((id) => id !== creature.id) });
  }
}

/** A player knows one side's secrets, so taking a creature of another side means leaving the old ones. */
export function handOver(game: Game, creature: Creature, seatId: Id): void {
  release(game.table, creature);
  const { leftIn, ...seat } = seatNamed(game.table, seatId);
  const kept = seat.side === creature.side ? seat.creatures : [];
  putSeat(game.table, { ...seat, side: creature.side, creatures: [...kept, creature.id] });
  tell(game, { kind: "gm", text: handoverPhrase(creature, seat.name) });
}

function handBack(game: Game, creature: Creature, to?: string): void {
  release(game.table, creature);
  tell(game, { kind: "gm", text: handoverPhrase(creature, to) });
}

export function addSeat(game: Game, { id, name, role }: Fields<"add-seat">): void {
  const { table } = game;
  if (Object.keys(table.seats).length >= LIMITS.seats) refuse(`This table is full: it seats ${LIMITS.seats}.`);
  checkName(table, name, id);
  putSeat(table, { id, name, role, side: PARTY, creatures: [] });
  proclaim(game, `${name} joins the table${role === "gm" ? " as a GM" : ""}.`);
}

export function rename(game: Game, { name }: Fields<"rename">, seat: Seat): void {
  checkName(game.table, name, seat.id);
  putSeat(game.table, { ...seat, name });
  if (name !== seat.name) proclaim(game, `${seat.name} is now called ${name}.`);
}

/**
 * Joining a side tells a player its secrets. So someone with no creature may change sides only if nobody plays the new
 * one, or if their own has no characters and so is nobody's rival.
 */
function mayJoin(table: Table, seat: Seat, side: string): boolean {
  if (seat.side === side) return true;
  if (seat.creatures.some((id) => lookUp(table.creatures, id))) return false;
  const isPlayed = Object.values(table.seats).some((other) => other.role === "player" && other.side === side);
  const isCharacter = (creature: Creature): boolean => creature.playable || playerOf(table, creature) !== undefined;
  return !isPlayed || !everyoneAt(table).some((creature) => creature.side === seat.side && isCharacter(creature));
}

/** Whether a player may take this creature. */
export function isFreeFor(table: Table, seat: Seat, creature: Creature): boolean {
  const isOnOffer = creature.playable && !has(creature, "dead") && !playerOf(table, creature);
  return seat.role === "player" && isOnOffer && mayJoin(table, seat, creature.side);
}

/** One is given back only in exchange for another, so that this is no way to change sides. */
export function claim(game: Game, { actor, instead }: Fields<"claim">, seat: Seat): void {
  if (seat.role === "gm") refuse("A GM already plays every creature.");
  const creature = knownCreature(game.table, seat, actor);
  if (!isFreeFor(game.table, seat, creature)) refuse(`${creature.name} is not free. Pick another, or ask the GM.`);
  handOver(game, creature, seat.id);
  takeFromAutopilot(creature);
  if (instead !== undefined) giveBack(game, seat, instead);
}

function giveBack(game: Game, seat: Seat, id: Id): void {
  if (!seat.creatures.includes(id)) refuse("You can give back only a character of yours.");
  const former = creatureNamed(game.table, id);
  const scene = sceneOf(game.table, former);
  if (scene.prompts.some(({ creature, answer }) => creature === id && answer === null))
    refuse(`Answer for ${former.name} first.`);
  withdraw(scene, id);
  const hasGm = !isSolo(game.table);
  if (!hasGm) leaveToAutopilot(former);
  handBack(game, former, hasGm ? undefined : "the autopilot");
}

export function assign(game: Game, { creature: id, seat }: Fields<"assign">): void {
  const creature = creatureNamed(game.table, id);
  if (seat !== null && seatNamed(game.table, seat).role === "player") {
    if (creature.hidden) refuse(`Reveal ${creature.name} before giving it to a player.`);
    handOver(game, creature, seat);
    takeFromAutopilot(creature);
    return;
  }
  handBack(game, creature);
}

export function setRole(game: Game, { seat: id, role }: Fields<"set-role">): void {
  const seat = seatNamed(game.table, id);
  if (seat.role === role) return;
  checkAnotherGm(game.table, seat);
  putSeat(game.table, { ...seat, role, side: PARTY, creatures: [] });
  proclaim(game, `${seat.name} is now a ${role === "gm" ? "GM" : "player"}.`);
}

export function removeSeat(game: Game, { seat: id }: Fields<"remove-seat">): void {
  const seat = seatNamed(game.table, id);
  checkAnotherGm(game.table, seat);
  game.table.seats = without(game.table.seats, [id]);
  proclaim(game, `${seat.name} was removed from the table.`);
}

export function setGallery(game: Game, { delay, chat, silenced }: Fields<"set-gallery">): void {
  const old = game.table.gallery;
  game.table.gallery = { delay: delay ?? old.delay, chat: chat ?? old.chat, silenced: silenced ?? old.silenced };
  if (delay !== undefined && delay !== old.delay)
    proclaim(game, delay > 0 ? `Spectators now watch ${delay} s behind.` : "Spectators now watch live.");
}
