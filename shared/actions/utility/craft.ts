import { BROKEN_PENALTY } from "../../combat/clash.ts";
import { contentOf } from "../../content/starter.ts";
import { changeItem, heldArms, isBroken } from "../../creature/gear.ts";
import {
  addMaterials,
  checkRoomForItem,
  countOf,
  materialsText,
  ownItem,
  stow,
  takeFrom,
  unitsOf,
} from "../../creature/inventory.ts";
import { type Check, settleCheck } from "../../engine/checks.ts";
import { tell } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Item, type ItemDesign, newItem } from "../../model/item.ts";
import { findNamed, type Materials, type Recipe, sameName } from "../../model/library.ts";
import { phrase } from "../../model/log.ts";
import type { Action, Use, Variant } from "../action.ts";

const REPAIR_DC = 100;
const WORKSHOP = { group: "Utility", family: "Craft", tp: 5, provokes: true, aimsAt: "nothing" } as const;

function craftCheck({ actor }: Use, dc: number): Check {
  return { roller: actor, ability: "craft", dc, isTask: true };
}

function itemVariants(items: readonly Item[], lead = ""): Variant[] {
  return items.map(({ id, name }) => ({ label: lead + name, order: { item: id } }));
}

function project({ table, actor, order }: Use): { recipe: Recipe; design: ItemDesign } {
  const { recipes, items } = contentOf(table);
  const recipe = findNamed(recipes, order.choice ?? refuse("Choose a recipe.")) ?? refuse("There is no such recipe.");
  const design = findNamed(items, recipe.name) ?? refuse(`The library has no item called ${recipe.name}.`);
  if (Object.entries(recipe.materials).some(([material, units]) => unitsOf(actor, material) < units)) {
    refuse(`${recipe.name} needs ${materialsText(recipe.materials)}.`);
  }
  if (recipe.tool && countOf(actor, recipe.tool) === 0) refuse(`${recipe.name} needs a ${recipe.tool}.`);
  checkRoomForItem(actor);
  return { recipe, design };
}

function makingCheck(use: Use): Check {
  const { dc, tool } = project(use).recipe;
  const tools = use.actor.items.filter(({ name }) => tool && sameName(name, tool));
  const isHampered = tools.length > 0 && tools.every(isBroken);
  return { ...craftCheck(use, dc), situation: isHampered ? [["broken tool", BROKEN_PENALTY]] : [] };
}

export const craft: Action = {
  ...WORKSHOP,
  id: "craft",
  name: "Craft",
  icon: "anvil",
  summary: "Make an item from a recipe, with its materials and tool: Craft against its DC. Failing uses nothing up.",
  variants: ({ table }) => contentOf(table).recipes.map(({ name }) => ({ label: name, order: { choice: name } })),
  ready: project,
  roll: makingCheck,
  warnings: (use) => [`Uses ${materialsText(project(use).recipe.materials)}.`],
  announce: (use) => phrase`${use.actor} sets about crafting: ${project(use).recipe.name}.`,
  resolve(game, use) {
    const { actor } = use;
    const { recipe, design } = project(use);
    if (
      settleCheck(
        game,
        makingCheck(use),
        phrase`${actor} makes ${recipe.quantity} × ${recipe.name}.`,
        phrase`${actor} gets nowhere with it.`,
      )
    ) {
      addMaterials(actor, recipe.materials, -1);
      stow(game, actor, newItem("", design, "pack", recipe.quantity), "pack");
    }
    return undefined;
  },
};

function damaged({ actor }: Use): Item[] {
  return actor.items.filter((item) => item.depleted || item.hp < item.maxHp);
}

function toRepair(use: Use): Item {
  const item = use.order.item ? ownItem(use.actor, use.order.item) : damaged(use)[0];
  return item && damaged(use).includes(item) ? item : refuse("Nothing like that needs repair.");
}

export const repair: Action = {
  ...WORKSHOP,
  id: "repair",
  name: "Repair",
  icon: "auto-repair",
  summary: `Mend a jammed (depleted), damaged or broken item. In a fight it takes Craft against ${REPAIR_DC}.`,
  variants: (use) => itemVariants(damaged(use)),
  onBar: ({ actor, order }) => heldArms(actor).some(({ item }) => item?.depleted && item.id === order.item),
  ready: toRepair,
  roll: (use) => (use.scene.fight ? craftCheck(use, REPAIR_DC) : undefined),
  announce: (use) =>
    phrase`${use.actor} works on the ${isBroken(toRepair(use)) ? "broken " : ""}${toRepair(use).name}.`,
  resolve(game, use) {
    const { actor, scene } = use;
    const { id, maxHp } = toRepair(use);
    const mended = phrase`${actor} repairs it.`;
    if (!scene.fight) tell(game, { kind: "result", text: mended });
    else if (!settleCheck(game, craftCheck(use, REPAIR_DC), mended, phrase`${actor} fails to mend it.`))
      return undefined;
    changeItem(actor, id, { hp: maxHp, depleted: false });
    return undefined;
  },
};

function salvageable({ table, actor }: Use): Item[] {
  return actor.items.filter(({ name }) => findNamed(contentOf(table).recipes, name));
}

function toSalvage(use: Use): { item: Item; recipe: Recipe } {
  const { table, actor, order } = use;
  if (order.item === undefined && salvageable(use).length === 0)
    refuse(`Only what a recipe makes can be salvaged, and ${actor.name} has nothing of the kind.`);
  const item = ownItem(actor, order.item);
  const recipe =
    findNamed(contentOf(table).recipes, item.name) ??
    refuse(`No recipe makes the ${item.name}, so it cannot be salvaged.`);
  if (item.quantity < recipe.quantity) refuse(`${item.name} is salvaged ${recipe.quantity} at a time.`);
  return { item, recipe };
}

/** A tenth of each material; if that comes to nothing, one unit of the most plentiful. */
function scrapOf({ materials }: Recipe): Materials {
  const byAmount = Object.entries(materials).sort(([, a], [, b]) => b - a);
  const tenths = byAmount
    .map(([material, units]) => [material, Math.floor(units / 10)] as const)
    .filter(([, units]) => units > 0);
  return Object.fromEntries(tenths.length > 0 ? tenths : byAmount.slice(0, 1).map(([material]) => [material, 1]));
}

export const salvage: Action = {
  ...WORKSHOP,
  id: "salvage",
  name: "Salvage",
  icon: "recycle",
  summary:
    "Take an item apart for a tenth of its recipe's materials: Craft against its DC. The item is gone either way.",
  variants: (use) => itemVariants(salvageable(use), "Take apart "),
  ready: toSalvage,
  roll: (use) => craftCheck(use, toSalvage(use).recipe.dc),
  warnings(use) {
    const { item, recipe } = toSalvage(use);
    return [`Gives ${materialsText(scrapOf(recipe))}, for ${recipe.quantity} × ${item.name}.`];
  },
  announce: (use) => phrase`${use.actor} takes the ${toSalvage(use).item.name} apart.`,
  resolve(game, use) {
    const { actor } = use;
    const { item, recipe } = toSalvage(use);
    const scrap = scrapOf(recipe);
    takeFrom(actor, item, recipe.quantity);
    if (
      settleCheck(
        game,
        craftCheck(use, recipe.dc),
        phrase`${actor} recovers ${materialsText(scrap)}.`,
        phrase`${actor} ruins it.`,
      )
    ) {
      addMaterials(actor, scrap);
    }
    return undefined;
  },
};
