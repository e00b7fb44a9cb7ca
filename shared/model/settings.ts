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
  readonly showNumbers: boolean;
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
  showNumbers: false,
};
