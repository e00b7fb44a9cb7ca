import { openDatabase } from "./database.ts";
import { History } from "./history.ts";
import { Keys } from "./keys.ts";

export interface Store {
  readonly history: History;
  readonly keys: Keys;
  close(): Promise<void>;
}

export async function openStore(file: string): Promise<Store> {
  const db = await openDatabase(file);
  return { history: new History(db), keys: new Keys(db), close: () => db.destroy() };
}
