import { signal } from "@preact/signals";
import type { Crowd } from "../../shared/protocol/wire.ts";

const KEPT = 200;

export const crowd = signal<Crowd | undefined>(undefined);

export function hearCrowd(next: Crowd): void {
  const old = next.chat === "closed" ? [] : (crowd.value?.remarks ?? []);
  const all = [...old, ...next.remarks.filter(({ at }) => at > (old.at(-1)?.at ?? 0))];
  crowd.value = { ...next, remarks: all.filter(({ voice }) => !voice || !next.silenced.includes(voice)).slice(-KEPT) };
}
