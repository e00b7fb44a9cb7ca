import { boundsOf, inShape } from "../board/areas.ts";
import { squaresIn } from "../board/shapes.ts";
import { isExplored, knownZones, onMap, withoutHiddenZones } from "../board/squares.ts";
import { creatureNamed } from "../engine/game.ts";
import { reachOf } from "../environment/hazard-effects.ts";
import { roundsUntil } from "../environment/hazards.ts";
import type { Id, Point } from "../model/basics.ts";
import { clamp, filtered, latestAnswers, lookUp, memoised } from "../model/basics.ts";
import { copyTable, sceneWith } from "../model/copy-table.ts";
import type { Creature } from "../model/creature.ts";
import type { Mark } from "../model/marks.ts";
import type { Scene } from "../model/scene.ts";
import type { Area, Hazard, Shape, Zone } from "../model/surroundings.ts";
import { PLAIN_HAZARD, ROUND_SECONDS } from "../model/surroundings.ts";
import type { Seat, Table } from "../model/table.ts";
import { creaturesById, creaturesIn } from "../model/table.ts";
import { apparentWalls } from "../sight/apparent-walls.ts";
import type { Field } from "../sight/field.ts";
import { inField, packedField, squaresOfField } from "../sight/field.ts";
import { NOTHING_RECALLED, rememberedChunks } from "../sight/memory.ts";
import { surroundsOf } from "../world/building.ts";
import { planesSeenBy } from "../world/planes.ts";
import { knownCosmos } from "./cosmos.ts";
import type { Audience } from "./knowledge.ts";
import { audienceOf, eyesOf, isShownTo } from "./knowledge.ts";
import { witnessOf } from "./witness.ts";

/** How far ahead a scheduled hazard's warning shows. */
const WARNING_ROUNDS = 2;

/** Stands for a quarry whose id a side is not to be sent. */
const SOMEONE_ELSE = "";

/** Of a hazard, players know only a warning that is counting down: its words, place and time, and if it seeks one of them. */
export function knownSurroundings(
  scene: Scene,
  regard: (quarry: Id) => "own" | "other" | "unseen" = () => "own",
): Pick<Scene, "zones" | "hazards"> {
  const hazards = scene.hazards.flatMap((hazard): Hazard[] => {
    const { id, warning } = hazard;
    const rounds = roundsUntil(scene, hazard);
    if (!warning || rounds === null || rounds > Math.max(WARNING_ROUNDS, hazard.delay)) return [];
    const sought = hazard.quarry === null ? undefined : regard(hazard.quarry);
    // Its area is centred on its quarry, and threatens nobody else.
    if (sought === "unseen") return [];
    const shape = reachOf(withoutHiddenZones(scene), hazard);
    const dueAt = scene.clock + rounds * ROUND_SECONDS;
    const quarry = sought === "other" ? SOMEONE_ELSE : hazard.quarry;
    return [{ ...PLAIN_HAZARD, id, name: warning, warning, shape, dueAt, fired: 0, inside: [], quarry }];
  });
  return { zones: knownZones(scene.zones), hazards };
}

const NOTHING = {};
const NO_ENCOUNTERS: Scene["encounters"] = [];
const clippedShapes = latestAnswers<Shape | undefined>();

const MOST_LISTED = 400;
const squaresSeen = memoised(squaresOfField);

function partInSight(shape: Shape, field: Field): Shape | undefined {
  const squares = squaresSeen(field).filter((at) => inShape(shape, at));
  if (squares.length === 0) return undefined;
  // A large rectangle is sent as the box around what is seen of it, rather than square by square at every step.
  return "area" in shape && squares.length > MOST_LISTED ? { area: boundsOf({ squares }) } : { squares };
}

/** Of zones and warnings, the parts that are in sight. */
function clipped<Thing extends { readonly shape: Shape }>(things: readonly Thing[], field: Field): Thing[] {
  return things.flatMap((thing) => {
    const shape = clippedShapes(thing.shape, [field], () => partInSight(thing.shape, field));
    return shape ? { ...thing, shape } : [];
  });
}

const keptMarks = latestAnswers<Scene["marks"]>();
const keptLights = latestAnswers<Scene["lights"]>();

function squareUnder({ size }: Scene, [x, y]: Point): Point {
  return [clamp(Math.floor(x), 0, size[0] - 1), clamp(Math.floor(y), 0, size[1] - 1)];
}

function knownMarks(known: Scene, side: string | undefined): Scene["marks"] {
  const isKnown = (mark: Mark): boolean => {
    if (mark.hidden) return false;
    return mark.side === null ? isExplored(known, squareUnder(known, mark.at)) : mark.side === (side ?? mark.side);
  };
  return keptMarks(known.marks, [side, known.fogged && known.chunks], () => filtered(known.marks, isKnown));
}

/** No view holds anyone's memory as such, not even a GM's. */
export const NO_MEMORY = { revealed: NOTHING, explored: NOTHING, recalled: NOTHING };

/** A scene's map as players or spectators know it. `field` is what they have in sight, or null without fog. */
export function knownGround(table: Table, scene: Scene, audience: Audience, field: Field | null): Scene {
  const side = eyesOf(table, audience);
  const { zones: shown, hazards } = knownSurroundings(scene, (id) => {
    const creature = lookUp(table.creatures, id);
    if (creature && !witnessOf(table, audience).sees(creature)) return "unseen";
    return creature && creature.side === side ? "own" : "other";
  });
  const isOnKnownPlane = ({ plane }: Zone): boolean =>
    plane === undefined || side === undefined || planesSeenBy(table, scene, side).has(plane);
  const zones = shown.every(isOnKnownPlane) ? shown : shown.filter(isOnKnownPlane);
  const known: Scene = Object.assign(
    sceneWith(scene, { encounters: NO_ENCOUNTERS, zones, hazards }),
    NO_MEMORY,
    knownCosmos(table, scene, audience),
  );
  if (field) Object.assign(known, throughFog(scene, known, side, field));
  else known.walls = apparentWalls(scene.walls);
  known.marks = knownMarks(known, side);
  return known;
}

/** What a side has of a fogged scene in place of the truth: its memory, and the parts of things that are in sight. */
function throughFog(scene: Scene, { zones, hazards }: Scene, side: string | undefined, field: Field): Partial<Scene> {
  const { doors, nodes, loot } = scene.recalled[`side:${side}`] ?? NOTHING_RECALLED;
  return {
    buildings: filtered(
      scene.buildings,
      ({ side: owner, area }) => owner === side || surroundsOf(area).some((at) => inField(field, at)),
    ),
    fogged: true,
    inSight: packedField(field),
    chunks: rememberedChunks(scene, `side:${side}`),
    walls: doors,
    nodes,
    loot,
    lights: keptLights(scene.lights, [field], () =>
      filtered(scene.lights, ({ at }) => inField(field, squareUnder(scene, at))),
    ),
    // What a Material zone does is already in the remembered squares.
    zones: clipped(zones, field).map((zone) => (zone.plane ? zone : { ...zone, layers: NOTHING })),
    hazards: clipped(hazards, field),
  };
}

/** Whether an audience may know what any square of this area looks like. It works on a view as on the whole table. */
export function knowsGround(table: Table, audience: Audience, scene: Scene, area: Area): boolean {
  if (!scene.fogged && !isShownTo(table, audience, scene.id)) return false;
  // A map that has been made smaller keeps its whole picture, in case it grows again.
  if (area[0] >= scene.size[0] || area[1] >= scene.size[1]) return false;
  const side = eyesOf(table, audience);
  if (side === undefined || scene.fog === "off") return true;
  const known = scene.fogged ? scene : { ...scene, fogged: true, chunks: rememberedChunks(scene, `side:${side}`) };
  return squaresIn(area).some((at) => onMap(scene, at) && isExplored(known, at));
}

/** The table as a side believes it to be, in one scene. Players' orders are planned on this. */
export function knownTo(table: Table, side: string, scene: Scene): Table {
  const witness = witnessOf(table, `side:${side}`);
  const creatures = creaturesById(creaturesIn(table, scene).filter(witness.sees));
  const known = scene.fogged ? scene : knownGround(table, scene, `side:${side}`, witness.fieldIn(scene));
  return Object.assign(copyTable(table), { activeScene: scene.id, creatures, scenes: { [scene.id]: known } });
}

/** A creature that this seat knows of. One that it does not, and one that never existed, get the same words. */
export function knownCreature(table: Table, seat: Seat, id: Id): Creature {
  const creature = creatureNamed(table, id);
  return witnessOf(table, audienceOf(seat)).sees(creature) ? creature : creatureNamed(table, undefined);
}
