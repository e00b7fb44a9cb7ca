import type { ServerOptions } from "colyseus";
import type { Config } from "../config.ts";
import { Follower } from "../gallery/follower.ts";
import { localNewswire, type Newswire } from "../gallery/newswire.ts";
import { Usher, type Ushering } from "../room/usher.ts";
import type { Store } from "../store/store.ts";
import { OpenTables } from "../table/open-tables.ts";
import type { Tables } from "../table/reach.ts";
import { Roll } from "./roll.ts";

/** All that differs between a lone process and one of several. */
export interface Station {
  readonly wire: Newswire;
  /** The tables that this process owns. */
  readonly owned: OpenTables;
  readonly tables: Tables;
  readonly usher: Ushering;
  readonly scaling: Pick<ServerOptions, "presence" | "driver" | "publicAddress" | "selectProcessIdToCreateRoom">;
  /** Called once rooms can be created. */
  open(): Promise<void>;
  isInTouch(): boolean;
  /** Finishes what its tables are doing, and gives them up. */
  close(): Promise<void>;
}

export function usherFor({ history }: Store, owned: OpenTables, wire: Newswire): Usher {
  return new Usher(owned, (tableId) => Follower.open(history, wire, tableId));
}

export async function loneStation({ databaseUrl }: Config, store: Store): Promise<Station> {
  const roll = databaseUrl ? await Roll.sign(databaseUrl, undefined) : undefined;
  const wire = localNewswire();
  const owned = new OpenTables(store.history, wire);
  return {
    wire,
    owned,
    tables: owned,
    usher: usherFor(store, owned, wire),
    scaling: {},
    open: async () => {},
    isInTouch: () => roll?.isSigned ?? true,
    async close() {
      await owned.closeAll();
      await roll?.leave();
    },
  };
}
