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

function isReadable(reading: Promise<unknown>): Promise<boolean> {
  return reading.then(
    () => true,
    (error) => (isMalformed(error) ? false : Promise.reject(error)),
  );
}

async function readThrough(db: Database, part: Part, id: string): Promise<void> {
  for await (const _rows of batchesOf(db, part, id));
}

async function unreadableParts(db: Database, id: string): Promise<Part[]> {
  const lost: Part[] = [];
  for (const part of keysOf(PARTS)) if (!(await isReadable(readThrough(db, part, id)))) lost.push(part);
  return lost;
}

/** Whether all that a copy needs of a table can be read. */
export async function isSound(db: Database, id: string): Promise<boolean> {
  const keys = db.selectFrom("keys").selectAll().where("table_id", "=", id);
  const row = db.selectFrom("tables").selectAll().where("id", "=", id);
  for (const query of [keys, row]) if (!(await isReadable(query.execute()))) return false;
  return (await unreadableParts(db, id)).length === 0;
}

/** Says what it had to leave out. False if the table does not open, or its pictures are damaged. */
export async function rescue(from: Database, to: Database, id: string, newId = id): Promise<boolean> {
  const lost = await unreadableParts(from, id);
  const history = new History(from);
  const opens = await history.load(id).catch(unlessDamaged);
  if (lost.length === 0 || lost.includes("pictures") || lost.includes("tiles") || !opens) return false;
  const hasHistory = !lost.includes("records") && Boolean(await history.start(id).catch(unlessDamaged));
  await (hasHistory ? copyWithout(lost, from, to, id, newId) : copyWithoutHistory(from, to, id, newId));
  const whole = lost.includes("publications") ? "whole, but its fights must be published again" : "whole all the same";
  const outcome = hasHistory
    ? `has a damaged page, and is kept ${whole}`
    : "has a damaged history, and is kept as it now stands, without its log, replays or Undo";
  console.error(`${id}\t${outcome}`);
  process.exitCode = 1;
  return true;
}
