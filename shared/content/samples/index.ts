import { CLIFF } from "./cliff.ts";
import { ICE_CAVE } from "./ice-cave.ts";
import { STATION } from "./station.ts";

export const SAMPLES = { station: STATION, cliff: CLIFF, "ice-cave": ICE_CAVE } as const;
export type SampleName = keyof typeof SAMPLES;
