import { onMap } from "../board/squares.ts";
import { confide, type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import type { Id } from "../model/basics.ts";
import { lookUp, without } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import type { Mark } from "../model/marks.ts";
import { MARK_LIMITS, mayChangeMark } from "../model/marks.ts";
import type { Scene } from "../model/scene.ts";
import type { Seat } from "../model/table.ts";
import { counted } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { isInPlainView } from "./map.ts";

/** A mark that a player may not know of and one that never existed get the same words. */
const NOT_YOURS = "That mark is gone, or is not your side's.";
const GONE = "That mark is no longer on the map.";

function changeableMark(scene: Scene, id: Id, seat: Seat): Mark | undefined {
  const mark = lookUp(scene.marks, id);
  return mark && mayChangeMark(seat, mark) ? mark : undefined;
}

function checkMarkLimits(scene: Scene, side: string | null): void {
  const marks = Object.values(scene.marks);
  if (side !== null && marks.filter((mark) => mark.side === side).length >= MARK_LIMITS.ofOneSide)
    refuse(`A side can have at most ${MARK_LIMITS.ofOneSide} marks on a map. Erase some first.`);
  if (marks.length >= LIMITS.marks) refuse(`A map holds at most ${LIMITS.marks} marks.`);
}

/** Players' marks are table talk: they are neither logged nor steps of Undo. */
function logForGm(game: Game, seat: Seat, text: string): void {
  if (seat.role !== "gm") return;
  game.undoable = true;
  confide(game, text);
}

export function putMark(game: Game, { id, mark: plan }: Fields<"put-mark">, seat: Seat): void {
  const { scene } = game;
  const isGm = seat.role === "gm";
  if (!isGm && (plan.hidden || plan.kind === "label" || plan.kind === "note"))
    refuse("Only the GM can place labels, notes and hidden marks.");
  if (!onMap(scene, plan.at, 0)) refuse("That is off the map.");
  const old = id ? (changeableMark(scene, id, seat) ?? refuse(isGm ? GONE : NOT_YOURS)) : undefined;
  const side = old?.side ?? (isGm ? null : seat.side);
  if (!old) checkMarkLimits(scene, side);
  const mark: Mark = { ...plan, side, hidden: plan.hidden ?? old?.hidden ?? plan.kind === "note" };
  scene.marks = { ...scene.marks, [id ?? game.dice.newId()]: mark };

  logForGm(game, seat, `The GM ${old ? "changes" : "places"} a ${mark.hidden ? "hidden " : ""}${mark.kind}.`);
  if (mark.kind === "note" && !mark.hidden && (old?.hidden ?? true) && isInPlainView(game))
    tell(game, { kind: "gm", text: [`A note is pinned to the map: ${mark.title}.`] });
}

export function removeMarks(game: Game, { marks }: Fields<"remove-marks">, seat: Seat): void {
  const { scene } = game;
  const found = [...new Set(marks)].filter((id) => changeableMark(scene, id, seat));
  if (found.length === 0) refuse(seat.role === "gm" ? GONE : NOT_YOURS);
  scene.marks = without(scene.marks, found);
  logForGm(game, seat, `The GM removes ${counted(found.length, "mark")}.`);
}
