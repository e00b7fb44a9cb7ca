import { signal } from "@preact/signals";
import { inShape, movedShape } from "../../shared/board/areas.ts";
import { lineOfSquares, squareKey } from "../../shared/board/shapes.ts";
import { wayBetween } from "../../shared/board/steps.ts";
import { squaresOfShape } from "../../shared/environment/hazard-effects.ts";
import { type Id, type Point, sameData } from "../../shared/model/basics.ts";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Hazard, HazardPlan, Shape, Zone } from "../../shared/model/surroundings.ts";
import { dialog } from "../table/screen.ts";
import { scene, send } from "../table/session.ts";
import { type Drag, letGo, sketch, type Tool } from "./tool.ts";

export type ZonePlan = Omit<Zone, "id">;
export type Draft = { readonly id?: Id } & ({ readonly hazard: HazardPlan } | { readonly zone: ZonePlan });

/** What the next shape drawn will become. With none, a drag moves what is already there. */
export const template = signal<Draft | null>(null);
export const outline = signal<"rectangle" | "circle" | "brush">("rectangle");
/** What the hazard or zone form is editing. */
export const draft = signal<Draft | null>(null);

export function planOf({ id, dueAt, fired, inside, quarry, ...plan }: Hazard): HazardPlan {
  return plan;
}

/** The template of a new form that has not been saved. Placing the same again takes up what was typed. */
let unsavedFrom: Draft | undefined;

export function openForm(opened: Draft, from?: Draft): void {
  unsavedFrom = from;
  draft.value = opened;
  dialog.value = "hazard" in opened ? "hazard" : "zone";
}

function withShape(old: Draft, shape: Shape): Draft {
  return "hazard" in old ? { ...old, hazard: { ...old.hazard, shape } } : { ...old, zone: { ...old.zone, shape } };
}

export async function saveDraft(saved: Draft, keepsTimer = false): Promise<boolean> {
  const isSaved = await send(
    "hazard" in saved ? { type: "put-hazard", ...saved, keepsTimer } : { type: "put-zone", ...saved },
  );
  if (isSaved && !saved.id) unsavedFrom = undefined;
  return isSaved;
}

function showShape(shape: Shape): void {
  sketch.value = { squares: squaresOfShape(scene.value, shape) };
}

function drawing(from: Point, chosen: Draft): Drag {
  const stroke = new Map([[squareKey(from), from]]);
  let last = from;
  function shapeTo(to: Point): Shape {
    for (const at of lineOfSquares(last, to)) stroke.set(squareKey(at), at);
    last = to;
    if (outline.value === "brush") return { squares: [...stroke.values()].slice(0, LIMITS.brushSquares) };
    return outline.value === "circle"
      ? { centre: from, radius: Math.round(Math.hypot(...wayBetween(from, to))) }
      : { area: [...from, ...to] };
  }
  return {
    move: ({ square }) => showShape(shapeTo(square)),
    end({ square }) {
      template.value = null;
      const begun = (sameData(unsavedFrom, chosen) && draft.value) || chosen;
      openForm(withShape(begun, shapeTo(square)), chosen);
    },
  };
}

/** The topmost thing in a square: hazards lie over zones. */
function draftAt(at: Point): { found: Draft; shape: Shape } | undefined {
  const hazard = scene.value.hazards.findLast(({ shape }) => inShape(shape, at));
  if (hazard) return { found: { id: hazard.id, hazard: planOf(hazard) }, shape: hazard.shape };
  const top = scene.value.zones.findLast(({ shape }) => inShape(shape, at));
  if (!top) return undefined;
  const { id, ...zone } = top;
  return { found: { id, zone }, shape: zone.shape };
}

export const hazardTool: Tool = {
  name: "hazard",
  label: "Hazards and zones",
  icon: "zap",
  key: "Z",
  gmOnly: true,
  backOut: () => letGo(template),
  tap(touch) {
    const there = draftAt(touch.square);
    if (template.value) drawing(touch.square, template.value).end(touch);
    else if (there) openForm(there.found);
  },
  drag({ square: from }) {
    if (template.value) return drawing(from, template.value);
    const there = draftAt(from);
    if (!there) return undefined;
    const moved = (to: Point): Shape => movedShape(there.shape, wayBetween(from, to));
    // One that fired "now" must not fire again for being moved.
    const found =
      "hazard" in there.found && there.found.hazard.when === "now"
        ? { ...there.found, hazard: { ...there.found.hazard, when: "button" as const } }
        : there.found;
    return {
      move: ({ square }) => showShape(moved(square)),
      end: ({ square }) => void saveDraft(withShape(found, moved(square)), true),
    };
  },
};
