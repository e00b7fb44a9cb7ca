import { STATION } from "./station.ts";

export const SAMPLES = { station: STATION } as const;
export type SampleName = keyof typeof SAMPLES;
