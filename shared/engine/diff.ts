import { type ById, type Id, replacedKeys, sameData } from "../model/basics.ts";
import { isUntouched } from "../model/copy-creature.ts";
import { type Change, SCENE_PARTS } from "../model/events.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { eachPairOf } from "../model/table.ts";

function changedFields<T extends object>(before: T, after: T, except: readonly string[] = []): Partial<T> | undefined {
  let changed: Partial<T> | undefined;
  for (const key of replacedKeys(before, after)) {
    if (except.includes(key) || sameData(before[key], after[key])) continue;
    changed ??= {};
    changed[key] = after[key];
  }
  return changed;
}

function removedIds(before: ById<unknown>, after: ById<unknown>): Id[] {
  return Object.keys(before).filter((id) => !Object.hasOwn(after, id));
}

function sceneChanges(before: Scene | undefined, after: Scene): Change[] {
  if (!before) return [{ kind: "scene", id: after.id, set: after }];
  const fields = changedFields(before, after, SCENE_PARTS);
  const changes: Change[] = fields ? [{ kind: "scene", id: after.id, set: fields }] : [];
  for (const part of SCENE_PARTS) {
    if (before[part] === after[part]) continue;
    const set: Record<Id, unknown> = { ...changedFields<ById<unknown>>(before[part], after[part]) };
    for (const id of removedIds(before[part], after[part])) set[id] = null;
    if (Object.keys(set).length > 0) changes.push({ kind: "entries", scene: after.id, part, set });
  }
  return changes;
}

/** The changes that turn one table into the other. */
export function changesBetween(before: Table, after: Table): Change[] {
  const fields = changedFields(before, after, ["creatures", "scenes"]);
  const changes: Change[] = fields ? [{ kind: "table", set: fields }] : [];
  for (const scene of Object.values(after.scenes)) changes.push(...sceneChanges(before.scenes[scene.id], scene));
  for (const id of removedIds(before.scenes, after.scenes)) changes.push({ kind: "scene", id, set: null });
  eachPairOf(before, after, (was, is) => {
    if (was && !is) changes.push({ kind: "creature", id: was.id, set: null });
    if (!is || (was && isUntouched(was, is))) return;
    const set = was ? changedFields(was, is) : is;
    if (set) changes.push({ kind: "creature", id: is.id, set });
  });
  return changes;
}
