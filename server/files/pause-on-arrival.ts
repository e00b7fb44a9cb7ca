import { changesBetween } from "../../shared/engine/diff.ts";
import { perceive } from "../../shared/view/perceive.ts";
import type { Ledger, TableRecord } from "../store/ledger.ts";

/** It does not speak of the fight, which may be in a scene that only some know of. */
const NOTICE = "This copy of the table is paused until the GM resumes it.";

/** A copied table's players have no links yet. Unpaused, a fight would answer their prompts and go on without them. */
export function pauseOnArrival({ table, seq, at }: Ledger): TableRecord | undefined {
  if (table.paused || !Object.values(table.scenes).some(({ fight }) => fight)) return undefined;
  const paused = { ...table, paused: true };
  const heard = perceive(table, paused, [{ kind: "gm", text: [NOTICE], scene: null }]);
  return { seq: seq + 1, at: at + 1, intentId: null, changes: changesBetween(table, paused), heard };
}
