import { type IRoomCache, matchMaker } from "colyseus";
import type { Id } from "../../shared/model/basics.ts";
import type { Outlook } from "../../shared/view/viewpoint.ts";
import type { OpenTables } from "../table/open-tables.ts";
import type { RoomOptions } from "./viewing-room.ts";

type RoomName = "table" | "gallery";

/** Finds or opens a table's rooms. Clients cannot reach the matchmaker: every place is reserved here, after a key check. */
export class Usher {
  readonly #tables: OpenTables;
  readonly #rooms = new Map<string, Promise<IRoomCache>>();

  constructor(tables: OpenTables) {
    this.#tables = tables;
  }

  /** With no seat, a place in the gallery. */
  async reserve(tableId: string, seat: Id | null, outlook: Outlook): ReturnType<typeof matchMaker.reserveSeatFor> {
    const name = seat === null ? "gallery" : "table";
    const key = `${name}:${tableId}`;
    const room = this.#roomFor(key, name, tableId);
    try {
      return await matchMaker.reserveSeatFor(await room, { seat, outlook });
    } catch {
      // The room closes when its last client leaves, which is just when a reloading page asks for it.
      this.#forget(key, room);
      return await matchMaker.reserveSeatFor(await this.#roomFor(key, name, tableId), { seat, outlook });
    }
  }

  #forget(key: string, room: Promise<IRoomCache>): void {
    if (this.#rooms.get(key) === room) this.#rooms.delete(key);
  }

  #roomFor(key: string, name: RoomName, tableId: string): Promise<IRoomCache> {
    const known = this.#rooms.get(key);
    if (known) return known;
    const room: Promise<IRoomCache> = this.#tables.lease(tableId).then((lease) => {
      const options: RoomOptions = { lease, onGone: () => this.#forget(key, room) };
      return matchMaker.createRoom(name, options);
    });
    room.catch(() => this.#forget(key, room));
    this.#rooms.set(key, room);
    return room;
  }
}
