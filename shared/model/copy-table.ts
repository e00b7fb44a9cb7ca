import type { Scene } from "./scene.ts";
import type { Table } from "./table.ts";

// Written out for the same reason as `copyCreature`: every copy then has one hidden class, and rules read it quickly.

export function copyTable(a: Table): Table {
  // biome-ignore format: a list of fields
  return {
    name: a.name, settings: a.settings, paused: a.paused, activeScene: a.activeScene, handout: a.handout,
    world: a.world, gallery: a.gallery, seats: a.seats, inbox: a.inbox, library: a.library, creatures: a.creatures,
    scenes: a.scenes,
  };
}

export function copyScene(a: Scene): Scene {
  // biome-ignore format: a list of fields
  return {
    id: a.id, name: a.name, size: a.size, chunks: a.chunks, zones: a.zones, hazards: a.hazards, weather: a.weather,
    biome: a.biome, system: a.system, trek: a.trek, buildings: a.buildings, safe: a.safe, encounters: a.encounters,
    rest: a.rest, timeline: a.timeline, clock: a.clock, walls: a.walls, lights: a.lights, marks: a.marks,
    picture: a.picture, fog: a.fog, lighting: a.lighting, revealed: a.revealed, explored: a.explored,
    recalled: a.recalled, inSight: a.inSight, fogged: a.fogged, nodes: a.nodes, loot: a.loot, fight: a.fight,
    stack: a.stack, prompts: a.prompts, queue: a.queue,
  };
}

export function sceneWith(scene: Scene, fields: Partial<Scene>): Scene {
  return Object.assign(copyScene(scene), fields);
}
