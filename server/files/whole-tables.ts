import { randomBytes } from "node:crypto";
import type { Id } from "../../shared/model/basics.ts";
import type { Store } from "../store/store.ts";
import { inWorkshop } from "./workshop.ts";

export interface NewTable {
  readonly table: string;
  readonly name: string;
  /** The GM's. */
  readonly key: string;
}

export async function exportTable({ location }: Store, tableId: string, seat: Id | null, file: string): Promise<void> {
  for await (const _written of inWorkshop("writeTableFile", { location, tableId, seat, file }));
}

/** Makes a new table, with a dice key of its own. If the file is refused, nothing of it is kept. */
export async function importTable(
  { archives, pictures, keys, fights }: Store,
  file: string,
  quota: number,
): Promise<NewTable> {
  // In hex, since an id that began with a dash would read as an option on the command line.
  const table = randomBytes(8).toString("hex");
  return await archives.importing(table, async () => {
    for await (const part of inWorkshop("readTableFile", { file, quota })) {
      if ("records" in part) {
        await archives.addRecords(table, part.records);
      } else if ("tiles" in part) {
        await pictures.add(table, part.picture, part.tiles);
      } else if ("publications" in part) {
        await fights.publish(table, part.publications);
      } else if ("snapshot" in part) {
        await archives.addSnapshot(table, part.snapshot);
      } else {
        const key = await keys.issue(table, { role: "gm", seatId: part.gmSeat });
        await archives.finish(table);
        return { table, name: part.name, key };
      }
    }
    throw new Error("The workshop ended without a table");
  });
}
