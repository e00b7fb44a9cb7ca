import { standsInDoorway } from "../actions/utility/door.ts";
import { paint } from "../board/squares.ts";
import { has } from "../creature/conditions.ts";
import { announce, confide, type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { settleByDefault } from "../engine/stack.ts";
import { BIOMES } from "../environment/biomes.ts";
import { advanceClock, plightText, watchOver } from "../environment/clock.ts";
import { effortOfRound, MOST_EFFORT } from "../environment/effort.ts";
import { isInside, squaresOfShape } from "../environment/hazard-effects.ts";
import { isSpent, setOff, swingDoor } from "../environment/hazards.ts";
import { repressurise } from "../environment/pressure.ts";
import { beforeGroundShifts } from "../environment/shifting-ground.ts";
import { changeSky, lightningGathers, openSquares } from "../environment/weather.ts";
import { type Id, lookUp, sameData } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { LIMITS } from "../model/limits.ts";
import { phrase } from "../model/log.ts";
import type { Scene, Wall } from "../model/scene.ts";
import { isDoor } from "../model/scene.ts";
import {
  type Hazard,
  type HazardPlan,
  isRainy,
  MINUTE,
  ROUND_SECONDS,
  type Shape,
  type Zone,
} from "../model/surroundings.ts";
import { creaturesIn } from "../model/table.ts";
import { WALL_NOUNS } from "../model/wall-nouns.ts";
import { counted } from "../model/words.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import type { Fields } from "../protocol/commands.ts";
import { checkPlane } from "../world/planes.ts";
import { isInPlainView } from "./map.ts";

/** Puts a thing in its old place in the list, or last if it is new. */
function put<Thing extends { id: Id; shape: Shape }>(scene: Scene, things: readonly Thing[], thing: Thing): Thing[] {
  if (squaresOfShape(scene, thing.shape).length === 0) refuse("That is off the map.");
  if (things.some(({ id }) => id === thing.id)) return things.map((old) => (old.id === thing.id ? thing : old));
  return things.length < LIMITS.zones
    ? [...things, thing]
    : refuse(`A map holds at most ${LIMITS.zones} zones, and as many hazards.`);
}

function found<Thing extends { id: Id }>(things: readonly Thing[], id: Id): Thing {
  return things.find((thing) => thing.id === id) ?? refuse("That is no longer on the map.");
}

function isEvident({ on, hidden, plane }: Omit<Zone, "id">): boolean {
  return on && !hidden && !plane;
}

export function putZone(game: Game, { id, zone: { plane = MATERIAL_PLANE, ...drawn } }: Fields<"put-zone">): void {
  checkPlane(game.table, plane);
  const zone = plane === MATERIAL_PLANE ? drawn : { ...drawn, plane };
  const { scene } = game;
  const old = id ? found(scene.zones, id) : undefined;
  const letFall = beforeGroundShifts(game, scene);
  scene.zones = put(scene, scene.zones, { ...zone, id: old?.id ?? game.dice.newId() });
  const wasEvident = old !== undefined && isEvident(old);
  // Players read of its end under the name that they knew.
  const [name, news] = zone.on
    ? [zone.name, wasEvident && isEvident(zone) ? "changed" : "on"]
    : [wasEvident ? old.name : zone.name, "off"];
  const isPublic = zone.on ? isEvident(zone) : wasEvident;
  tell(game, { kind: "gm", text: [`Zone "${name}" is ${news}.`], ...(!isPublic && { only: [] }) });
  letFall();
}

export function removeZone(game: Game, { id }: Fields<"remove-zone">): void {
  const { scene } = game;
  const zone = found(scene.zones, id);
  const letFall = beforeGroundShifts(game, scene);
  scene.zones = scene.zones.filter((other) => other !== zone);
  tell(game, {
    kind: "gm",
    text: [`Zone "${zone.name}" is removed.`],
    ...(!isEvident(zone) && { only: [] }),
  });
  letFall();
}

function timerOf(running: Hazard, { times, shape }: HazardPlan): Pick<Hazard, "dueAt" | "fired" | "quarry"> {
  const { dueAt, fired, quarry } = running;
  return {
    dueAt: isSpent({ ...running, times }) ? null : dueAt,
    fired,
    // Lightning that the GM moves strikes where it is put.
    quarry: sameData(shape, running.shape) ? quarry : null,
  };
}

/** Saving a hazard arms it afresh, unless it is running and `keepsTimer`. Whoever stands in it already has not entered it. */
export function putHazard(game: Game, { id, hazard: plan, keepsTimer }: Fields<"put-hazard">): void {
  const { table } = game;
  const { scene } = game;
  const old = id ? found(scene.hazards, id) : undefined;
  const running = keepsTimer && old?.dueAt !== null ? old : undefined;
  if (!running && plan.when === "round" && scene.fight && plan.round <= scene.fight.round)
    refuse(`It is already round ${scene.fight.round}. Choose a later one, or "now".`);
  const hazard: Hazard = {
    ...plan,
    id: old?.id ?? game.dice.newId(),
    dueAt: plan.when === "every" ? scene.clock + plan.round * ROUND_SECONDS : null,
    fired: 0,
    inside: creaturesIn(table, scene).flatMap((creature) => (isInside(plan.shape, creature) ? creature.id : [])),
    quarry: null,
    ...(running && timerOf(running, plan)),
  };
  scene.hazards = put(scene, scene.hazards, hazard);
  const armed = scene.hazards.filter((each) => !isSpent(each));
  if (effortOfRound(table, scene, armed) > MOST_EFFORT)
    refuse("This map's hazards would be too large to work out in one round. Make it smaller, or remove another.");
  const isMoved = old !== undefined && !sameData(old.shape, plan.shape);
  const outcome = isSpent(hazard) ? "is spent" : "runs on";
  if (running) confide(game, `Hazard "${plan.name}" is ${isMoved ? "moved" : "changed"}, and ${outcome}.`);
  else if (plan.when === "now") setOff(game, scene, hazard);
  else confide(game, `Hazard "${plan.name}" is ${isMoved ? "moved and " : ""}armed.`);
}

export function fireHazard(game: Game, { id }: Fields<"fire-hazard">): void {
  const { scene } = game;
  const hazard = found(scene.hazards, id);
  // A second press cuts a countdown short.
  setOff(game, scene, hazard.dueAt === null ? hazard : { ...hazard, delay: 0 });
}

export function removeHazard(game: Game, { id }: Fields<"remove-hazard">): void {
  const { scene } = game;
  const hazard = found(scene.hazards, id);
  scene.hazards = scene.hazards.filter((other) => other !== hazard);
  confide(game, `Hazard "${hazard.name}" is removed.`);
}

function checkDoorwayIsClear({ table, scene }: Game, door: Wall): void {
  const isInTheWay = (creature: Creature): boolean =>
    creature.plane === MATERIAL_PLANE && !has(creature, "dead") && standsInDoorway(creature, door);
  const blocker = creaturesIn(table, scene).find(isInTheWay);
  if (blocker) refuse(`${blocker.name} is in the doorway. Move it aside first.`);
}

export function setDoor(game: Game, { door: id, open, locked }: Fields<"set-door">): void {
  const { scene } = game;
  const wall = lookUp(scene.walls, id);
  if (!wall || !isDoor(wall)) refuse("That is not a door.");
  if (wall.open && open === false) checkDoorwayIsClear(game, wall);
  const door = { ...wall, locked: locked ?? wall.locked };
  const deed = open === undefined ? (door.locked ? "locks" : "unlocks") : open ? "opens" : "closes";
  const isSecret = door.kind === "secret-door" || !isInPlainView(game);
  tell(game, { kind: "gm", text: [`The GM ${deed} a ${WALL_NOUNS[door.kind]}.`], ...(isSecret && { only: [] }) });
  scene.walls = { ...scene.walls, [id]: door };
  if (open !== undefined && open !== door.open) swingDoor(game, scene, id, door, open);
}

export function refillRoom(game: Game, { at }: Fields<"repressurise">): void {
  repressurise(game, game.scene, at);
}

export function setWeather(game: Game, { sky, slick: wet = false }: Fields<"set-weather">): void {
  const slick = wet && isRainy(sky);
  changeSky(game.scene, sky, slick);
  announce(game, `The weather is now: ${sky}${slick ? ", and the ground slick" : ""}.`);
}

/** Repaints what lies under the sky, leaving liquid and ice as they are. */
export function setBiome(game: Game, { biome }: Fields<"set-biome">): void {
  const { scene } = game;
  const { ground, sky } = BIOMES[biome];
  const { terrain, surface, ...climate } = ground;
  paint(
    scene,
    openSquares(scene, (square) => square.surface !== "liquid" && square.depth === 0),
    ground,
  );
  paint(scene, openSquares(scene), climate);
  scene.biome = biome;
  changeSky(scene, sky, false);
  announce(game, `The biome is now: ${biome}.`);
}

function headingAfter(minutes: number): string {
  if (minutes === 0) return "Moments later";
  return `${minutes % 60 === 0 ? counted(minutes / 60, "hour") : counted(minutes, "minute")} later`;
}

/** Nobody can run from lightning or save a friend while the clock races, so with `untilDanger` it stops for either. */
export function advance(game: Game, { minutes, untilDanger }: Fields<"advance">): void {
  const { scene } = game;
  if (scene.fight) refuse("In a fight the clock moves by rounds. End the fight first.");
  settleByDefault(game, scene);
  const [start, headingAt] = [scene.clock, game.notes.length];
  const casualty = watchOver(game);
  const mustStop = (): boolean => untilDanger === true && (lightningGathers(scene) || casualty() !== undefined);
  advanceClock(game, scene, minutes * MINUTE, mustStop);
  // Only now is it known how much time passed.
  const happenings = game.notes.splice(headingAt);
  tell(game, { kind: "round", text: [headingAfter(Math.round((scene.clock - start) / MINUTE))] });
  game.notes.push(...happenings);
  if (!mustStop()) return;
  const fallen = casualty();
  if (fallen) tell(game, { kind: "gm", text: phrase`${fallen} ${plightText(fallen)}, so the clock stops.` });
  else confide(game, "The clock stops, so that they can run. The lightning strikes when it next moves.");
}
