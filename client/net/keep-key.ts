import type { Access } from "../../shared/protocol/wire.ts";
import { type Place, pathTo } from "./addresses.ts";
import type { Pass } from "./api.ts";
import { rememberTable } from "./remembered.ts";

/** Once the key is safely stored it leaves the address bar, where a screen share would give it away. */
export function keepKey({ place, pass, access }: { place: Place; pass: Pass; access: Access }): void {
  const stored = rememberTable(place, pass.key, access.tableName);
  const hidesKey = stored && access.role !== "spectator";
  history.replaceState(null, "", `${pathTo(place)}${location.search}${hidesKey ? "" : `#${pass.key}`}`);
}
