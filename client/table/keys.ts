import type { ById } from "../../shared/model/basics.ts";
import { keysOf, lookUp } from "../../shared/model/basics.ts";
import { isHandover, plainText, SHOWS_HANDOUT } from "../../shared/model/log.ts";
import { focusMap, steerCursor } from "../access/cursor.ts";
import { pendingOrder } from "../autopilot/advice.ts";
import { type Choice, quickActions } from "../panels/quick-actions.ts";
import { pastDialog } from "../replay/ways-in.tsx";
import { awaited } from "../scenes/arriving.ts";
import { showsSystem } from "../stars/in-space.ts";
import { letGo } from "../tools/tool.ts";
import { activeTool, toolsOnOffer } from "../tools/tools.ts";
import { isTyping } from "../ui/focus.ts";
import { toggleAction } from "./declaring.ts";
import { log } from "./log.ts";
import { notify } from "./notice.ts";
import { ANSWER_KEYS, answerAll, myPrompts } from "./prompts.ts";
import type { DialogName } from "./screen.ts";
import {
  armed,
  chooseTool,
  composing,
  dialog,
  disarm,
  select,
  selected,
  sheetFor,
  stopComposing,
  tool,
  wantsExtra,
  waypoints,
} from "./screen.ts";
import { isGm, lookAs, mySeat, send, view, viewingAs } from "./session.ts";
import { takeBack } from "./taking-back.ts";

const DIALOG_KEYS: ById<DialogName> = {
  M: "actions",
  O: "surroundings",
  "?": "keys",
  "/": "commands",
  "CTRL+K": "commands",
};

/** Escape backs out of one thing at a time. */
function backOut(): void {
  if (letGo(pendingOrder) || letGo(awaited) || activeTool.value.backOut?.()) return;
  if (armed.value || waypoints.value.length > 0) disarm();
  else if (composing.value || wantsExtra.value) stopComposing();
  else if (tool.value !== "play") chooseTool("play");
  else if (sheetFor.value) sheetFor.value = null;
  else if (viewingAs.value) lookAs();
  else if (isGm.value) select(null);
}

/** A reaction's key works even over a dialog. */
function answersPrompt(event: KeyboardEvent): boolean {
  const answer = keysOf(ANSWER_KEYS).find((each) => ANSWER_KEYS[each] === event.key.toUpperCase());
  if (!answer || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return false;
  event.preventDefault();
  void answerAll(myPrompts.value, answer);
  return true;
}

/** Undo passes over a wrong handout or handover, to take back whatever came before it. */
function isMeantForSomethingElse(): boolean {
  const { handout, undo } = view.value;
  const [line] = log.value.news.findLast(({ entries }) => !entries.some(({ from }) => from))?.entries ?? [];
  if (!undo || line?.kind !== "gm") return false;
  const declines = (caution: string): boolean => !confirm(`${caution}\n\nUndo this instead? ${undo}`);
  if (isHandover(line)) return declines("Undo does not change who plays whom. Do that under Menu → People.");
  const showsHandout = handout !== null && plainText(line.text).startsWith(SHOWS_HANDOUT);
  return showsHandout && declines("Undo leaves the handout up. Take that down under Menu → Handout.");
}

/** In these dialogs, every change is made to the table at once. */
const UNDO_THROUGH: readonly DialogName[] = ["history", "body"];

function undoOrRedo(key: string, event: KeyboardEvent): void {
  // Over a dialog it would seem to be about the form there, and take back somebody's action unseen.
  if ((key !== "Z" && key !== "Y") || (dialog.value && !UNDO_THROUGH.includes(dialog.value))) return;
  // Or the browser would also undo typing, and move the focus to that field.
  event.preventDefault();
  const isRedo = key === "Y" || event.shiftKey;
  if (isGm.value && !isRedo && isMeantForSomethingElse()) return;
  if (isGm.value) void send({ type: isRedo ? "redo" : "undo" });
  else if (key === "Z" && mySeat.value) void (activeTool.value.takeBack ?? takeBack)();
}

function takeUp({ order, plan }: Choice): void {
  if (plan.ok) toggleAction(order);
  else notify(plan.reason);
  if (armed.value) focusMap();
}

/** After a typing mistake there is no override, and Undo would take back somebody's action instead. */
const SAVED_FIELD = ":is(.sheet, .body-part) [data-saved=true]:not([aria-invalid=true])";

/** A field keeps the focus once it has been sent. The browser's own undo would put the old number back only in the field. */
function takesBackAnOverride({ key, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  const isUndoKey = (ctrlKey || metaKey) && ["Z", "Y"].includes(key.toUpperCase());
  return isUndoKey && isGm.value && target instanceof Element && target.matches(SAVED_FIELD);
}

function onKey(event: KeyboardEvent): void {
  const wasTyping = isTyping(event) && !takesBackAnOverride(event);
  if (event.key === "Escape" && event.target instanceof HTMLSelectElement) event.target.blur();
  if (wasTyping || answersPrompt(event)) return;
  // These open Firefox's Quick Find, which would swallow the keys that answer a prompt.
  if (["/", "'"].includes(event.key) && !event.ctrlKey && !event.metaKey) event.preventDefault();
  const key = event.key.toUpperCase();
  // Many keyboards type a bracket with Option or AltGr, which also reports Ctrl.
  const isBracket = event.altKey && (key === "[" || key === "]");
  if (pastDialog.value || (event.altKey && !isBracket)) return;
  if (event.repeat && !key.startsWith("ARROW")) return;
  const withControl = (event.ctrlKey || event.metaKey) && !isBracket;
  const isOnBoard = !dialog.value && !showsSystem.value;
  const toolsOwn = isOnBoard && activeTool.value.keys?.[withControl ? `CTRL+${key}` : key];
  if (toolsOwn) {
    event.preventDefault();
    toolsOwn();
    return;
  }
  const opens = dialog.value ? undefined : lookUp(DIALOG_KEYS, withControl ? `CTRL+${key}` : key);
  if (opens || (!withControl && isOnBoard && steerCursor(key, event))) {
    // Or the letter would land in the dialog's search box.
    event.preventDefault();
    if (opens && (opens !== "actions" || selected.value)) dialog.value = opens;
    return;
  }
  if (withControl) {
    undoOrRedo(key, event);
    return;
  }
  if (dialog.value) return;

  const chosenTool = toolsOnOffer.value.find((each) => each.key === key);
  const action = quickActions.value[Number(key) - 1];
  if (key === "ESCAPE") backOut();
  if (!isOnBoard) return;
  if (chosenTool) chooseTool(chosenTool.name);
  else if (key === "Q" && selected.value) void send({ type: "pass", actors: [selected.value.id] });
  else if (action) takeUp(action);
}

export function listenForKeys(): () => void {
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
