import { EventEmitter } from "node:events";
import type { ById, Id } from "../../shared/model/basics.ts";
import type { Table } from "../../shared/model/table.ts";
import type { Ping } from "../../shared/protocol/wire.ts";
import type { Countdown } from "../../shared/view/project.ts";
import type { Viewpoint } from "../../shared/view/viewpoint.ts";
import type { TableRecord } from "../store/ledger.ts";

/** What the owner of a table knows that is no part of the stored game, as plain data. */
export interface Moment {
  readonly online: readonly Id[];
  readonly away: readonly Id[];
  readonly countdowns: ById<Countdown>;
}

/** What passes between a table's owner and its gallery. All of it is plain JSON. */
export type Bulletin =
  | { readonly kind: "update"; readonly seq: number; readonly moment: Moment; readonly record: TableRecord | null }
  | { readonly kind: "ping"; readonly ping: Ping; readonly from: Viewpoint }
  /** The spectator link was renewed. */
  | { readonly kind: "revoked" }
  | { readonly kind: "deleted" }
  /** A gallery has opened, and would like an update. */
  | { readonly kind: "hello" }
  /** From a wire that can lose updates: look in the store for any that were. */
  | { readonly kind: "check" }
  /** From a wire that was down: anything may have been lost, a `revoked` included. */
  | { readonly kind: "resumed" };

/** `table` is the table after an update. It comes only within one process, where it saves applying the record again. */
export type Subscriber = (bulletin: Bulletin, table?: Table) => void;

/** Carries committed records from wherever a table is played to wherever it is watched. */
export interface Newswire {
  publish(tableId: string, bulletin: Bulletin, table?: Table): void;
  /** Resolves, once it is listening, to what ends the subscription. */
  subscribe(tableId: string, subscriber: Subscriber): Promise<() => void>;
}

export function localNewswire(): Newswire {
  const emitter = new EventEmitter();
  return {
    publish: (tableId, bulletin, table) => void emitter.emit(`table ${tableId}`, bulletin, table),
    async subscribe(tableId, subscriber) {
      emitter.on(`table ${tableId}`, subscriber);
      return () => void emitter.off(`table ${tableId}`, subscriber);
    },
  };
}
