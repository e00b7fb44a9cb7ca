import { Entanglement } from "../../shared/engine/entanglement.ts";
import { isTakenBack } from "../../shared/engine/records.ts";
import { refuse } from "../../shared/engine/refusal.ts";
import { fieldsGoingBack, withNewerWorld, withSceneAsOf } from "../../shared/engine/rewinding.ts";
import type { Scope, UndoStep } from "../../shared/engine/undo.ts";
import { type ById, lookUp } from "../../shared/model/basics.ts";
import type { Scene } from "../../shared/model/scene.ts";
import type { Table } from "../../shared/model/table.ts";
import { counted } from "../../shared/model/words.ts";
import type { Ledger } from "../store/ledger.ts";
import type { Archive, Journey } from "./undoing.ts";

async function entanglementSince(past: Ledger, archive: Archive): Promise<Entanglement> {
  const entanglement = new Entanglement(past.table, past.redo);
  for await (const record of archive.recordsAfter(past.seq)) entanglement.add(record.seq, record);
  return entanglement;
}

/** The past, with each other scene as it was just before its cut. That keeps what was prepared or played there until then. */
async function pastUpToCuts(past: Table, cuts: ById<number>, archive: Archive): Promise<Table> {
  let joined = past;
  for (const [id, cut] of Object.entries(cuts)) {
    const { table: before } = await archive.afterRecord(cut - 1);
    // A landing makes its scene and brings the group there in one step. The scene then stays, without its visitors.
    const { table: moment } = lookUp(before.scenes, id) ? { table: before } : await archive.afterRecord(cut);
    joined = withSceneAsOf(joined, moment, id, moment === before ? {} : before.creatures);
  }
  return joined;
}

/** A landing makes its map and brings the group there in one step, so going back before it begins where they came from. */
async function originOf(scene: Scene, now: Table, past: Ledger, archive: Archive): Promise<Scene | undefined> {
  const origin = past.table.activeScene;
  const { table: next } = await archive.afterRecord(past.seq + 1);
  return next.activeScene === scene.id ? lookUp(now.scenes, origin) : undefined;
}

function momentIn({ fight }: Scene): string {
  if (!fight) return "an earlier moment";
  return fight.actions > 0 ? `round ${fight.round}, after ${counted(fight.actions, "action")}` : `round ${fight.round}`;
}

/** Takes a scene back to a time, and other scenes back as far as that needs. */
export async function backTo({ table, seq }: Ledger, archive: Archive, inView: Scene, time: number): Promise<Journey> {
  const past = await archive.atTime(time);
  if (past.seq === seq) refuse("Nothing has happened since then.");
  const isNewer = !lookUp(past.table.scenes, inView.id);
  const scene = (isNewer && (await originOf(inView, table, past, archive))) || inView;
  const then = lookUp(past.table.scenes, scene.id);
  if (!then) refuse(`${scene.name} did not exist then. To be rid of it, use Undo or remove the scene.`);
  const moment = momentIn(then);
  const entanglement = await entanglementSince(past, archive);
  if (!entanglement.stands(scene.id, past.seq))
    refuse("That moment has since been undone. Choose one that still stands, or use Redo.");
  const undoesIn = entanglement.cutsFor(scene.id);
  const scenes = [scene.id, ...Object.keys(undoesIn)];
  const reach = { undoes: past.seq + 1, undoesIn };
  let restored = await pastUpToCuts(past.table, undoesIn, archive);

  const since = entanglement.stepsWithFields();
  const lost = since.filter((point) => isTakenBack(point, scenes, reach));
  const elsewhere = since.filter((point) => !point.scenes.some((id) => scenes.includes(id)));
  const own = fieldsGoingBack(lost, elsewhere);
  for (const field of own) {
    // What the steps that are kept did to it before any that is lost, it keeps.
    const [first, ...later] = since.filter((point) => point.fields.includes(field));
    const firstLost = first && !lost.includes(first) && later.find((point) => lost.includes(point));
    if (firstLost) restored = { ...restored, [field]: (await archive.afterRecord(firstLost.seq - 1)).table[field] };
  }
  const activeScene = entanglement.groupAfter(scenes, reach) ?? table.activeScene;
  const fields: Scope["fields"] = activeScene !== table.activeScene ? ["activeScene", ...own] : own;
  const marks = entanglement.marksGoingBack(scenes, reach, restored);
  const scope: Scope = { scenes, fields, ...(marks.length > 0 && { marks }) };
  const labelled = (label: string): UndoStep => ({ ...scope, label, publicLabel: [label], interrupts: false });
  return {
    past: { ...restored, activeScene, world: withNewerWorld(restored.world, table.world) },
    step: labelled(`back to ${moment}.`),
    telling: { lead: "Rewound by the GM: " },
    tableWide: lost.filter((point) => point.fields.some((field) => own.includes(field))).map(({ seq }) => seq),
    // This is how Redo will offer it, and tell of it.
    marks: { step: labelled(`everything since ${moment}.`), ...reach },
  };
}
