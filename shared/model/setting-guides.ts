import type { Settings } from "./settings.ts";

export interface SettingGuide<Value> {
  readonly label: string;
  /** What the rulebook says about it. */
  readonly book: string;
  /** What this table does by default, and why. */
  readonly ruling: string;
  /** Named values. A number without them is typed in. */
  readonly options?: readonly (readonly [Value, string])[];
  readonly unit?: string;
}

/** The settings dialog, the log and the rules page all describe settings from here. */
export const SETTING_GUIDES: { readonly [Key in keyof Settings]: SettingGuide<Settings[Key]> } = {
  promptSeconds: {
    label: "Prompt countdown",
    book: "Sets no time for an answer.",
    ruling: "After 15 s the answer is Absorb, or letting an exposure go. 0 turns the countdown off.",
    unit: "s",
  },
  fairShare: {
    label: "Fair share",
    book: "Whoever speaks first acts first.",
    ruling: "Actions are held back each round, so that a quick click cannot shut anyone out.",
    options: [
      [true, "On"],
      [false, "Off"],
    ],
  },
  waitSeconds: {
    label: "Wait timer",
    book: "Has no such timer.",
    ruling: "Those who hold up a round for 20 s have passed. 0 waits for ever.",
    unit: "s",
  },
  autopilotPace: {
    label: "Autopilot's pace",
    book: "Has no autopilot.",
    ruling: "It takes an action every 1.5 s, which is slow enough to follow.",
    options: [
      [3000, "Slow"],
      [1500, "Steady"],
      [500, "Fast"],
      [100, "Flat out"],
    ],
  },
  coverAbsent: {
    label: "An absent player's creature",
    book: "Leaves it to the group.",
    ruling: "It blocks, and passes when the wait for it ends, so that nothing of theirs is risked without them.",
    options: [
      [false, "Blocks and passes"],
      [true, "Goes on autopilot"],
    ],
  },
  diagonals: {
    label: "Diagonal steps",
    book: "Does not say what a diagonal costs.",
    ruling: "A diagonal step is 1 m, like any other.",
    options: [
      ["one", "1 m each"],
      ["alternate", "1 m, then 2 m"],
    ],
  },
  exposureStrike: {
    label: "Striking at an exposure",
    book: "Does not say what the strike costs.",
    ruling: "It is one melee attack, paid for at the weapon's TP.",
    options: [
      ["paid", "Costs TP"],
      ["free", "Free"],
    ],
  },
  exposedBlock: {
    label: "Blocking an exposed attack",
    book: "Implies that the exposed cannot dodge, and is silent on Block.",
    ruling: "Block is allowed.",
    options: [
      [true, "Allowed"],
      [false, "Not allowed"],
    ],
  },
  criticalFrom: {
    label: "Critical from",
    book: "Has criticals, but gives no range for them.",
    ruling: "A natural 96 or more. 101 turns criticals off.",
  },
  saveDc: {
    label: "Save DCs",
    book: "Makes many DCs equal to someone's modifier.",
    ruling:
      "The DC is that number, so nearly every save passes. Contested adds a d100, rolled by the modifier's owner.",
    options: [
      ["flat", "As written"],
      ["contested", "Contested"],
    ],
  },
  reloadCheck: {
    label: "Reloading in a fight",
    book: "Gives Reload a DC of 50; failing depletes the weapon.",
    ruling: "The check is d100 + the weapon modifier.",
    options: [
      [true, "Needs a check"],
      [false, "Always works"],
    ],
  },
  slipDc: {
    label: "Turning on slippery ground",
    book: "Balance against 25, which the GM may adjust.",
    ruling: "The ground's −50 on Agility checks applies to it too.",
  },
  dualWield: {
    label: "Dual-wield extras",
    book: "Lets any action ride on another for 0.5 TP.",
    ruling: "Any action but a defence or a long one. The sample fights allow only those of 2 TP or less.",
    options: [
      ["any", "Any action"],
      ["light", "2 TP or less"],
    ],
  },
  moodPenalty: {
    label: "Enraged or tired penalty",
    book: "Names both conditions; their effects are not known to us.",
    ruling: "They are markers for the GM. Each takes this many points off every d100.",
  },
  lethalFalls: {
    label: "A fall beyond current HP",
    book: "Kills outright.",
    ruling: "As the book says.",
    options: [
      ["death", "Kills"],
      ["deaths-door", "Death's door"],
    ],
  },
  shortRestHours: {
    label: "Short rest",
    book: "Has short rests; their length is not known to us.",
    ruling: "1 hour.",
    unit: "h",
  },
  shortRestPercent: {
    label: "Short rest restores",
    book: "Gives no figure that we know.",
    ruling: "A quarter of HP, SP and MP.",
    unit: "%",
  },
  fullRestHours: {
    label: "Full rest",
    book: "Has full rests; their length is not known to us.",
    ruling: "8 hours.",
    unit: "h",
  },
  fullRestPercent: {
    label: "Full rest restores",
    book: "Gives no figure that we know.",
    ruling: "All HP, SP and MP.",
    unit: "%",
  },
  spectatorView: {
    label: "Spectators see",
    book: "Has no spectators.",
    ruling: "What the party sees, so that watching tells a player nothing new.",
    options: [
      ["party", "What the party sees"],
      ["everything", "All that is not hidden"],
    ],
  },
  showNumbers: {
    label: "Other sides' numbers",
    book: "Leaves it to the GM.",
    ruling:
      "Other sides see a rough state of health, TP, conditions, visible gear, DR and DT, but not the rest of the sheet.",
    options: [
      [false, "Hidden"],
      [true, "Shown"],
    ],
  },
};

export function settingText(settings: Settings, key: keyof Settings): string {
  const guide: SettingGuide<unknown> = SETTING_GUIDES[key];
  const named = guide.options?.find(([value]) => value === settings[key]);
  if (guide.unit === "s" && settings[key] === 0) return "off";
  return named?.[1] ?? `${settings[key]} ${guide.unit ?? ""}`.trim();
}
