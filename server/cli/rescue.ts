import { keysOf } from "../../shared/model/basics.ts";
import { copyWithoutHistory, copyWithoutLosses, type Loss } from "../store/copying.ts";
import { type Database, isMalformed } from "../store/database.ts";
import { History } from "../store/history.ts";
import { batchesOf, PARTS, type Part } from "../store/parts.ts";
import { unlessDamaged } from "./tables.ts";

// Copying what can still be read of a table that has a damaged page.

function isReadable(reading: Promise<unknown>): Promise<boolean> {
  return reading.then(
    () => true,
    (error) => (isMalformed(error) ? false : Promise.reject(error)),
  );
}

async function readThrough(db: Database, part: Part, id: string): Promise<void> {
  for await (const _rows of batchesOf(db, part, id));
}

async function lossesOf(db: Database, id: string): Promise<Loss[]> {
  const hasKeys = await isReadable(db.selectFrom("keys").selectAll().where("table_id", "=", id).execute());
  const lost: Loss[] = hasKeys ? [] : ["keys"];
  for (const part of keysOf(PARTS)) if (!(await isReadable(readThrough(db, part, id)))) lost.push(part);
  return lost;
}

/** Whether all that a copy needs of a table can be read. */
export async function isSound(db: Database, id: string): Promise<boolean> {
  const hasRow = await isReadable(db.selectFrom("tables").selectAll().where("id", "=", id).execute());
  return hasRow && (await lossesOf(db, id)).length === 0;
}

function outcomesOf(lost: readonly Loss[], hasHistory: boolean): string[] {
  const outcomes: string[] = [];
  if (!hasHistory)
    outcomes.push("has a damaged history, and is kept as it now stands, without its log, replays or Undo");
  else if (lost.includes("publications")) outcomes.push("has a damaged page, and its fights must be published again");
  if (lost.includes("keys"))
    outcomes.push(
      "has damaged links, and is kept without them. Once it is restored, tables --gm-link gives the way in",
    );
  return outcomes.length > 0 ? outcomes : ["has a damaged page, and is kept whole all the same"];
}

/** Says what it had to leave out. False if the table does not open, or its pictures are damaged. */
export async function rescue(from: Database, to: Database, id: string, newId = id): Promise<boolean> {
  const lost = await lossesOf(from, id);
  const opensAt = (seq?: number): Promise<unknown> => new History(from).load(id, seq).catch(unlessDamaged);
  if (lost.length === 0 || lost.includes("pictures") || lost.includes("tiles") || !(await opensAt())) return false;
  const hasHistory = !lost.includes("records") && Boolean(await opensAt(0));
  await (hasHistory ? copyWithoutLosses : copyWithoutHistory)({ lost, from, to, tableId: id, newId });
  for (const outcome of outcomesOf(lost, hasHistory)) console.error(`${id}\t${outcome}`);
  process.exitCode = 1;
  return true;
}
