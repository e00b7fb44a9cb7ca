import type { Place } from "./addresses.ts";

/** A table that this browser has a key to. */
export interface RememberedTable extends Place {
  readonly key: string;
  readonly name: string;
  readonly visited: number;
}

const PREFIX = "metanoia-table:1:";

// Storage can be forbidden or full. The table still works then; it is only not remembered.
export function recall<Value>(name: string, fallback: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Whether it was stored. */
export function remember(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function isAt(place: Place): (table: RememberedTable) => boolean {
  return ({ table, role }) => table === place.table && role === place.role;
}

export function rememberedTables(): RememberedTable[] {
  return recall<RememberedTable[]>("tables", []);
}

export function rememberedKey(place: Place): string | undefined {
  return rememberedTables().find(isAt(place))?.key;
}

export function forgetTable(place: Place): void {
  const isIt = isAt(place);
  remember(
    "tables",
    rememberedTables().filter((table) => !isIt(table)),
  );
}

export function rememberTable({ table, role }: Place, key: string, name: string): boolean {
  forgetTable({ table, role });
  return remember("tables", [{ table, role, key, name, visited: Date.now() }, ...rememberedTables()]);
}
