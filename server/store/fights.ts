import type { Id } from "../../shared/model/basics.ts";
import type { Audience } from "../../shared/view/knowledge.ts";
import type { Database } from "./database.ts";
import type { TableRecord } from "./ledger.ts";

/** A record at which a scene's fight began or ended, its audiences changed, or it was taken back to an earlier one. */
export interface Juncture {
  readonly scene: Id;
  readonly seq: number;
  readonly at: number;
  readonly name: string;
  readonly fighting: boolean;
  /** Nobody, if the scene has been deleted. */
  readonly shownTo: readonly Audience[];
  /** The scene is now as it was after that record. */
  readonly backTo?: number;
}

/** A fight is known by its end, so one that is rewound and played on is secret again. */
export interface Publication {
  readonly scene: Id;
  readonly ended: number;
}

/** What replays need beside the records: an index that can always be made again from them, and what has been published. */
export class Fights {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The last record that the index covers; undefined before it is begun. */
  async indexedUpTo(tableId: string): Promise<number | undefined> {
    const row = await this.#db.selectFrom("indexed").select("seq").where("table_id", "=", tableId).executeTakeFirst();
    return row?.seq;
  }

  /** Every process finds the same junctures, so two may index at once, and one may stop at any point. */
  async extendIndex(tableId: string, junctures: readonly Juncture[], upTo: number): Promise<void> {
    const rows = junctures.map(({ scene, seq, ...body }) => ({
      table_id: tableId,
      scene,
      seq,
      body: JSON.stringify(body),
    }));
    if (rows.length > 0)
      await this.#db
        .insertInto("junctures")
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    await this.#db
      .insertInto("indexed")
      .values({ table_id: tableId, seq: upTo })
      .onConflict((conflict) => conflict.column("table_id").doUpdateSet({ seq: upTo }))
      .execute();
  }

  /** Oldest first. */
  async junctures(tableId: string, upTo: number, scene?: Id): Promise<Juncture[]> {
    const all = this.#db
      .selectFrom("junctures")
      .select(["scene", "seq", "body"])
      .where("table_id", "=", tableId)
      .where("seq", "<=", upTo)
      .orderBy("seq");
    const rows = await (scene === undefined ? all : all.where("scene", "=", scene)).execute();
    return rows.map(({ body, ...row }) => ({ ...row, ...JSON.parse(body) }));
  }

  /** What was heard in these records, newest first. */
  async heardIn(tableId: string, first: number, last: number): Promise<Pick<TableRecord, "seq" | "at" | "heard">[]> {
    const rows = await this.#db
      .selectFrom("records")
      .select(["seq", "at", "heard"])
      .where("table_id", "=", tableId)
      .where("seq", ">=", first)
      .where("seq", "<=", last)
      .orderBy("seq", "desc")
      .execute();
    return rows.map((row) => ({ ...row, heard: JSON.parse(row.heard) }));
  }

  async publications(tableId: string): Promise<Publication[]> {
    return await this.#db
      .selectFrom("publications")
      .select(["scene", "ended"])
      .where("table_id", "=", tableId)
      .execute();
  }

  async publish(tableId: string, publications: readonly Publication[]): Promise<void> {
    await this.#db
      .insertInto("publications")
      .values(publications.map(({ scene, ended }) => ({ table_id: tableId, scene, ended })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async withdraw(tableId: string, { scene, ended }: Publication): Promise<void> {
    await this.#db
      .deleteFrom("publications")
      .where("table_id", "=", tableId)
      .where("scene", "=", scene)
      .where("ended", "=", ended)
      .execute();
  }
}
