import type { Live } from "./project.ts";

/** For projecting a table apart from any running host. */
export const NOTHING_LIVE: Live = { online: [], away: new Set(), countdowns: {}, undo: () => null, redo: () => null };
