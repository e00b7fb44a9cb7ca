import { squaresIn } from "../board/shapes.ts";
import { occupantAt } from "../board/space.ts";
import { onMap, paint } from "../board/squares.ts";
import { afflict, belongsAtDeathsDoor, has } from "../creature/conditions.ts";
import { newCreature } from "../creature/stats.ts";
import { refuse, whyNot } from "../engine/refusal.ts";
import { checkCreature } from "../files/imports.ts";
import { lookUp } from "../model/basics.ts";
import { type Creature, DEFAULT_CREATURE, NO_PILOT, type Sheet } from "../model/creature.ts";
import { type KitItem, PLAIN_ARMOUR, PLAIN_WEAPON, type Slot, USUAL_ITEM_HP } from "../model/item.ts";
import { newScene, type Scene, type Wall } from "../model/scene.ts";
import { newTable, putCreature, type Table } from "../model/table.ts";
import { checkPlane } from "../world/planes.ts";
import type { Script, ScriptCreature } from "./format.ts";

/** A script is played by one GM, who knows everything. */
export const SCRIPT_SEAT = "gm";

const SCRIPT_MAGAZINE = 10;

/** Unless the script says otherwise or fills the hand itself, everyone holds a weightless weapon called "weapon". */
function itemsOf({ weapon, maxAgility, items = [] }: ScriptCreature): Sheet["items"] {
  const weightless = (name: string, slot: Slot): KitItem => ({
    name,
    slot,
    weight: 0,
    quantity: 1,
    maxHp: USUAL_ITEM_HP,
  });
  const capacity = weapon?.capacity ?? (weapon?.kind === "ranged" ? SCRIPT_MAGAZINE : 0);
  const isArmed = weapon !== null && (weapon !== undefined || !items.some(({ slot }) => slot === "main-hand"));
  return [
    ...(isArmed ? [{ ...weightless("weapon", "main-hand"), weapon: { ...PLAIN_WEAPON, ...weapon, capacity } }] : []),
    ...(maxAgility === undefined ? [] : [{ ...weightless("armour", "worn"), armour: { ...PLAIN_ARMOUR, maxAgility } }]),
    ...items,
  ];
}

function creatureOf(scene: Scene, entry: ScriptCreature): Creature {
  const { id, at, conditions = [], weapon, maxAgility, autopilot = null, ...sheet } = entry;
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
    pilot: { ...NO_PILOT, style: autopilot },
  });
  if (has(creature, "deaths-door") || has(creature, "dead")) creature.hp = 0;
  else if (belongsAtDeathsDoor(creature)) afflict(creature, { name: "deaths-door", amount: 0 });
  return creature;
}

function sceneOf(script: Script): Scene {
  const scene = newScene("scene", "Script", script.size);
  script.paint.forEach(({ area, ...layers }, index) => {
    const squares = squaresIn(area).filter((at) => onMap(scene, at));
    if (squares.length === 0) refuse(`paint[${index}].area: off the map`);
    paint(scene, squares, layers);
  });
  const segments = (kind: Wall["kind"], list: Script["walls"]): [string, Wall][] =>
    list.map(([x1, y1, x2, y2], index) => [`${kind}-${index}`, { from: [x1, y1], to: [x2, y2], kind, open: false }]);
  scene.walls = Object.fromEntries([...segments("wall", script.walls), ...segments("door", script.doors)]);
  scene.nodes = Object.fromEntries(script.nodes.map((node, index) => [`node-${index}`, { ...node, emptied: false }]));
  scene.fight = { round: 1, actions: 0, totalActions: 0 };
  return scene;
}

/** The table at the start of round 1. Refuses a script that contradicts itself, naming the field. */
export function setUp(script: Script): Table {
  const scene = sceneOf(script);
  const table = newTable("Script", scene);
  const untimed = { fairShare: false, promptSeconds: 0, waitSeconds: 0, showNumbers: true };
  table.settings = { ...table.settings, ...untimed, ...script.settings };
  table.library = script.library ?? table.library;
  table.seats = { [SCRIPT_SEAT]: { id: SCRIPT_SEAT, name: "GM", role: "gm", side: "", creatures: [] } };

  script.creatures.forEach((entry, index) => {
    const creature = creatureOf(scene, entry);
    if (creature.id in table.creatures) refuse(`creatures[${index}].id: "${creature.id}" is already in use`);
    if (!onMap(scene, creature.at, creature.size)) refuse(`creatures[${index}].at: off the map`);
    const occupant = occupantAt(table, creature, creature.at, creature.altitude);
    if (occupant) refuse(`creatures[${index}].at: ${occupant.id} is already there`);
    checkCreature(creature, `creatures[${index}]`);
    const lost = whyNot(() => checkPlane(table, creature.plane));
    if (lost) refuse(`creatures[${index}].plane: ${lost}`);
    putCreature(table, creature);
  });
  const stranger = Object.keys(script.rolls).find((id) => !lookUp(table.creatures, id));
  if (stranger !== undefined) refuse(`rolls.${stranger}: no creature has that id`);
  return table;
}
