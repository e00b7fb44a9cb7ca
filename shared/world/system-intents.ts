import { apart } from "../board/measuring.ts";
import { nodeDesigns } from "../content/systems/deposits.ts";
import type { Game } from "../engine/game.ts";
import { announce, confide } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { importScene } from "../intents/pictures.ts";
import { type Id, type Point, sameData } from "../model/basics.ts";
import type { BodyPart, CelestialBody, Galaxy, StarSystem } from "../model/cosmos.ts";
import { BODY_PARTS, bodyIn, COSMOS_LIMITS } from "../model/cosmos.ts";
import { findNamed, sameName } from "../model/library.ts";
import { LIMITS } from "../model/limits.ts";
import { newScene, type Scene } from "../model/scene.ts";
import { listed, namesOf } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { DENSITIES } from "../protocol/cosmos.ts";
import { Chance } from "./chance.ts";
import { inOrbitOf, satellitesOf, starOf, withBody, withRoom } from "./orbits.ts";
import { densityForMass, densityForPull, GRAVITY_BANDS, mildDistance, placed, radiusOf } from "./physics.ts";
import { readySystem } from "./ready-systems.ts";
import { generateSystem, reconciled, rerolled, rollBody } from "./star-system.ts";

// Making, changing and revealing a star system.

/** The party's ship, for when a fight breaks out aboard. */
export const DECK_SIZE: Point = [24, 18];

export function systemHere({ scene }: Game): StarSystem {
  return scene.system ?? refuse("This scene is not a star system.");
}

export function bodyHere(game: Game, id: Id): CelestialBody {
  return bodyIn(systemHere(game).bodies, id) ?? refuse("That body is no longer in this system.");
}

function sceneNameFor(star: string): string {
  return `${star} system`.slice(0, LIMITS.name);
}

function change(game: Game, fields: Partial<StarSystem>): void {
  game.scene.system = { ...systemHere(game), ...fields };
}

/** The parts of a world that are rerolled when they no longer agree with the rest. */
const DEPENDENT_PARTS = ["temperature", "atmosphere", "weather", "biomes", "nodes"] as const;

/** Stores changed bodies, and tells the GM of what else had to change with them. */
function rearrange(game: Game, changed: readonly CelestialBody[]): void {
  const before = systemHere(game).bodies;
  const bodies = reconciled(new Chance(game.dice), changed);
  for (const body of bodies) {
    const { id, name, orbits, at } = body;
    if (apart(at, [0, 0]) > 1.5 * COSMOS_LIMITS.distance) refuse(`That would put ${name} too far from its star.`);
    const old = bodyIn(before, id);
    if (old && old.orbits !== orbits) confide(game, `${name} now orbits ${bodyIn(bodies, orbits)?.name ?? "nothing"}.`);
    const refitted = DEPENDENT_PARTS.filter((part) => !sameData(bodyIn(changed, id)?.[part], body[part]));
    if (old && refitted.length > 0) confide(game, `To agree with that, ${name} has new ${listed(refitted)}.`);
  }
  if (game.scene.name === sceneNameFor(starOf(before).name)) game.scene.name = sceneNameFor(starOf(bodies).name);
  change(game, { bodies });
}

function scenesOfTimeline({ table, scene }: Game): Scene[] {
  return Object.values(table.scenes).filter(({ timeline }) => timeline === scene.timeline);
}

function galaxiesOf(game: Game): Galaxy[] {
  return scenesOfTimeline(game).flatMap((scene) => scene.system?.galaxy ?? []);
}

export function addSystem(game: Game, { seed, ready }: Fields<"add-system">): void {
  if (seed && ready) refuse("Give a seed or a ready-made system, not both.");
  const { name, system } = ready
    ? readySystem(ready, new Chance(game.dice))
    : generateSystem(seed ?? game.dice.newId());
  const known = galaxiesOf(game);
  // One that is generated from another's map is that one's neighbour.
  const neighbours = ready ? undefined : game.scene.system?.galaxy;
  const galaxy = neighbours ?? findNamed(known, system.galaxy.name) ?? withRoom(known, system.galaxy);
  importScene(game, {
    scene: { ...newScene(game.dice.newId(), sceneNameFor(name), DECK_SIZE), system: { ...system, galaxy } },
  });
}

export function setSystem(game: Game, { galaxy: given, pace, charted, shot }: Fields<"set-system">): void {
  const known = galaxiesOf(game);
  const galaxy = given && !findNamed(known, given.name) ? withRoom(known, given) : given;
  const old = systemHere(game);
  for (const end of [shot?.from, shot?.to]) {
    if (typeof end === "string" && !bodyHere(game, end).revealed) refuse("Reveal both ends of the line of fire first.");
  }
  change(game, {
    galaxy: galaxy ?? old.galaxy,
    pace: pace ?? old.pace,
    charted: charted ?? old.charted,
    shot: shot === undefined ? old.shot : shot,
  });
  for (const scene of scenesOfTimeline(game)) {
    if (galaxy && scene.system && sameName(scene.system.galaxy.name, galaxy.name))
      scene.system = { ...scene.system, galaxy };
  }
  if (shot) announce(game, "The GM plots a line of fire.");
  else confide(game, `The GM changes ${game.scene.name}.`);
}

export function addBody(game: Game, { kind, near }: Fields<"add-body">): void {
  const { bodies } = systemHere(game);
  if (bodies.length >= COSMOS_LIMITS.bodies) refuse(`A system holds at most ${COSMOS_LIMITS.bodies} bodies.`);
  const [chance, star, host] = [new Chance(game.dice), starOf(bodies), bodyHere(game, near)];
  const isSatellite = (kind === "moon" || kind === "station") && host !== star;
  if (kind === "moon" && host.kind !== "planet" && host.kind !== "giant")
    refuse("Choose a planet or a gas giant for the moon to orbit.");
  const furthest = Math.max(mildDistance(star), ...bodies.map(({ at }) => apart(at, star.at)));
  const at = isSatellite
    ? inOrbitOf(host, chance.between(0.45, 0.95), chance.whole(0, 359))
    : placed(star.at, furthest * 1.15, chance.whole(0, 359));
  const body = rollBody(chance, bodies, kind, at, isSatellite ? host : star);
  confide(game, `The GM adds ${body.name}.`);
  rearrange(game, [...bodies, body]);
}

export function removeBody(game: Game, { body: id }: Fields<"remove-body">): void {
  const { bodies, party, landings } = systemHere(game);
  const body = bodyHere(game, id);
  if (body.kind === "star") refuse("A system needs its star.");
  const gone = [body, ...satellitesOf(bodies, body)];
  if (bodyIn(gone, party)) refuse("The party is there. Take them elsewhere first.");
  confide(game, `The GM removes ${namesOf(gone)}.`);
  change(game, { shot: null, landings: landings.filter((landing) => !bodyIn(gone, landing.body)) });
  rearrange(
    game,
    bodies.filter((other) => !gone.includes(other)),
  );
}

const SIZE_FIELDS = ["diameter", "density", "mass", "gravity"];

/** Mass and gravity are set through density, so that the three always agree. A station makes its own gravity. */
function densityAfter(old: CelestialBody, set: Fields<"edit-body">["set"]): number {
  const diameter = set.diameter ?? old.diameter;
  if (set.mass) return densityForMass(diameter, set.mass);
  if (set.gravity && old.kind !== "station") return densityForPull(diameter, GRAVITY_BANDS[set.gravity].typical);
  return set.density ?? old.density;
}

/** What the GM sets by hand is locked. */
export function editBody(game: Game, { body: id, set }: Fields<"edit-body">): void {
  const old = bodyHere(game, id);
  const { mass, ...fields } = set;
  if (old.kind === "star" && set.rogue) refuse("A star cannot be a rogue in its own system.");
  const density = densityAfter(old, set);
  if (density < DENSITIES.least || density > DENSITIES.most)
    refuse("Nothing of that size could weigh that. Change its diameter first.");
  const unknown = set.nodes?.find((name) => !old.nodes.includes(name) && !findNamed(nodeDesigns(game.table), name));
  if (unknown) refuse(`The library has no node called "${unknown}".`);
  const isSet = (part: BodyPart): boolean => (part === "size" ? SIZE_FIELDS : [part]).some((field) => field in set);
  const locks = BODY_PARTS.filter((part) => isSet(part) || (set.locks ?? old.locks).includes(part));
  confide(game, `The GM edits ${old.name}.`);
  rearrange(game, withBody(systemHere(game).bodies, { ...old, ...fields, density, locks }));
}

export function moveBody(game: Game, { body: id, around, distance, bearing }: Fields<"move-body">): void {
  const { bodies } = systemHere(game);
  const [body, centre] = [bodyHere(game, id), bodyHere(game, around)];
  if (body.kind === "star") refuse("The star stays in the middle.");
  if (centre === body || satellitesOf(bodies, body).includes(centre))
    refuse(`${centre.name} moves with ${body.name}. Choose another body.`);
  if (distance <= radiusOf(centre)) refuse(`That is inside ${centre.name}.`);
  const locks = BODY_PARTS.filter((part) => part === "orbit" || body.locks.includes(part));
  confide(game, `The GM moves ${body.name}.`);
  rearrange(game, withBody(bodies, { ...body, locks, at: placed(centre.at, distance, bearing) }));
}

/** One part, one body or the whole system. */
export function rerollSystem(game: Game, { body: id, part }: Fields<"reroll-system">): void {
  const { bodies } = systemHere(game);
  const body = id === undefined ? undefined : bodyHere(game, id);
  if (part && body?.locks.includes(part)) refuse(`${body.name}'s ${part} is locked. Unlock it first.`);
  const chance = new Chance(game.dice);
  confide(game, `The GM rerolls ${body?.name ?? game.scene.name}${part ? `: ${part}` : ""}.`);
  rearrange(
    game,
    (body ? [body] : bodies).reduce((all, each) => rerolled(chance, all, each.id, part ? [part] : BODY_PARTS), bodies),
  );
}

/** A moon cannot be known without its planet, so revealing goes inward and hiding outward. */
export function showBodies(game: Game, chosen: readonly CelestialBody[], shown: boolean): void {
  const { bodies, party } = systemHere(game);
  const leadsTo = (inner: CelestialBody, outer: CelestialBody): boolean =>
    inner.id === outer.id || satellitesOf(bodies, inner).some(({ id }) => id === outer.id);
  const affected = bodies.filter(
    (body) =>
      body.kind !== "star" &&
      body.revealed !== shown &&
      chosen.some((each) => (shown ? leadsTo(body, each) : leadsTo(each, body))),
  );
  if (!shown && bodyIn(affected, party)) refuse("The party is there, so it cannot be hidden.");
  if (affected.length === 0) return;
  change(game, { bodies: bodies.map((body) => (affected.includes(body) ? { ...body, revealed: shown } : body)) });
  const names = namesOf(affected);
  if (shown) announce(game, `Now on the chart: ${names}.`);
  else confide(game, `The GM hides ${names}.`);
}

export function revealBody(game: Game, { body: id, what, shown }: Fields<"reveal-body">): void {
  if (what === "body") {
    showBodies(game, id === undefined ? systemHere(game).bodies : [bodyHere(game, id)], shown);
    return;
  }
  const body = bodyHere(game, id ?? refuse("Choose whose hook it is."));
  if (shown) showBodies(game, [body], true);
  change(game, {
    bodies: systemHere(game).bodies.map((each) => (each.id === id ? { ...each, hookRevealed: shown } : each)),
  });
  if (shown) announce(game, `${body.name}: ${body.hook}`);
  else confide(game, `The GM hides the hook of ${body.name}.`);
}
