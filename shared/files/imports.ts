import * as z from "zod";
import { ACTIONS } from "../actions/catalogue.ts";
import { checkItems } from "../creature/gear.ts";
import { itemsInPlay } from "../creature/stats.ts";
import { refuse, whyNot } from "../engine/refusal.ts";
import { DEFAULT_CREATURE, POOLS } from "../model/creature.ts";
import { type CreatureDesign, EMPTY_LIBRARY, type Library } from "../model/library.ts";
import { creatureDesign, library } from "../protocol/content.ts";
import { CHARACTER_FORMAT, CONTENT_VERSION, PACK_FORMAT } from "./exports.ts";
import { checkedFile, readJson } from "./read-json.ts";

const heading = z.looseObject({
  format: z.enum(
    [CHARACTER_FORMAT, PACK_FORMAT],
    `must be "${CHARACTER_FORMAT}" or "${PACK_FORMAT}". This is neither a character nor a content pack`,
  ),
  version: z.int().min(1).max(CONTENT_VERSION, "is newer than this Metanoia Table can read; upgrade it"),
});

const character = z.strictObject({ character: creatureDesign });

export type Imported = { readonly character: CreatureDesign } | Library;

export function checkCreature({ items, lacks = [] }: Pick<CreatureDesign, "items" | "lacks">, field: string): void {
  const crowded = whyNot(() => checkItems(itemsInPlay(items)));
  if (crowded) refuse(`${field}.items: ${crowded}`);
  const unknown = lacks.find((id) => id !== "dodge" && id !== "block" && !ACTIONS.some((action) => action.id === id));
  if (unknown) refuse(`${field}.lacks: there is no action called "${unknown}"`);
}

/** A file that gives a pool and no maximum means at least that much. */
function withRoomForPools(design: CreatureDesign): CreatureDesign {
  const maximums = POOLS.flatMap(([now, most]) => {
    const given = design[now] ?? 0;
    return design[most] === undefined && given > DEFAULT_CREATURE[most] ? [[most, given]] : [];
  });
  return { ...design, ...Object.fromEntries(maximums) };
}

/** A character file or a content pack. The heading is read first, so a newer file is refused for that and nothing else. */
export function readContent(bytes: Uint8Array): Imported {
  const { format, version, ...body } = readJson(bytes, heading);
  if (format === CHARACTER_FORMAT) {
    const file = checkedFile(body, character);
    checkCreature(file.character, "character");
    return { character: withRoomForPools(file.character) };
  }
  const pack = checkedFile(body, library);
  for (const [index, creature] of pack.creatures.entries()) checkCreature(creature, `creatures[${index}]`);
  return { ...pack, creatures: pack.creatures.map(withRoomForPools) };
}

export function asLibrary(imported: Imported): Library {
  return "character" in imported ? { ...EMPTY_LIBRARY, creatures: [imported.character] } : imported;
}
