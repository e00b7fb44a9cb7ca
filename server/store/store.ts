import { sql } from "kysely";
import { Lanes } from "../lanes.ts";
import { Archives } from "./archives.ts";
import { clearAbandoned, deleteTable } from "./clearing.ts";
import { checkEncoding, type Opener, openDatabase } from "./database.ts";
import { Fights } from "./fights.ts";
import { History } from "./history.ts";
import { Keepers } from "./keepers.ts";
import { Keys } from "./keys.ts";
import { Pictures } from "./pictures.ts";
import { Readings } from "./readings.ts";

export interface Store {
  /** What another process passes to `openStore` to read the same data. */
  readonly location: string;
  readonly history: History;
  readonly keys: Keys;
  readonly pictures: Pictures;
  readonly archives: Archives;
  readonly fights: Fights;
  readonly keepers: Keepers;
  readonly readings: Readings;
  isReachable(): Promise<boolean>;
  /** Rejects if it cannot hold all text. Its tables can still be read. */
  checkEncoding(): Promise<void>;
  /** `onGone` is called as soon as nobody can open it, before its rows are cleared away. */
  deleteTable(tableId: string, onGone: () => void): Promise<void>;
  /** Clears away what a process left behind that stopped in mid-import or mid-deletion. */
  clearAbandoned(now: number): Promise<void>;
  close(): Promise<void>;
}

export async function openStore(location: string, as?: Opener): Promise<Store> {
  const db = await openDatabase(location, as);
  const history = new History(db);
  const deletions = new Lanes();
  return {
    location,
    history,
    keys: new Keys(db),
    pictures: new Pictures(db),
    archives: new Archives(db),
    fights: new Fights(db),
    keepers: new Keepers(db),
    readings: new Readings(history),
    isReachable: () =>
      sql`select 1`.execute(db).then(
        () => true,
        () => false,
      ),
    checkEncoding: () => checkEncoding(db),
    deleteTable: (tableId, onGone) => deletions.run(tableId, () => deleteTable(db, tableId, onGone)),
    clearAbandoned: (now) => clearAbandoned(db, now),
    close: () => db.destroy(),
  };
}
