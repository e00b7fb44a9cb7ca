import { withoutHiddenZones } from "../board/squares.ts";
import { type Game, tell } from "../engine/game.ts";
import { type Id, lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { hazardPhrase, phrase, warningPhrase } from "../model/log.ts";
import type { Scene, Wall } from "../model/scene.ts";
import { type Hazard, ROUND_SECONDS } from "../model/surroundings.ts";
import { creaturesIn } from "../model/table.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import { reviewAir } from "./air.ts";
import {
  endangers,
  grown,
  isInside,
  reachOf,
  reshapeGround,
  squaresOfShape,
  strikeBuildings,
  strikeVictim,
  touches,
} from "./hazard-effects.ts";
import { ventOpenRooms } from "./pressure.ts";

// When hazards fire. What they do is in hazard-effects.ts.

export function isSpent({ times, fired }: Hazard): boolean {
  return times > 0 && fired >= times;
}

function update(scene: Scene, id: Id, set: Partial<Hazard>): void {
  scene.hazards = scene.hazards.map((hazard) => (hazard.id === id ? { ...hazard, ...set } : hazard));
}

/** Rounds until it fires by itself, or null if it waits for something. */
export function roundsUntil(scene: Scene, hazard: Hazard): number | null {
  if (hazard.dueAt !== null) return Math.ceil((hazard.dueAt - scene.clock) / ROUND_SECONDS);
  const isAhead = hazard.when === "round" && hazard.fired === 0 && scene.fight && hazard.round >= scene.fight.round;
  return isAhead && scene.fight ? hazard.round - scene.fight.round : null;
}

/** Those that the clock alone sets off as this round ends. */
export function dueAtRoundEnd({ hazards, clock }: Scene): Hazard[] {
  return hazards.filter(({ dueAt }) => dueAt !== null && dueAt <= clock + ROUND_SECONDS);
}

/** Fires it now: on everyone in it, or on the one creature that has just walked in. */
export function fire(game: Game, scene: Scene, hazard: Hazard, entrant?: Creature): void {
  const { table } = game;
  const reach = reachOf(scene, hazard);
  const victims = entrant
    ? [entrant]
    : creaturesIn(table, scene).filter((creature) => endangers(scene, hazard, creature));
  tell(game, {
    kind: "action",
    ...(entrant
      ? { text: phrase`${entrant} sets off: ${hazard.name}.` }
      : { text: hazardPhrase(hazard.name), where: squaresOfShape(scene, reach) }),
  });

  const fired = hazard.fired + 1;
  const gap = hazard.spread > 0 ? 1 : hazard.when === "every" ? hazard.round : 0;
  const repeats = gap > 0 && !isSpent({ ...hazard, fired });
  const shape = repeats && hazard.spread > 0 ? grown(scene, hazard.shape, hazard.spread) : hazard.shape;
  update(scene, hazard.id, { fired, shape, dueAt: repeats ? scene.clock + gap * ROUND_SECONDS : null });
  if (hazard.quarry !== null) scene.hazards = scene.hazards.filter(({ id }) => id !== hazard.id);

  if (!entrant && hazard.quarry === null) strikeBuildings(game, scene, hazard, reach);
  reshapeGround(game, scene, hazard);
  if (hazard.breach || hazard.layers.air) ventOpenRooms(game, scene);
  const quarry = lookUp(table.creatures, hazard.quarry);
  if (quarry && victims.length === 0) tell(game, { kind: "result", text: phrase`It misses ${quarry}.` });
  for (const victim of victims) strikeVictim(game, victim, hazard);
  // A warning helps only if there was time to read it, and there is none before a fight's first round.
  const opensFight = hazard.when === "round" && hazard.round === 1 && hazard.fired === 0;
  const wasWarned = hazard.warning !== "" && !opensFight && roundsUntil(scene, hazard) !== null;
  for (const victim of victims) reviewAir(game, victim, wasWarned);
}

/** Its trigger has come. With a delay, that starts its countdown instead. */
export function setOff(game: Game, scene: Scene, hazard: Hazard, entrant?: Creature): void {
  if (hazard.delay === 0) {
    fire(game, scene, hazard, entrant);
  } else if (hazard.dueAt === null) {
    update(scene, hazard.id, { dueAt: scene.clock + hazard.delay * ROUND_SECONDS });
    tell(game, {
      kind: "action",
      text: hazard.warning ? warningPhrase(hazard.warning) : [`${hazard.name} is set off.`],
      where: squaresOfShape(scene, reachOf(withoutHiddenZones(scene), hazard)),
      ...(!hazard.warning && { only: [] }),
    });
  }
}

export function fireDueHazards(game: Game, scene: Scene): void {
  for (const hazard of scene.hazards) {
    if ((roundsUntil(scene, hazard) ?? 1) <= 0) fire(game, scene, hazard);
  }
}

/** One that is counting down or spreading keeps to the clock, whoever it spreads over. */
function awaitsTrigger(hazard: Hazard): boolean {
  return hazard.dueAt === null && !isSpent(hazard);
}

/** How often one step lets a trap throw one creature. Traps that throw it to each other would never stop. */
const MOST_THROWS = 5;

function hasThrownEnough({ sprung, scene }: Game, hazard: Hazard, creature: Creature): boolean {
  if (hazard.push === 0) return false;
  const springing = `${scene.clock} ${hazard.id} ${creature.id}`;
  const times = (sprung.get(springing) ?? 0) + 1;
  sprung.set(springing, times);
  return times > MOST_THROWS;
}

export function noticeEntering(game: Game, scene: Scene, creature: Creature): void {
  for (const hazard of scene.hazards) {
    if (hazard.when !== "enter" || isSpent(hazard)) continue;
    const isIn = creature.plane === MATERIAL_PLANE && isInside(hazard.shape, creature);
    if (isIn === hazard.inside.includes(creature.id)) continue;
    // A floor gives way only under someone who is on it.
    if (isIn && hazard.collapse && creature.altitude > 0) continue;
    update(scene, hazard.id, {
      inside: isIn ? [...hazard.inside, creature.id] : hazard.inside.filter((id) => id !== creature.id),
    });
    if (isIn && awaitsTrigger(hazard) && !hasThrownEnough(game, hazard, creature))
      setOff(game, scene, hazard, creature);
  }
}

export function swingDoor(game: Game, scene: Scene, id: Id, door: Wall, open: boolean): void {
  scene.walls = { ...scene.walls, [id]: { ...door, open } };
  const middle = [(door.from[0] + door.to[0]) / 2, (door.from[1] + door.to[1]) / 2] as const;
  for (const hazard of open ? scene.hazards : []) {
    const watchesIt = hazard.door === null ? touches(hazard.shape, middle) : hazard.door === id;
    if (hazard.when === "door" && watchesIt && awaitsTrigger(hazard)) setOff(game, scene, hazard);
  }
}
