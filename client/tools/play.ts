import { leadingSquare, shifted } from "../../shared/board/shapes.ts";
import { onMap } from "../../shared/board/squares.ts";
import { wayBetween } from "../../shared/board/steps.ts";
import { isHelpless } from "../../shared/creature/conditions.ts";
import { type Id, type Point, samePoint } from "../../shared/model/basics.ts";
import type { Creature } from "../../shared/model/creature.ts";
import { playerOf } from "../../shared/model/table.ts";
import { isOnScreen } from "../board/camera.ts";
import { arriveAt, arriving } from "../scenes/arriving.ts";
import { confirmProposal } from "../table/declaring.ts";
import { pastDoorUnder } from "../table/doors.ts";
import { notify } from "../table/notice.ts";
import { creatureAt, type Proposal, problemWith, proposalAt } from "../table/orders.ts";
import { showSheet } from "../table/over-prompt.ts";
import { armed, composing, disarm, pointed, putTapAway, select, selected, waypoints } from "../table/screen.ts";
import { iPlay, isGm, scene, send, view } from "../table/session.ts";
import { placingSketch } from "./placing.ts";
import { type Drag, sketch, type Tool, type Touch } from "./tool.ts";

function isInPlayersHands(creature: Creature): boolean {
  const player = playerOf(view.value, creature);
  return player !== undefined && view.value.online.includes(player.id);
}

/**
 * A GM plays both sides, so a click on an enemy that cannot be attacked from here picks it up instead. Not a character
 * whose player is here, though: the GM's next click would move it.
 */
export function selectsInstead(there: Creature, proposal: Proposal | undefined): boolean {
  if (!iPlay(there) || armed.value || composing.value) return false;
  if (!proposal) return true;
  if (proposal.order.target === undefined) return isHelpless(there);
  return problemWith(proposal) !== undefined && !(isGm.value && isInPlayersHands(there));
}

/** Both halves of a closed door mean going through it. */
function aim({ square, exact }: Touch): Point {
  const walker = selected.value;
  if (!walker || armed.value || arriving.value || (creatureAt(square) ?? walker).id !== walker.id) return square;
  return pastDoorUnder(scene.value, exact, square, walker.at);
}

function tap(touch: Touch): void {
  const { byTouch, shift } = touch;
  const square = aim(touch);
  if (arriving.value) {
    if (onMap(scene.value, square)) void arriveAt(square);
    return;
  }
  const proposal = shift ? proposalAt(square, true) : proposalAt(square);
  const there = creatureAt(square);
  const confirms = !byTouch || (pointed.value !== null && samePoint(pointed.value.at, square));
  if (there && selectsInstead(there, proposal)) select(there.id);
  else if (shift && proposal?.order.to && proposal.preview.ok)
    waypoints.value = [...waypoints.value, proposal.order.to];
  else if (!confirms) pointed.value = { at: square, byTouch };
  else if (proposal) confirmProposal(proposal);
  else if (byTouch) pointed.value = null;
}

/** A right click, or a long press on a creature: pick it up or look at it. Elsewhere it backs out. */
export function inspect({ square }: Touch): void {
  const there = creatureAt(square);
  if (!there || armed.value) disarm();
  else if (iPlay(there) && there !== selected.value) select(there.id);
  else openSheet(there.id);
}

function openSheet(creature: Id): void {
  putTapAway();
  showSheet(creature);
}

/** A GM's drag puts a creature down anywhere, for free. */
function carry(creature: Creature, from: Point): Drag {
  const landing = ({ square }: Touch): Point => shifted(creature.at, wayBetween(from, square));
  return {
    move: (to) => {
      pointed.value = null;
      sketch.value = placingSketch(creature, landing(to), `Place ${creature.name}`);
    },
    end: (at) => {
      if (samePoint(landing(at), creature.at)) return;
      if (landing(at).some((coordinate) => coordinate < 0)) notify("That is off the map.");
      else void send({ type: "place-creature", creature: creature.id, at: landing(at) });
    },
  };
}

/** A finger may have meant to pan. Its drag does only this much; anything more stays a preview, which a tap confirms. */
function isHarmlessWalk({ order, preview }: Proposal, to: Point): boolean {
  if (scene.value.fight || armed.value || !order.to || !isOnScreen(to)) return false;
  return preview.ok && preview.value.warnings.length === 0;
}

/** A player's drag is an order like any other, previewed on the way. */
function lead(creature: Creature, from: Point): Drag {
  if (creature !== selected.value) select(creature.id);
  // A large creature is sent to a square by its leading edge, wherever it was taken hold of.
  function aimOfDrag({ square }: Touch): Point {
    if ((creatureAt(square) ?? creature).id !== creature.id) return square;
    const way = wayBetween(from, square);
    return shifted(leadingSquare(creature.at, creature.size, way), way);
  }
  return {
    move: (to) => {
      pointed.value = { at: aimOfDrag(to), byTouch: to.byTouch };
    },
    end: (to) => {
      const square = aimOfDrag(to);
      const proposal = creatureAt(square)?.id === creature.id ? undefined : proposalAt(square);
      if (proposal && (!to.byTouch || isHarmlessWalk(proposal, square))) confirmProposal(proposal);
    },
    abandon: () => (pointed.value = null),
  };
}

export const playTool: Tool = {
  name: "play",
  label: "Play",
  icon: "mouse-pointer-2",
  key: "V",
  aim,
  tap,
  drag({ square }) {
    const there = creatureAt(square);
    if (!there || !iPlay(there)) return undefined;
    return isGm.value ? carry(there, square) : lead(there, square);
  },
};
