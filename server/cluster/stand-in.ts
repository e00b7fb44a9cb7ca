import type { Table } from "../../shared/model/table.ts";
import type { Reply } from "../../shared/protocol/intents.ts";
import { randomId } from "../store/keys.ts";
import type { Ledger } from "../store/ledger.ts";
import { OutageError } from "../store/outage.ts";
import type { Readings } from "../store/readings.ts";
import { UNCONFIRMED } from "../table/host.ts";
import type { TableInReach } from "../table/reach.ts";
import type { Request } from "../table/scribe.ts";
import type { Courier } from "./courier.ts";

/** A table for one request, on any process: it reads what is committed, and sends commands to the owner. */
export class StandIn implements TableInReach {
  readonly #tableId: string;
  readonly #readings: Readings;
  readonly #courier: Courier;
  ledger: Ledger;

  constructor(tableId: string, ledger: Ledger, readings: Readings, courier: Courier) {
    this.#tableId = tableId;
    this.ledger = ledger;
    this.#readings = readings;
    this.#courier = courier;
  }

  get table(): Table {
    return this.ledger.table;
  }

  async catchUp(): Promise<void> {
    this.ledger = await this.#readings.now(this.#tableId);
  }

  /** Every command gets an id, since the courier may have to deliver it more than once. */
  async submit(request: Request, intentId = randomId()): Promise<Reply> {
    let reply = UNCONFIRMED;
    try {
      reply = await this.#courier.send({ kind: "submit", tableId: this.#tableId, request, intentId });
      await this.catchUp();
    } catch (error) {
      if (!(error instanceof OutageError)) throw error;
    }
    return reply;
  }
}
