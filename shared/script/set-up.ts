import { squaresIn } from "../board/shapes.ts";
import { occupantAt } from "../board/space.ts";
import { onMap, paint } from "../board/squares.ts";
import { has } from "../creature/conditions.ts";
import { UNARMED } from "../creature/gear.ts";
import { newCreature } from "../creature/stats.ts";
import { refuse } from "../engine/refusal.ts";
import { lookUp } from "../model/basics.ts";
import { type Creature, DEFAULT_CREATURE } from "../model/creature.ts";
import { type Item, newItem } from "../model/item.ts";
import { newScene, type Scene, type Wall } from "../model/scene.ts";
import { newTable, type Table } from "../model/table.ts";
import type { Script, ScriptCreature } from "./format.ts";

/** A script is played by one GM, who knows everything. */
export const SCRIPT_SEAT = "gm";

function itemsOf({ weapon, maxAgility }: ScriptCreature): Item[] {
  const { name, item, ...unarmed } = UNARMED;
  const magazine = weapon?.kind === "ranged" ? { capacity: 10, reload: 1 } : {};
  const stats = { ...unarmed, damage: 100, ...magazine, ...weapon };
  const items = [newItem("weapon", { name: "weapon", weight: 0, weapon: stats }, "main-hand")];
  if (maxAgility === undefined) return items;
  const armour = { dr: 0, dt: 0, block: 0, maxAgility };
  return [...items, newItem("armour", { name: "armour", weight: 0, armour }, "worn")];
}

function creatureOf(scene: Scene, entry: ScriptCreature): Creature {
  const { id, at, conditions = [], weapon, maxAgility, ...sheet } = entry;
  const creature = newCreature(id, scene.id, at, {
    name: id,
    side: id,
    maxHp: sheet.hp || DEFAULT_CREATURE.maxHp,
    maxSp: Math.max(sheet.sp ?? 0, DEFAULT_CREATURE.maxSp),
    maxMp: Math.max(sheet.mp ?? 0, DEFAULT_CREATURE.maxMp),
    ...sheet,
    items: itemsOf(entry),
    conditions: conditions.map((name) => ({ name })),
    inFight: true,
  });
  if (has(creature, "deaths-door") || has(creature, "dead")) creature.hp = 0;
  return creature;
}

function sceneOf(script: Script): Scene {
  const scene = newScene("scene", "Script", script.size);
  script.paint.forEach(({ area, ...layers }, index) => {
    const squares = squaresIn(area).filter((at) => onMap(scene, at));
    if (squares.length === 0) refuse(`paint[${index}].area: off the map`);
    paint(scene, squares, layers);
  });
  const walls = script.walls.map(
    ([x1, y1, x2, y2]): Wall => ({ from: [x1, y1], to: [x2, y2], kind: "wall", open: false }),
  );
  scene.walls = Object.fromEntries(walls.map((wall, index) => [`wall-${index}`, wall]));
  scene.fight = { round: 1, actions: 0, totalActions: 0 };
  return scene;
}

/** The table at the start of round 1. Refuses a script that contradicts itself, naming the field. */
export function setUp(script: Script): Table {
  const scene = sceneOf(script);
  const table = newTable("Script", scene);
  const untimed = { fairShare: false, promptSeconds: 0, waitSeconds: 0, showNumbers: true };
  table.settings = { ...table.settings, ...untimed, ...script.settings };
  table.seats = { [SCRIPT_SEAT]: { id: SCRIPT_SEAT, name: "GM", role: "gm", side: "", creatures: [] } };

  script.creatures.forEach((entry, index) => {
    const creature = creatureOf(scene, entry);
    if (creature.id in table.creatures) refuse(`creatures[${index}].id: "${creature.id}" is already in use`);
    if (!onMap(scene, creature.at, creature.size)) refuse(`creatures[${index}].at: off the map`);
    const occupant = occupantAt(table, creature, creature.at, creature.altitude);
    if (occupant) refuse(`creatures[${index}].at: ${occupant.id} is already there`);
    table.creatures[creature.id] = creature;
  });
  const stranger = Object.keys(script.rolls).find((id) => !lookUp(table.creatures, id));
  if (stranger !== undefined) refuse(`rolls.${stranger}: no creature has that id`);
  return table;
}
