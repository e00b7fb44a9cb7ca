import { has } from "../creature/conditions.ts";
import { refuse } from "../engine/refusal.ts";
import { recentAnswers } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { findNamed } from "../model/library.ts";
import type { Scene } from "../model/scene.ts";
import type { Layers } from "../model/square.ts";
import type { Zone } from "../model/surroundings.ts";
import type { Table } from "../model/table.ts";
import { everyoneAt } from "../model/table.ts";
import type { PlaneTraits } from "../model/world.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
export function planeOf({ plane = MATERIAL_PLANE }: Pick<Zone, "plane">): string {
  return plane;
}

export function checkPlane({ world }: Table, name: string): void {
  if (name !== MATERIAL_PLANE && !findNamed(world.planes, name)) refuse(`There is no plane called ${name}.`);
}

function traitsIn({ gravity, air, temperature }: Layers): PlaneTraits {
  return { ...(gravity && { gravity }), ...(air && { air }), ...(temperature !== undefined && { temperature }) };
}

/** The plane's traits, then its own zones, over the Material's. */
function zonesOn({ world }: Table, { zones, size }: Scene, plane: string): Zone[] {
  const everywhere: Zone = {
    id: plane,
    name: plane,
    shape: { area: [0, 0, ...size] },
    layers: findNamed(world.planes, plane)?.traits ?? {},
    on: true,
    hidden: false,
  };
  const own = zones.flatMap(({ plane: its, ...zone }) =>
    its === plane ? { ...zone, layers: traitsIn(zone.layers) } : [],
  );
  return [...zones.filter((zone) => zone.plane === undefined), everywhere, ...own];
}

/** What zones make of a square is kept by the list that they are in, so a walk must get the same list at every step. */
const recentZones = recentAnswers<Zone[]>(4);

/** A scene as it is for those on a plane, to read but not to write on. */
export function onPlane(table: Table, scene: Scene, plane: string): Scene {
  if (plane === MATERIAL_PLANE) return scene;
  const zones = recentZones([scene.zones, scene.size, table.world.planes, plane], () => zonesOn(table, scene, plane));
  return { ...scene, zones };
}

/** The planes that a side has eyes on in a scene. One with nobody there looks on from the Material. */
export function planesSeenBy(table: Table, scene: Scene, side: string): Set<string> {
  return planesOf(everyoneAt(table).filter((each) => each.side === side && each.scene === scene.id && !each.hidden));
}

/** The dead keep no plane in view, unless nobody else is left. */
export function planesOf(lookers: readonly Creature[]): Set<string> {
  const living = lookers.filter((each) => !has(each, "dead"));
  const planes = new Set((living.length > 0 ? living : lookers).map(({ plane }) => plane));
  return planes.size > 0 ? planes : planes.add(MATERIAL_PLANE);
}

/** Ground that does nothing to those on other planes. */
export function isOfTheMaterial(terrain: Layers["terrain"]): boolean {
  return terrain === "dangerous" || terrain === "fragile";
}

/** A Material zone also acts on another plane, by whatever that plane's traits leave unset. */
export function actsOn({ world }: Table, zone: Zone, plane: string): boolean {
  if (planeOf(zone) === plane) return true;
  const traits = findNamed(world.planes, plane)?.traits ?? {};
  const { terrain, surface, height, depth } = zone.layers;
  const hampers = terrain !== undefined && !isOfTheMaterial(terrain);
  const shapesGround = hampers || (surface ?? height ?? depth) !== undefined;
  const showsThrough = Object.keys(traitsIn(zone.layers)).some((layer) => !(layer in traits));
  return zone.plane === undefined && (shapesGround || showsThrough);
}
