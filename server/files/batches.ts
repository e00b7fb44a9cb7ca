const BATCH_BYTES = 128 * 1024;
const BATCH_ROWS = 64;

/** Gathers rows into writes that are few, and yet too short for a fight to notice. */
export class Batcher<Row> {
  #rows: Row[] = [];
  #bytes = 0;

  /** Yields the batch if this row fills it. */
  *add(row: Row, bytes: number): Generator<Row[]> {
    this.#rows.push(row);
    this.#bytes += bytes;
    if (this.#bytes >= BATCH_BYTES || this.#rows.length >= BATCH_ROWS) yield* this.rest();
  }

  *rest(): Generator<Row[]> {
    const rows = this.#rows;
    this.#rows = [];
    this.#bytes = 0;
    if (rows.length > 0) yield rows;
  }
}
