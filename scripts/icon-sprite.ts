import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { MAP_ICONS, UI_ICONS } from "../client/ui/icon-names.ts";
import { ACTIONS } from "../shared/actions/catalogue.ts";
import { ARM_ICONS } from "../shared/actions/offensive/attack.ts";
import { TOKEN_ICONS } from "../shared/content/token-icons.ts";
import { CONDITIONS } from "../shared/model/conditions.ts";

interface IconSet {
  readonly width: number;
  readonly aliases?: Readonly<Record<string, { readonly parent: string }>>;
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
}

function symbolsFrom(setName: string, prefix: string, names: readonly string[]): string[] {
  const set: IconSet = createRequire(import.meta.url)(`@iconify-json/${setName}/icons.json`);
  return [...new Set(names)].map((name) => {
    const icon = set.icons[set.aliases?.[name]?.parent ?? name];
    if (!icon) throw new Error(`The ${setName} set has no icon called "${name}"`);
    return `<symbol id="${prefix}${name}" viewBox="0 0 ${set.width} ${set.width}">${icon.body}</symbol>`;
  });
}

/** Writes one SVG with just the icons that the product names. A misspelt name fails the build. */
export function writeIconSprite(file: string): void {
  const pictured = [...ACTIONS, ...Object.values(CONDITIONS)].map(({ icon }) => icon);
  const symbols = [
    ...symbolsFrom("game-icons", "", [...TOKEN_ICONS, ...Object.values({ ...ARM_ICONS, ...MAP_ICONS }), ...pictured]),
    ...symbolsFrom("lucide", "ui-", UI_ICONS),
  ];
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join("")}</svg>`);
}
