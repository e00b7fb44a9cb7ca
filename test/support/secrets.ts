import { ENEMIES } from "../../shared/content/creatures.ts";
import { NODES } from "../../shared/content/starter.ts";
import { LIGHTINGS, newScene, WALL_KINDS } from "../../shared/model/scene.ts";
import { TERRAINS } from "../../shared/model/square.ts";
import { PLAIN_HAZARD } from "../../shared/model/surroundings.ts";
import { activeScene } from "../../shared/model/table.ts";
import { brawlTable, SECRET_NAME } from "./random-play.ts";

/** The brawl's map, with a wall at this x, and beyond it a vault that nobody can see into or reach. */
const VAULT_WALL = 9;
const [WIDTH, HEIGHT] = [16, 7];

export function vaultTable(random) {
  const table = brawlTable(random);
  const scene = activeScene(table);
  Object.assign(scene, { size: [WIDTH, HEIGHT], fog: "sight", lighting: random.pick(LIGHTINGS) });
  scene.walls = {
    ...scene.walls,
    vault: { from: [VAULT_WALL, 0], to: [VAULT_WALL, HEIGHT], kind: "wall", open: false },
  };
  table.scenes.elsewhere = newScene("elsewhere", "Elsewhere", [WIDTH, HEIGHT]);
  return table;
}

/** A GM's command that changes only what no player has any way to know. */
export function secretCommand(table, random) {
  const square = () => [VAULT_WALL + 2 + random.below(WIDTH - VAULT_WALL - 2), random.below(HEIGHT)];
  const scene = random.oneIn(3) ? "elsewhere" : table.activeScene;
  const lurker =
    random.pick(Object.values(table.creatures).filter(({ at, scene: id }) => at[0] > VAULT_WALL && id === scene))?.id ??
    "none";
  const gate = random.below(HEIGHT);
  const intents = [
    { type: "add-creature", at: square(), sheet: { ...ENEMIES.boarder, name: SECRET_NAME, lamp: 3, inFight: false } },
    { type: "place-creature", creature: lurker, at: square() },
    { type: "edit-creature", creature: lurker, set: { hp: random.below(200), notes: SECRET_NAME } },
    { type: "remove-creature", creature: lurker },
    { type: "call-check", creatures: [lurker], ability: "luck", dc: 50 },
    { type: "declare", actor: lurker, order: { action: "move", to: square() } },
    {
      type: "paint",
      shape: { area: [...square(), ...square()] },
      layers: { terrain: random.pick(TERRAINS), height: random.below(3) },
    },
    { type: "add-wall", from: square(), to: square(), kind: random.pick(WALL_KINDS) },
    { type: "add-wall", from: [VAULT_WALL, gate], to: [VAULT_WALL, gate + 1], kind: "secret-door" },
    { type: "add-node", at: square(), node: NODES.wreckage },
    {
      type: "put-zone",
      zone: {
        name: SECRET_NAME,
        shape: { squares: [square()] },
        layers: { air: "argon" },
        on: true,
        hidden: random.oneIn(2),
      },
    },
    {
      type: "put-hazard",
      hazard: {
        ...PLAIN_HAZARD,
        name: SECRET_NAME,
        warning: SECRET_NAME,
        shape: { squares: [square()] },
        when: random.pick(["now", "every", "enter"]),
        damage: 20,
      },
    },
  ];
  return { scene, intent: random.pick(intents) };
}
