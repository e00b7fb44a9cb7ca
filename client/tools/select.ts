import { signal } from "@preact/signals";
import { inArea } from "../../shared/board/areas.ts";
import { shifted } from "../../shared/board/shapes.ts";
import type { Id, Point } from "../../shared/model/basics.ts";
import type { Selectable, Selection } from "../../shared/model/selection.ts";
import { SELECTABLE, selectionOf } from "../../shared/model/selection.ts";
import type { Area } from "../../shared/model/surroundings.ts";
import { lightMarkerLayer, penLayer, selectionLayers, traceArea } from "../board/editing-layers.ts";
import { creatureAt } from "../table/orders.ts";
import { selection, setSelection } from "../table/selection.ts";
import { scene, view } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { idsWhere, lightNear, markNear, rounded, templateOver, wallNear } from "./picking.ts";
import { duplicateSelected, hasSelection, moveSelected, removeSelected } from "./selection-edits.ts";
import type { Drag, Handling, Touch } from "./tool.ts";

/** What the tool takes notice of, so that a box can gather a room's creatures without its walls. */
export const selectable = signal<readonly Selectable[]>(SELECTABLE);
/** Stands in for Shift where there is no keyboard. */
export const keepsSelection = signal(false);

const box = signal<Area | null>(null);
const carriedBy = signal<Point>([0, 0]);

type Thing = readonly [part: Selectable, id: Id];

/** Small things come before the large ones that they may lie on. A template counts by its area last of all. */
function thingsAt(at: Touch, withAreas: boolean): Thing[] {
  const found: [Selectable, Id | undefined][] = [
    ["lights", lightNear(at)?.[0]],
    ["creatures", creatureAt(at.square)?.id],
    ["marks", markNear(at)?.[0]],
    ["walls", wallNear(at)?.[0]],
    ["marks", withAreas ? templateOver(at)?.[0] : undefined],
  ];
  return found.flatMap(([part, id]): Thing[] => (id && selectable.value.includes(part) ? [[part, id]] : []));
}

function isSelected([part, id]: Thing): boolean {
  return selection.value[part].includes(id);
}

function thingsIn(area: Area): Selection {
  const { walls, lights, marks } = scene.value;
  const found: Selection = {
    creatures: idsWhere(view.value.creatures, ({ at, size }) => inArea(area, shifted(at, [size / 2, size / 2]))),
    walls: idsWhere(walls, ({ from, to }) => inArea(area, from) && inArea(area, to)),
    lights: idsWhere(lights, ({ at }) => inArea(area, at)),
    marks: idsWhere(marks, ({ at }) => inArea(area, at)),
  };
  return selectionOf((part) => (selectable.value.includes(part) ? found[part] : []));
}

function boxing(start: Touch, adds: boolean): Drag {
  return {
    move: (to) => (box.value = [...start.exact, ...to.exact]),
    end(at) {
      const found = thingsIn([...start.exact, ...at.exact]);
      setSelection(adds ? selectionOf((part) => [...new Set([...selection.value[part], ...found[part]])]) : found);
    },
    tidy: () => (box.value = null),
  };
}

function carrying(start: Touch): Drag {
  function wayTo({ exact, shift }: Touch): Point {
    const { creatures, walls } = selection.value;
    const usual = walls.length > 0 ? 1 : 2;
    const steps = creatures.length > 0 ? 1 : shift ? 4 : usual;
    return rounded([exact[0] - start.exact[0], exact[1] - start.exact[1]], steps);
  }
  return {
    move: (to) => (carriedBy.value = wayTo(to)),
    end: (at) => moveSelected(wayTo(at)),
    tidy: () => (carriedBy.value = [0, 0]),
  };
}

export const selecting: Handling = {
  tap(at) {
    const [thing] = thingsAt(at, true);
    if (!at.shift && !keepsSelection.value) setSelection(thing ? { [thing[0]]: [thing[1]] } : {});
    else if (thing) {
      const [part, id] = thing;
      const others = selection.value[part].filter((other) => other !== id);
      setSelection({ ...selection.value, [part]: isSelected(thing) ? others : [...others, id] });
    }
  },
  drag(start) {
    if (thingsAt(start, true).some(isSelected)) return carrying(start);
    const adds = start.shift || keepsSelection.value;
    const [thing] = thingsAt(start, false);
    if (adds || !thing) return boxing(start, adds);
    const before = selection.value;
    setSelection({ [thing[0]]: [thing[1]] });
    return { ...carrying(start), abandon: () => setSelection(before) };
  },
  backOut() {
    const held = hasSelection();
    setSelection({});
    return held;
  },
  keys: {
    DELETE: removeSelected,
    BACKSPACE: removeSelected,
    "CTRL+D": duplicateSelected,
    "CTRL+A": () => setSelection(thingsIn([0, 0, ...scene.value.size])),
  },
  nudge(way) {
    void moveSelected(way);
    return hasSelection();
  },
  layers: () => [
    lightMarkerLayer(),
    ...selectionLayers(carriedBy),
    penLayer((pen) => {
      if (box.value)
        traceArea(pen, box.value).fill({ color: COLOURS.path, alpha: 0.1 }).stroke({ color: COLOURS.path, width: 2 });
    }),
  ],
};
