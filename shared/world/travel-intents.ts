import { squareOf } from "../board/space.ts";
import { onMap } from "../board/squares.ts";
import { nodeDesigns } from "../content/systems/deposits.ts";
import { needsTending } from "../creature/conditions.ts";
import type { Game } from "../engine/game.ts";
import { announce, confide } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { settleByDefault } from "../engine/stack.ts";
import { airTrouble } from "../environment/air.ts";
import { advanceSafely } from "../environment/clock.ts";
import { checkRoomForScene } from "../intents/pictures.ts";
import { lookUp, type Point } from "../model/basics.ts";
import type { CelestialBody, Site } from "../model/cosmos.ts";
import { COSMOS_LIMITS } from "../model/cosmos.ts";
import type { Creature } from "../model/creature.ts";
import { findNamed } from "../model/library.ts";
import { LIMITS } from "../model/limits.ts";
import { isMention } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { HOUR } from "../model/surroundings.ts";
import { creaturesIn, type Table } from "../model/table.ts";
import { namesOf, titled } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { Chance } from "./chance.ts";
import { spanText } from "./measures.ts";
import { generateSite, localeOf, sitesOn } from "./sites/generate-site.ts";
import { bodyHere, showBodies, systemHere } from "./system-intents.ts";
import { whenOf } from "./timers.ts";
import { bringParty, checkFreeToLeave, middleOfDeck, moveDeck, travellersTo, voyageSeconds } from "./voyages.ts";

// Voyages and landings.

export const SITE_NAMES: Readonly<Record<Site, string>> = {
  wilderness: "Wilderness",
  settlement: "Settlement",
  station: "Station interior",
  space: "Open space",
};

/** The system that the ship is in, whose scene is its deck. Before its first voyage, it is taken to be in this one. */
function berthOf(table: Table, scene: Scene): Scene {
  return (
    Object.values(table.scenes).find(({ system, timeline }) => system?.party && timeline === scene.timeline) ?? scene
  );
}

/** The party boards first, so that the time passes in the ship's air and not on the map that they left. */
function flyTo(game: Game, body: CelestialBody): void {
  const { table, scene } = game;
  const system = systemHere(game);
  const seconds = voyageSeconds(system, body);
  checkFreeToLeave(table, scene);
  if (seconds > COSMOS_LIMITS.voyageDays * 24 * HOUR)
    refuse(`That would take ${spanText(seconds)}. A voyage lasts at most ${COSMOS_LIMITS.voyageDays} days.`);
  const berth = berthOf(table, scene);
  checkFreeToLeave(table, berth);
  const travellers = travellersTo(table, scene, berth);
  const patient = seconds > 0 && travellers.find(needsTending);
  if (patient) refuse(`${patient.name} would not survive the voyage untended. See to them first.`);
  settleByDefault(game, scene);
  const ashore = travellers.filter((creature) => creature.scene !== scene.id);
  if (table.activeScene !== scene.id || ashore.length > 0) bringParty(game, scene, middleOfDeck(scene), ashore);
  if (berth !== scene) moveDeck(game, berth, scene);
  const verb = system.party ? "flies" : "jumps";
  announce(
    game,
    system.party === body.id
      ? `The party is aboard, at ${body.name}.`
      : `The party ${verb} to ${body.name}: ${spanText(seconds)}.`,
  );
  for (const other of Object.values(table.scenes)) {
    if (other.system?.party && other.timeline === scene.timeline) other.system = { ...other.system, party: null };
  }
  scene.system = { ...system, party: body.id, charted: true };
  showBodies(game, [body], true);
  const sidesAboard = creaturesIn(table, scene).map(({ side }) => side);
  advanceSafely(game, seconds, "the voyage", sidesAboard);
}

export function voyage(game: Game, { body: id }: Fields<"voyage">): void {
  const body = bodyHere(game, id);
  // The first line names the step for Undo, and that would otherwise be the boarding.
  const { table, scene } = game;
  if (table.activeScene !== scene.id || berthOf(table, scene) !== scene)
    confide(game, `The GM takes the party by ship to ${body.name}.`);
  flyTo(game, body);
}

function approach(game: Game, body: CelestialBody, site: string): void {
  checkFreeToLeave(game.table, game.scene);
  confide(game, `The GM lands the party at ${site}.`);
  if (systemHere(game).party !== body.id) flyTo(game, body);
}

/** Nobody reads the lines of a scene that they have left, so what happened on the way is told where the party lands. */
function disembark(game: Game, orbit: Scene, site: Scene, at: Point): void {
  const travellers = travellersTo(game.table, orbit);
  // Before the voyage is announced they arrive on deck, which would read as arriving twice.
  const departure = game.notes.findIndex(({ where }) => where === "everywhere");
  for (const [index, note] of game.notes.entries()) {
    if (index < departure && note.kind === "gm") continue;
    const subject = note.text.find(isMention)?.[0];
    const concernsParty = note.where === "everywhere" || travellers.some(({ id }) => id === subject);
    if (note.scene === orbit.id && concernsParty) game.notes[index] = { ...note, carriedTo: site.id };
  }
  bringParty(game, site, at, travellers);
}

function siteName(game: Game, body: CelestialBody, what: string): string {
  const taken = Object.values(game.table.scenes);
  for (let count = 1; ; count++) {
    const ending = `: ${what.toLowerCase()}${count > 1 ? ` ${count}` : ""}`;
    const name = body.name.slice(0, LIMITS.name - ending.length) + ending;
    if (!findNamed(taken, name)) return name;
  }
}

export function land(game: Game, { body: id, site, biome, bring: withParty }: Fields<"land">): void {
  const { table, scene: orbit } = game;
  const body = bodyHere(game, id);
  if (!sitesOn(body).includes(site)) refuse(`${body.name} has no ${site}.`);
  if (biome && !body.biomes.includes(biome)) refuse(`${body.name} has no ${biome}.`);
  checkRoomForScene(table);
  const locale = localeOf(body, site, nodeDesigns(table), biome);
  const name = siteName(game, body, site === "wilderness" ? titled(locale.biome) : SITE_NAMES[site]);
  if (withParty) approach(game, body, name);
  const { scene, start } = generateSite(new Chance(game.dice), {
    id: game.dice.newId(),
    name,
    site,
    locale,
    now: orbit.clock,
  });
  const system = systemHere(game);
  const landings = [
    ...system.landings.filter((landing) => lookUp(table.scenes, landing.scene)),
    { scene: scene.id, body: id, start },
  ];
  orbit.system = { ...system, landings };
  table.scenes[scene.id] = Object.assign(scene, whenOf(orbit));
  if (withParty) disembark(game, orbit, scene, start);
  else confide(game, `A new scene: ${name}.`);
}

/** Leaving a lander in vacuum empties it, and nobody expects that to kill whoever comes down the next time. */
function checkAirOnArrival(table: Table, travellers: readonly Creature[]): void {
  const exposed = travellers.filter((each) => {
    const square = squareOf(table, each);
    return square.air === "vacuum" && airTrouble(each, square);
  });
  if (exposed.length === 0) return;
  const names = namesOf(exposed);
  refuse(`${names} would arrive in vacuum, unprotected. Repressurise the landing place first, or give out suits.`);
}

/** Back to a map as it was left. */
export function landAgain(game: Game, { scene: id }: Fields<"land-again">): void {
  const { table, scene: orbit } = game;
  const landing = systemHere(game).landings.find(({ scene }) => scene === id);
  const scene = lookUp(table.scenes, id);
  if (!landing || !scene) refuse("That scene is gone.");
  approach(game, bodyHere(game, landing.body), scene.name);
  const travellers = travellersTo(table, orbit);
  disembark(game, orbit, scene, onMap(scene, landing.start) ? landing.start : [0, 0]);
  checkAirOnArrival(table, travellers);
}
