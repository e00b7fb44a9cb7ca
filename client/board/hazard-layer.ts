import { computed } from "@preact/signals";
import { Container, Graphics, type Text } from "pixi.js";
import { middleSquare } from "../../shared/board/areas.ts";
import { squareAt } from "../../shared/board/squares.ts";
import { isShelteredFrom, reachOf, squaresOfShape } from "../../shared/environment/hazard-effects.ts";
import { isSpent, roundsUntil } from "../../shared/environment/hazards.ts";
import type { Hazard, Shape } from "../../shared/model/surroundings.ts";
import { counted, spanOfTime } from "../../shared/model/words.ts";
import type { Building } from "../../shared/model/world.ts";
import { nameWithQuarry } from "../hazards/quarry.ts";
import { tool } from "../table/screen.ts";
import { scene } from "../table/session.ts";
import { COLOURS } from "../ui/colours.ts";
import { CELL } from "./camera.ts";
import { caption, fillSquares, middleOf, outlineSquares, replaceChildren } from "./drawing.ts";
import type { Layer } from "./layer.ts";

/** Further off than this, a hazard is only an outline to the GM, and nothing to anyone else. */
const LOOMING_ROUNDS = 2;

const ABOVE_THE_SQUARE = CELL / 2 + 15;

interface Marking {
  readonly shape: Shape;
  readonly label: string;
  readonly colour: string;
  readonly looms: boolean;
  /** It can be dragged. An outline alone is lost where it runs along walls. */
  readonly isInHand?: boolean;
  /** A countdown, which must be read even where tokens crowd. */
  readonly warns?: boolean;
}

function buildingMark({ name, area, hp, maxHp, work }: Building): Marking {
  const state = work ? `${spanOfTime(work.doneAt - scene.value.clock)} to go` : `${hp}/${maxHp} HP`;
  return { shape: { area: work?.area ?? area }, label: `${name}: ${state}`, colour: "#e3d3a8", looms: work !== null };
}

function exposedPartOf(hazard: Hazard): Shape {
  return {
    squares: squaresOfShape(scene.value, hazard.shape).filter(
      (at) => !isShelteredFrom(hazard, squareAt(scene.value, at)),
    ),
  };
}

/** As text, so that the layer is drawn again only when what it shows has changed. */
const markings = computed(() => {
  const { zones, hazards } = scene.value;
  const isEditing = tool.value === "hazard";
  const zoneMarks = zones
    .filter(({ on }) => on || isEditing)
    .map(
      ({ shape, name, on, hidden, plane }): Marking => ({
        shape,
        label: `${name}${on ? "" : " (off)"}${hidden ? " (hidden)" : ""}${plane ? ` (${plane})` : ""}`,
        colour: "#c3ccdb",
        looms: false,
        isInHand: isEditing,
      }),
    );
  const hazardMarks = hazards.flatMap((hazard): Marking[] => {
    const rounds = roundsUntil(scene.value, hazard);
    const looms = rounds !== null && rounds <= Math.max(LOOMING_ROUNDS, hazard.delay);
    if (!isEditing && !looms && (isSpent(hazard) || hazard.when !== "enter")) return [];
    // What is dragged is the hazard's own shape.
    const shape = looms && !isEditing ? reachOf(scene.value, hazard) : hazard.shape;
    return [
      {
        shape: hazard.quarry === null ? shape : exposedPartOf(hazard),
        label: rounds === null ? hazard.name : `${nameWithQuarry(hazard)}: ${counted(rounds, "round")}`,
        colour: COLOURS.accent,
        looms,
        isInHand: isEditing,
        warns: looms,
      },
    ];
  });
  return JSON.stringify([...zoneMarks, ...hazardMarks, ...Object.values(scene.value.buildings).map(buildingMark)]);
});

/** An area often ends at a wall, and a door there has the colour of a warning. */
function onPlate(text: Text): Container {
  const [width, height] = [text.width + 16, text.height + 2];
  const plate = new Graphics().roundRect(-width / 2, -height / 2, width, height, height / 2);
  return new Container({ children: [plate.fill({ color: COLOURS.background, alpha: 0.85 }), text] });
}

/** Hazards over the same ground would print their names on top of each other, so a later one moves down a line. */
function stackApart(captions: readonly Container[]): void {
  for (const [index, text] of captions.entries()) {
    const clashes = (other: Container): boolean =>
      Math.abs(other.x - text.x) < (other.width + text.width) / 2 &&
      Math.abs(other.y - text.y) < (other.height + text.height) / 2;
    while (captions.slice(0, index).some(clashes)) text.y += Math.max(1, text.height);
  }
}

/** Zones by name, and warnings with their countdowns. The words go over the fog, which would cut them off. */
export function hazardLayer(labels: Container, warnings: Container): Layer {
  const pen = new Graphics();
  function draw(): void {
    const all: Marking[] = JSON.parse(markings.value);
    const marks = all.filter(({ shape }) => !("squares" in shape) || shape.squares.length > 0);
    pen.clear();
    const captions = marks.map(({ shape, label, colour, looms, isInHand, warns }) => {
      const squares = squaresOfShape(scene.peek(), shape);
      if (looms || isInHand) fillSquares(pen, squares, { color: colour, alpha: looms ? 0.13 : 0.1 });
      outlineSquares(pen, squares, colour, looms ? 1 : 0.6);
      const words = caption(label, looms ? 22 : 17, colour);
      const text = warns ? onPlate(words) : words;
      text.position.set(
        middleOf(middleSquare(shape))[0],
        middleOf(squares[0] ?? [0, 0])[1] - (warns ? ABOVE_THE_SQUARE : 14),
      );
      return text;
    });
    stackApart(captions);
    const urgent = captions.filter((_, index) => marks[index]?.warns);
    replaceChildren(
      labels,
      captions.filter((text) => !urgent.includes(text)),
    );
    replaceChildren(warnings, urgent);
  }
  return { display: pen, draw };
}
