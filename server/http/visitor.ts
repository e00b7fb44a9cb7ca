import type { Request } from "express";
import { lookUp } from "../../shared/model/basics.ts";
import type { Seat, Table } from "../../shared/model/table.ts";
import type { Role } from "../../shared/protocol/wire.ts";
import type { Quota } from "../files/quota.ts";
import type { Newswire } from "../gallery/newswire.ts";
import { keyShownIn } from "../guards/host-key.ts";
import type { Ushering } from "../room/usher.ts";
import { OutageError } from "../store/outage.ts";
import type { Store } from "../store/store.ts";
import { isOutage } from "../table/host.ts";
import type { TableInReach, Tables } from "../table/reach.ts";
import type { Request as TableRequest } from "../table/scribe.ts";
import { HttpError } from "./errors.ts";

export interface Services {
  readonly store: Store;
  readonly tables: Tables;
  readonly usher: Ushering;
  readonly wire: Newswire;
  readonly quota: Quota;
  origins(): string[];
  /** Whether this process can reach all that it needs, and is not shutting down. */
  isReady(): Promise<boolean>;
}

/** Someone who has shown a key to a table. */
export interface Visitor {
  readonly tableId: string;
  readonly host: TableInReach;
  readonly role: Role;
  /** Undefined for the holder of a link. */
  readonly seat: Seat | undefined;
}

/** Runs a route for the holder of the request's key. An unknown table and a wrong key get the same answer. */
export async function asVisitor<Result>(
  { store, tables }: Services,
  request: Request,
  route: (visitor: Visitor) => Result | Promise<Result>,
): Promise<Result> {
  const tableId = String(request.params.table);
  const key = keyShownIn(request) ?? "";
  const grant = await store.keys.find(tableId, key);
  if (!grant)
    throw new HttpError(
      403,
      "This link does not open a table here. It may have been renewed, or the table deleted: ask the GM.",
    );
  return await tables.use(tableId, (host) => {
    const seat = lookUp(host.table.seats, grant.seatId);
    if (grant.seatId !== null && !seat) throw new HttpError(403, "The GM has removed your seat at this table.");
    return route({ tableId, host, seat, role: seat?.role ?? grant.role });
  });
}

/** Submits for a route, whose failure is then the table's reason. */
export async function tellTable({ host }: Visitor, request: TableRequest, intentId?: string): Promise<void> {
  const reply = await host.submit(request, intentId);
  if (!reply.ok) throw isOutage(reply) ? new OutageError(undefined, reply.reason) : new HttpError(409, reply.reason);
}

export function requireGm({ seat }: Visitor): Seat {
  if (seat?.role !== "gm") throw new HttpError(403, "Only the GM can do that.");
  return seat;
}

/** A player's or GM's link lets someone take a seat, and shows them nothing until they have. */
export function requireAdmitted({ seat, role }: Visitor): void {
  if (!seat && role !== "spectator") throw new HttpError(403, "Take a seat first.");
}

/** The latest time that a visitor may know anything of. Every route that spectators can reach goes by this. */
export function horizonOf({ role, host }: Visitor): number {
  const { delay } = host.table.gallery;
  return role === "spectator" && delay > 0 ? Date.now() - delay * 1000 : Number.MAX_SAFE_INTEGER - 1;
}

/** The table as a visitor may know it, which for a spectator can be as it was a while ago. */
export async function tableKnownTo({ store }: Services, visitor: Visitor): Promise<Table> {
  const { ledger } = visitor.host;
  const horizon = horizonOf(visitor);
  return (ledger.at <= horizon ? ledger : await store.readings.at(visitor.tableId, horizon)).table;
}
