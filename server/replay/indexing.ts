import { leapOf, type RecordBody } from "../../shared/engine/records.ts";
import { clamp, type Id, lookUp, sameData } from "../../shared/model/basics.ts";
import type { Table } from "../../shared/model/table.ts";
import { audiencesOf, isShownTo } from "../../shared/view/knowledge.ts";
import type { Juncture } from "../store/fights.ts";
import { type Ledger, withRecord } from "../store/ledger.ts";
import type { Store } from "../store/store.ts";
import { pacer } from "./pacing.ts";

/** Progress is saved after so many records, or so many junctures. */
const [RECORDS_A_WRITE, JUNCTURES_A_WRITE] = [5000, 100];

type Standing = Pick<Juncture, "name" | "fighting" | "shownTo">;

function standingOf(table: Table, id: Id): Standing {
  const scene = lookUp(table.scenes, id);
  if (!scene) return { name: "", fighting: false, shownTo: [] };
  const shownTo = audiencesOf(table).filter((audience) => isShownTo(table, audience, id));
  return { name: scene.name, fighting: scene.fight !== null, shownTo };
}

function scenesInFights({ scenes }: Table): Id[] {
  return Object.values(scenes).flatMap(({ id, fight }) => (fight ? id : []));
}

function juncturesBetween(before: Ledger, record: RecordBody, { seq, at, table }: Ledger): Juncture[] {
  const leap = leapOf(record, before.redo);
  const scenes = leap?.scenes ?? [];
  return [...new Set([...scenes, ...scenesInFights(before.table), ...scenesInFights(table)])].flatMap((scene) => {
    const standing = standingOf(table, scene);
    // An imported history could point anywhere.
    if (leap?.scenes.includes(scene))
      return { scene, seq, at, ...standing, backTo: clamp(leap.backTo(scene), 0, before.seq) };
    return sameData(standing, standingOf(before.table, scene)) ? [] : { scene, seq, at, ...standing };
  });
}

/** Reads on from where the index last stopped, until it covers that record. */
export async function indexUpTo({ history, fights }: Store, tableId: string, upTo: number): Promise<void> {
  const indexed = await fights.indexedUpTo(tableId);
  if (indexed !== undefined && indexed >= upTo) return;
  let ledger = await history.load(tableId, indexed ?? 0);
  const { at, table } = ledger;
  // A sample begins in the middle of its fight.
  const underWay = indexed === undefined ? scenesInFights(table) : [];
  const found: Juncture[] = underWay.map((scene) => ({ scene, seq: 0, at, ...standingOf(table, scene) }));
  const breathe = pacer();
  for await (const record of history.recordsAfter(tableId, ledger.seq)) {
    if (record.seq > upTo) break;
    const before = ledger;
    ledger = withRecord(before, record);
    found.push(...juncturesBetween(before, record, ledger));
    if (found.length >= JUNCTURES_A_WRITE || ledger.seq % RECORDS_A_WRITE === 0)
      await fights.extendIndex(tableId, found.splice(0), ledger.seq);
    await breathe();
  }
  await fights.extendIndex(tableId, found, ledger.seq);
}
