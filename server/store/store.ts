import { Archives } from "./archives.ts";
import { openDatabase } from "./database.ts";
import { Fights } from "./fights.ts";
import { History } from "./history.ts";
import { Keys } from "./keys.ts";
import { Pictures } from "./pictures.ts";

export interface Store {
  /** What another process passes to `openStore` to read the same data. */
  readonly location: string;
  readonly history: History;
  readonly keys: Keys;
  readonly pictures: Pictures;
  readonly archives: Archives;
  readonly fights: Fights;
  close(): Promise<void>;
}

export async function openStore(location: string): Promise<Store> {
  const db = await openDatabase(location);
  return {
    location,
    history: new History(db),
    keys: new Keys(db),
    pictures: new Pictures(db),
    archives: new Archives(db),
    fights: new Fights(db),
    close: () => db.destroy(),
  };
}
