import { keysOf } from "../../shared/model/basics.ts";
import type { Role } from "../../shared/protocol/wire.ts";

/** The role is in the address so that one browser can be GM, player and spectator of a table at once. */
const DOORS = { gm: "gm", player: "play", spectator: "watch" } as const satisfies Record<Role, string>;

export interface Place {
  readonly table: string;
  readonly role: Role;
}

export function placeInAddress(path: string): Place | undefined {
  const [, door, table] = path.split("/");
  const role = keysOf(DOORS).find((each) => DOORS[each] === door);
  return role && table ? { table, role } : undefined;
}

export function pathTo({ table, role }: Place): string {
  return `/${DOORS[role]}/${table}`;
}

/** The key goes in the fragment, which browsers never send to a server or its logs. */
export function linkTo(origin: string, place: Place, key: string): string {
  return `${origin}${pathTo(place)}#${key}`;
}

export function isThisComputerOnly(origin: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);
}
