import { CLIFF } from "./cliff.ts";
import { ICE_CAVE } from "./ice-cave.ts";
import type { SampleName } from "./names.ts";
import type { Sample } from "./sample.ts";
import { STATION } from "./station.ts";

export const SAMPLES = { station: STATION, cliff: CLIFF, "ice-cave": ICE_CAVE } satisfies Record<SampleName, Sample>;
