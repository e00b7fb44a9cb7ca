/** Apart from the samples themselves, so that a page can offer them without loading them. */
export const SAMPLE_NAMES = ["station", "cliff", "ice-cave"] as const;
export type SampleName = (typeof SAMPLE_NAMES)[number];
