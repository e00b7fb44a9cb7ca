import { keysOf } from "../../shared/model/basics.ts";
import { copyWithout, copyWithoutHistory } from "../store/copying.ts";
import type { Database } from "../store/database.ts";
import { History } from "../store/history.ts";
import { batchesOf, PARTS, type Part } from "../store/parts.ts";
import { unlessDamaged } from "./tables.ts";

// Copying what can still be read of a table that has a damaged page.

export function isMalformed(error: unknown): boolean {
  return /malformed|not a database/.test(String(error));
}

async function readsThrough(db: Database, part: Part, id: string): Promise<boolean> {
  try {
    for await (const _rows of batchesOf(db, part, id));
    return true;
  } catch (error) {
    if (isMalformed(error)) return false;
    throw error;
  }
}

export async function unreadableParts(db: Database, id: string): Promise<Part[]> {
  const lost: Part[] = [];
  for (const part of keysOf(PARTS)) if (!(await readsThrough(db, part, id))) lost.push(part);
  return lost;
}

/** Says what it had to leave out. False if the table does not open, or its pictures are damaged. */
export async function rescue(from: Database, to: Database, id: string, newId = id): Promise<boolean> {
  const lost = await unreadableParts(from, id);
  const opensAt = (seq?: number): Promise<unknown> => new History(from).load(id, seq).catch(unlessDamaged);
  if (lost.length === 0 || lost.includes("pictures") || lost.includes("tiles") || !(await opensAt())) return false;
  const hasHistory = !lost.includes("records") && Boolean(await opensAt(0));
  await (hasHistory ? copyWithout(lost, from, to, id, newId) : copyWithoutHistory(from, to, id, newId));
  const whole = lost.includes("publications") ? "whole, but its fights must be published again" : "whole all the same";
  const outcome = hasHistory
    ? `has a damaged page, and is kept ${whole}`
    : "has a damaged history, and is kept as it now stands, without its log, replays or Undo";
  console.error(`${id}\t${outcome}`);
  process.exitCode = 1;
  return true;
}
