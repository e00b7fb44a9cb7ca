import { refuse } from "../../shared/engine/refusal.ts";
import { picturesOf } from "../../shared/intents/pictures.ts";
import type { Id } from "../../shared/model/basics.ts";
import { LIMITS, megabytes } from "../../shared/model/limits.ts";
import { Lanes } from "../lanes.ts";
import { reportFault } from "../report.ts";
import { randomId } from "../store/keys.ts";
import { bytesIn, type StoredTile } from "../store/pictures.ts";
import type { Store } from "../store/store.ts";
import { LONGEST_MINUTES } from "./workshop.ts";

export type AddTiles = (tiles: readonly StoredTile[]) => Promise<void>;

/** Keeps each table's pictures within their share of the disk. */
export class Quota {
  readonly #store: Store;
  readonly #lanes = new Lanes();
  readonly bytes: number;

  constructor(store: Store, bytes: number) {
    this.#store = store;
    this.bytes = bytes;
  }

  /** Stores a new picture through `make`, which also puts it to use. If that fails, nothing of the picture is kept. */
  async newPicture<Result>(tableId: string, make: (id: Id, add: AddTiles) => Promise<Result>): Promise<Result> {
    const { pictures, archives } = this.#store;
    const id = randomId();
    try {
      return await make(id, (tiles) => this.#lanes.run(tableId, () => this.#add(tableId, id, tiles)));
    } catch (error) {
      const isDeleted = !(await archives.has(tableId));
      // A commit that was reported as failed may still have landed.
      if (isDeleted || !(await this.#inUse(tableId)).has(id)) await pictures.remove(tableId, id);
      if (isDeleted) refuse("The table has been deleted.");
      throw error;
    } finally {
      await pictures.markArrived(tableId, id).catch((error) => reportFault("finishing a picture", error));
    }
  }

  async #add(tableId: string, id: Id, tiles: readonly StoredTile[]): Promise<void> {
    await this.#makeRoom(tableId, bytesIn(tiles));
    await this.#store.pictures.add(tableId, id, tiles, Date.now() + LONGEST_MINUTES * 60_000);
    // Another process may have counted on the same room.
    await this.#makeRoom(tableId, 0);
  }

  async #inUse(tableId: string): Promise<Set<Id>> {
    const tables = await this.#store.history.restorable(tableId);
    // Undo never brings a handout back, so only the present one counts.
    const handout = tables.at(-1)?.handout ?? null;
    return new Set(tables.flatMap((table) => picturesOf({ ...table, handout })));
  }

  async #fits(tableId: string, more: number): Promise<boolean> {
    const stored = await this.#store.pictures.list(tableId);
    return stored.reduce((total, { bytes }) => total + bytes, more) <= this.bytes;
  }

  async #makeRoom(tableId: string, more: number): Promise<void> {
    if (await this.#fits(tableId, more)) return;
    // Listed first: a picture that is put to use while we look must not be taken for an unused one.
    const settled = await this.#store.pictures.arrived(tableId);
    const inUse = await this.#inUse(tableId);
    for (const id of settled) if (!inUse.has(id)) await this.#store.pictures.remove(tableId, id);
    if (await this.#fits(tableId, more)) return;
    refuse(
      `This table's pictures would pass its quota of ${megabytes(this.bytes)}. ` +
        `Deleting a scene frees its room ${LIMITS.undoSteps} steps later, when Undo can no longer bring it back. ` +
        "The server's owner can raise the quota.",
    );
  }
}
