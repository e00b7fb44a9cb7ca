import { type Game, proclaim } from "../engine/game.ts";
import { keysOf } from "../model/basics.ts";
import { SETTING_GUIDES, settingText } from "../model/setting-guides.ts";
import type { Fields } from "../protocol/commands.ts";

export function setTable(game: Game, { name, settings }: Fields<"set-table">): void {
  const { table } = game;
  if (name && name !== table.name) {
    table.name = name;
    proclaim(game, `The table is now called ${name}.`);
  }
  const before = table.settings;
  table.settings = { ...before, ...settings };
  for (const key of keysOf(SETTING_GUIDES)) {
    if (before[key] === table.settings[key]) continue;
    const change = `${settingText(before, key)} → ${settingText(table.settings, key)}`;
    proclaim(game, `Table setting, ${SETTING_GUIDES[key].label}: ${change}.`);
  }
}
