import { activeScene } from "../../shared/model/table.ts";
import { ada, orc } from "./fight.ts";
import { Rules, seatedTable } from "./table.ts";

export const hero = (at, sheet) => ada(at, { side: "party", playable: true, ...sheet });
export const foe = (at, sheet) => orc(at, { side: "enemies", ...sheet });
/** Two rooms, with a door in the wall between them. */
export const ROOMS = {
  walls: [
    [10, 0, 10, 5],
    [10, 6, 10, 12],
  ],
  doors: [[10, 5, 10, 6]],
};

export function explore(creatures, map = ROOMS, scene = {}) {
  const rules = new Rules(seatedTable(creatures, ["ada"], map));
  rules.must("gm", { type: "end-fight" });
  rules.must("gm", { type: "set-scene", fog: "sight", ...scene });
  rules.heard = [];
  return rules;
}

export const partysScene = (rules) => activeScene(rules.view("side:party"));
export const seesOrc = (rules, audience = "side:party") => "orc" in rules.view(audience).creatures;
export const walk = (rules, seat, actor, to) =>
  rules.must(seat, { type: "declare", actor, order: { action: "move", to } });
export const swing = (rules, open) => rules.must("gm", { type: "set-door", door: "door-0", open });
