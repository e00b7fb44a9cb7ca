import type { Scene } from "../model/scene.ts";
import type { Area } from "../model/surroundings.ts";
import type { Table } from "../model/table.ts";
import type { Audience } from "./knowledge.ts";
/** Whether an audience may know what any square of this area looks like. Picture tiles are served by this. */
export function knowsGround(table: Table, audience: Audience, scene: Scene, _area: Area): boolean {
  return audience === "gm" || scene.id === table.activeScene;
}
