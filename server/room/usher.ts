import { type IRoomCache, matchMaker } from "colyseus";
import type { SeatClaim } from "../../shared/model/table.ts";
import type { Outlook } from "../../shared/view/viewpoint.ts";
import type { Follower } from "../gallery/follower.ts";
import type { OpenTables } from "../table/open-tables.ts";
import type { GalleryOptions } from "./gallery-room.ts";
import type { TableRoomOptions } from "./table-room.ts";

type RoomName = "table" | "gallery";
export type Reservation = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

export interface Ushering {
  seat(tableId: string, seat: SeatClaim, outlook: Outlook): Promise<Reservation>;
  /** A GM comes with their seat. */
  admitToGallery(tableId: string, seat: SeatClaim | null): Promise<Reservation>;
}

/** Finds or opens a table's rooms in this process. Clients cannot reach the matchmaker: every place is reserved here, after a key check. */
export class Usher implements Ushering {
  readonly #tables: OpenTables;
  readonly #follow: (tableId: string) => Promise<Follower>;
  readonly #rooms = new Map<string, Promise<IRoomCache>>();

  constructor(tables: OpenTables, follow: (tableId: string) => Promise<Follower>) {
    this.#tables = tables;
    this.#follow = follow;
  }

  seat(tableId: string, seat: SeatClaim, outlook: Outlook): Promise<Reservation> {
    return this.#reserve("table", tableId, { seat, outlook });
  }

  admitToGallery(tableId: string, seat: SeatClaim | null): Promise<Reservation> {
    return this.#reserve("gallery", tableId, { seat });
  }

  async #reserve(name: RoomName, tableId: string, options: object): Promise<Reservation> {
    const key = `${name}:${tableId}`;
    const room = this.#roomFor(key, name, tableId);
    try {
      return await matchMaker.reserveSeatFor(await room, options);
    } catch {
      // The room closes when its last client leaves, which is just when a reloading page asks for it.
      this.#forget(key, room);
      return await matchMaker.reserveSeatFor(await this.#roomFor(key, name, tableId), options);
    }
  }

  #forget(key: string, room: Promise<IRoomCache>): void {
    if (this.#rooms.get(key) === room) this.#rooms.delete(key);
  }

  #roomFor(key: string, name: RoomName, tableId: string): Promise<IRoomCache> {
    const known = this.#rooms.get(key);
    if (known) return known;
    const onGone = (): void => this.#forget(key, room);
    const options: Promise<TableRoomOptions | GalleryOptions> =
      name === "table"
        ? this.#tables.lease(tableId).then((lease) => ({ lease, onGone }))
        : this.#follow(tableId).then((follower) => ({ follower, onGone }));
    const room: Promise<IRoomCache> = options.then((given) => matchMaker.createRoom(name, given));
    room.catch(() => this.#forget(key, room));
    this.#rooms.set(key, room);
    return room;
  }
}
