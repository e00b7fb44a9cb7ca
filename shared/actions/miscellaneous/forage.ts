import { clearLine, distance } from "../../board/space.ts";
import { nodeDesigns } from "../../content/systems/deposits.ts";
import { addMaterials, unitsOf } from "../../creature/inventory.ts";
import { type Check, rollCheck } from "../../engine/checks.ts";
import { tell } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Id, samePoint } from "../../model/basics.ts";
import { type MaterialGroup, type NodeDesign, sameName } from "../../model/library.ts";
import { phrase, sumOf } from "../../model/log.ts";
import type { ResourceNode } from "../../model/scene.ts";
import type { Action, Use } from "../action.ts";

interface Harvest {
  readonly id: Id;
  readonly node: ResourceNode;
  readonly material: string;
  readonly die: number;
}

/** Each material that a node gives, with its die. */
export function yieldsOf({ yields, special, specialDie }: NodeDesign): [string, number][] {
  const groups = Object.entries(yields).filter(([, die]) => die > 0);
  return special ? [...groups, [special.toLowerCase(), specialDie]] : groups;
}

function harvestsInReach({ scene, actor }: Use): Harvest[] {
  return Object.entries(scene.nodes).flatMap(([id, node]) => {
    const spot = { at: node.at, size: 1, altitude: 0 };
    const isOpen = !node.emptied && distance(scene, actor, spot) <= 1 && clearLine(scene, actor, spot);
    return isOpen ? yieldsOf(node).map(([material, die]) => ({ id, node, material, die })) : [];
  });
}

function harvestOf(use: Use): Harvest {
  const { to, choice } = use.order;
  const fits = ({ node, material }: Harvest): boolean =>
    (!to || samePoint(node.at, to)) && (!choice || sameName(material, choice));
  return harvestsInReach(use).find(fits) ?? refuse(`No node within reach has ${choice ?? "anything"} left.`);
}

function forageCheck(use: Use): Check {
  return { roller: use.actor, ability: "forage", dc: harvestOf(use).node.dc, isTask: true };
}

const FIELDWORK = { group: "Miscellaneous", family: "Forage", tp: 5, provokes: true, aimsAt: "nothing" } as const;

export const forage: Action = {
  ...FIELDWORK,
  id: "forage",
  name: "Forage",
  icon: "berry-bush",
  summary: "Harvest one material from an adjacent node: Forage against its DC. Success empties it.",
  variants: (use) =>
    harvestsInReach(use).map(({ node, material, die }) => ({
      label: `${node.name}: d${die} ${material}`,
      order: { to: node.at, choice: material },
    })),
  ready: harvestOf,
  roll: forageCheck,
  announce: (use) => phrase`${use.actor} forages the ${harvestOf(use).node.name} for ${harvestOf(use).material}.`,
  resolve(game, use) {
    const { actor, scene } = use;
    const { id, node, material, die } = harvestOf(use);
    const { passed, sums } = rollCheck(game, forageCheck(use));
    if (!passed) {
      tell(game, { kind: "result", text: phrase`${actor} finds nothing of use.`, sums });
      return undefined;
    }
    const found = sumOf(actor, "Yield", [[`d${die}`, game.dice.roll(die, actor.id)]]);
    addMaterials(actor, { [material]: found.total });
    scene.nodes = { ...scene.nodes, [id]: { ...node, emptied: true } };
    tell(game, { kind: "result", text: phrase`${actor} gathers ${found.total} ${material}.`, sums: [...sums, found] });
    return undefined;
  },
};

/** The special materials that the actor carries, each with the group that it becomes. */
function processable({ table, scene, actor }: Use): [string, MaterialGroup][] {
  const nodes = [...Object.values(scene.nodes), ...nodeDesigns(table)];
  return Object.keys(actor.materials).flatMap((material): [string, MaterialGroup][] => {
    const group = nodes.find(({ special }) => sameName(special, material))?.specialGroup;
    return group && group !== material ? [[material, group]] : [];
  });
}

function batchOf(use: Use): [string, MaterialGroup] {
  const { choice } = use.order;
  return (
    processable(use).find(([material]) => !choice || sameName(material, choice)) ??
    refuse(`${use.actor.name} has no raw ${choice ?? "material"} to process.`)
  );
}

export const processMaterial: Action = {
  ...FIELDWORK,
  id: "process",
  name: "Process",
  icon: "cauldron",
  summary: "Turn all of a special material into its material group, one for one.",
  variants: (use) =>
    processable(use).map(([material, group]) => ({ label: `${material} into ${group}`, order: { choice: material } })),
  ready: batchOf,
  announce(use) {
    const [material, group] = batchOf(use);
    return phrase`${use.actor} processes ${unitsOf(use.actor, material)} ${material} into ${group}.`;
  },
  resolve(_game, use) {
    const [material, group] = batchOf(use);
    const units = unitsOf(use.actor, material);
    addMaterials(use.actor, { [material]: -units, [group]: units });
    return undefined;
  },
};
