import { keysOf } from "../../shared/model/basics.ts";
import type { Role } from "../../shared/protocol/wire.ts";
import type { Bookmark } from "../../shared/replay/wire.ts";
import { rememberedKey } from "./remembered.ts";

/** The role is in the address so that one browser can be GM, player and spectator of a table at once. */
const DOORS = { gm: "gm", player: "play", spectator: "watch" } as const satisfies Record<Role, string>;

export interface Place {
  readonly table: string;
  readonly role: Role;
}

/** A link to a replay has no role of its own. It opens with the spectator's key in it, or the best that this browser has. */
function roleForReplay(table: string): Role {
  const held = keysOf(DOORS).find((role) => rememberedKey({ table, role }));
  return location.hash || !held ? "spectator" : held;
}

export function placeInAddress(path: string): Place | undefined {
  const [, door, table] = path.split("/");
  if (!table) return undefined;
  const role = door === "replay" ? roleForReplay(table) : keysOf(DOORS).find((each) => DOORS[each] === door);
  return role && { table, role };
}

export function queryFor({ scene, at }: Bookmark): string {
  return `?${new URLSearchParams({ replay: scene, at: String(at) })}`;
}

export function bookmarkInAddress(search: string): Bookmark | undefined {
  const query = new URLSearchParams(search);
  const scene = query.get("replay");
  return scene ? { scene, at: Number(query.get("at")) } : undefined;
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
