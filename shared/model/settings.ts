export interface Settings {
  readonly promptSeconds: number;
  readonly fairShare: boolean;
  readonly waitSeconds: number;
  readonly diagonals: "one" | "alternate";
  readonly exposureStrike: "paid" | "free";
  readonly exposedBlock: boolean;
  readonly criticalFrom: number;
  readonly saveDc: "flat" | "contested";
  readonly reloadCheck: boolean;
  readonly slipDc: number;
  readonly dualWield: "any" | "light";
  readonly moodPenalty: number;
  readonly lethalFalls: "death" | "deaths-door";
  readonly shortRestHours: number;
  readonly shortRestPercent: number;
  readonly fullRestHours: number;
  readonly fullRestPercent: number;
  /** Milliseconds between the autopilot's actions. */
  readonly autopilotPace: number;
  readonly coverAbsent: boolean;
  readonly showNumbers: boolean;
  readonly spectatorView: "party" | "everything";
}

export const DEFAULT_SETTINGS: Settings = {
  promptSeconds: 15,
  fairShare: true,
  waitSeconds: 20,
  diagonals: "one",
  exposureStrike: "paid",
  exposedBlock: true,
  criticalFrom: 96,
  saveDc: "flat",
  reloadCheck: true,
  slipDc: 25,
  dualWield: "any",
  moodPenalty: 0,
  lethalFalls: "death",
  shortRestHours: 1,
  shortRestPercent: 25,
  fullRestHours: 8,
  fullRestPercent: 100,
  autopilotPace: 1500,
  coverAbsent: false,
  showNumbers: false,
  spectatorView: "party",
};
