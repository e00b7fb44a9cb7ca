import { type Action, GROUPS } from "../shared/actions/action.ts";
import { ACTIONS } from "../shared/actions/catalogue.ts";
import { keysOf } from "../shared/model/basics.ts";
import { CONDITIONS } from "../shared/model/conditions.ts";
import { SETTING_GUIDES, type SettingGuide } from "../shared/model/setting-guides.ts";
import { DEFAULT_SETTINGS } from "../shared/model/settings.ts";

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function cell(value: Action["tp"] | Action["provokes"] | undefined): string {
  if (typeof value === "object") return value.text;
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return value === undefined ? "" : String(value);
}

function actionRow({ id, name, family, ours, uncounted, tp, sp, provokes, summary }: Action): string[] {
  const title = `${family && family !== name ? `${family}: ` : ""}${name}${ours ? " (ours)" : ""}`;
  return [title, `\`${id}\``, cell(tp), cell(sp), cell(provokes), uncounted ? "No" : "Yes", summary];
}

function settingRow(key: keyof typeof SETTING_GUIDES): string[] {
  const { label, book, ruling, options }: SettingGuide<unknown> = SETTING_GUIDES[key];
  const others = (options ?? []).flatMap(([value]) => (value === DEFAULT_SETTINGS[key] ? [] : `\`${value}\``));
  return [label, `\`${key}\``, [`\`${DEFAULT_SETTINGS[key]}\``, ...others].join(", or "), book, ruling];
}

/** `docs/reference.md`, from the records that the rules themselves run on. */
export function referencePage(): string {
  const headings = ["Action", "Spelling", "TP", "SP", "Provokes", "Counts", "Effect"];
  const sections = [
    "# Reference",
    "`npm run docs` writes this page from the code. [Rules](rules.md) says which parts are the book's and which are rulings.",
    '"Spelling" is the name in intents and fight scripts. "Counts" is whether it uses up the round\'s shared actions.',
    ...GROUPS.flatMap((group) => [
      `## ${group} actions`,
      table(headings, ACTIONS.filter((action) => action.group === group).map(actionRow)),
    ]),
    "## Conditions",
    table(
      ["Condition", "Spelling", "Effect"],
      Object.entries(CONDITIONS).map(([name, { label, effect }]) => [label, `\`${name}\``, effect]),
    ),
    "## Table settings",
    table(["Setting", "Key", "Default", "The book", "Our ruling"], keysOf(SETTING_GUIDES).map(settingRow)),
  ];
  return `${sections.join("\n\n")}\n`;
}
