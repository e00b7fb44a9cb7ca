import type { Table } from "../../shared/model/table.ts";
import type { Reply } from "../../shared/protocol/intents.ts";
import type { Ledger } from "../store/ledger.ts";
import type { Request } from "./scribe.ts";

/** A table as a route has it: the host itself in a lone process, and a stand-in for it among several. */
export interface TableInReach {
  readonly table: Table;
  readonly ledger: Ledger;
  submit(request: Request, intentId?: string): Promise<Reply>;
  /** A stand-in shows the table as of its last submission, or else the start of the request, until this is called. */
  catchUp?(): Promise<void>;
}

export interface Tables {
  use<Result>(tableId: string, job: (table: TableInReach) => Result | Promise<Result>): Promise<Result>;
}
