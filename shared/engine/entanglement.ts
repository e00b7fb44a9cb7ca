import type { ById, Id } from "../model/basics.ts";
import type { Change } from "../model/events.ts";
import { everyoneAt, type Table } from "../model/table.ts";
import { type Deed, isTakenBack, type Leap, leapOf, type Reach, type RecordBody } from "./records.ts";
import type { Scope } from "./undo.ts";

/**
 * Is told each record since some moment, and works out how far a rewind to that moment must reach into other scenes.
 * Only what still stands counts: Undo, Redo and Rewind are leaps along a scene's history, and tie nothing themselves.
 */
export class Entanglement {
  readonly #whereabouts: Map<Id, Id>;
  readonly #knownScenes: Set<Id>;
  #groupIn: Id;
  readonly #redoable: Deed[];
  readonly #leaps: (Leap & Deed)[] = [];
  /** Records that concerned several scenes, so that none of those can go back past one alone. */
  readonly #knots: Deed[] = [];
  readonly #stepsWithFields: (Scope & Deed)[] = [];
  readonly #markings: (Deed & { readonly marks: readonly Id[] })[] = [];
  readonly #groupMoves: (Deed & { readonly from: Id })[] = [];

  constructor(past: Table, redoable: readonly Deed[]) {
    this.#whereabouts = new Map(everyoneAt(past).map(({ id, scene }) => [id, scene]));
    this.#knownScenes = new Set(Object.keys(past.scenes));
    this.#groupIn = past.activeScene;
    this.#redoable = [...redoable];
  }

  add(seq: number, record: RecordBody): void {
    const { changes, step, undoes } = record;
    // Making a scene does not tie it to the one that it was made from.
    const touched = step?.scenes.filter((id) => this.#knownScenes.has(id)) ?? [];
    const groupWasIn = this.#groupIn;
    const crossed = changes.flatMap((change) => this.#follow(change));

    const leap = leapOf(record, this.#redoable);
    if (leap) {
      this.#leaps.push({ seq, ...leap });
      if (undoes !== undefined) this.#redoable.push({ seq, scenes: leap.scenes });
      return;
    }
    const tied = [...new Set([...touched, ...crossed])];
    if (tied.length > 1) this.#knots.push({ seq, scenes: tied });
    if (this.#groupIn !== groupWasIn) this.#groupMoves.push({ seq, scenes: [this.#groupIn], from: groupWasIn });
    if (step?.marks) this.#markings.push({ seq, scenes: step.scenes, marks: step.marks });
    if (step && step.fields.length > 0) this.#stepsWithFields.push({ seq, scenes: step.scenes, fields: step.fields });
  }

  /** Keeps track of who is where. Gives the two scenes that a creature crossed between, if one did. */
  #follow(change: Change): Id[] {
    if (change.kind === "scene") this.#knownScenes.add(change.id);
    if (change.kind === "table") this.#groupIn = change.set.activeScene ?? this.#groupIn;
    if (change.kind !== "creature" || !change.set?.scene) return [];
    const [from, to] = [this.#whereabouts.get(change.id), change.set.scene];
    this.#whereabouts.set(change.id, to);
    return from && from !== to ? [from, to] : [];
  }

  #standing<Each extends Deed>(deeds: readonly Each[]): Each[] {
    return deeds.filter(({ seq, scenes }) => scenes.every((id) => this.stands(id, seq)));
  }

  /** Whether a scene as it is now grew from how it was after that record. */
  stands(scene: Id, seq: number): boolean {
    let last = Infinity;
    for (const leap of this.#leaps.toReversed()) {
      if (leap.seq > seq && leap.seq <= last && leap.scenes.includes(scene)) last = leap.backTo(scene);
    }
    return seq <= last;
  }

  /**
   * The other scenes that must go back along with `home`, each with the record from which it must: the first to tie it to
   * one that is going back by then. No creature then crosses between a moment that is kept and one that is lost.
   */
  cutsFor(home: Id): ById<number> {
    const cuts = new Map<Id, number>();
    const goesBack = (id: Id): boolean => id === home || cuts.has(id);
    for (const { seq, scenes } of this.#knots) {
      if (!scenes.some((id) => goesBack(id) && this.stands(id, seq))) continue;
      for (const id of scenes) if (!goesBack(id) && this.stands(id, seq)) cuts.set(id, seq);
    }
    return Object.fromEntries(cuts);
  }

  /** The steps that changed the table's own fields, and still stand. Undo's own list forgets the oldest. */
  stepsWithFields(): (Scope & Deed)[] {
    return this.#standing(this.#stepsWithFields);
  }

  /** The players' marks that go back with these scenes. One that `past` lacks was drawn since, and stays. */
  marksGoingBack(scenes: readonly Id[], reach: Reach, past: Table): Id[] {
    const lost = this.#standing(this.#markings).filter((step) => isTakenBack(step, scenes, reach));
    const changed = new Set(lost.flatMap(({ marks }) => marks));
    return [...changed].filter((id) => scenes.some((scene) => past.scenes[scene]?.marks[id]));
  }

  /** Where the group returns to when these scenes go back so far. Undefined if its last move is kept. */
  groupAfter(scenes: readonly Id[], reach: Reach): Id | undefined {
    const moves = this.#standing(this.#groupMoves);
    const lastKept = moves.findLastIndex((move) => !isTakenBack(move, scenes, reach));
    return moves[lastKept + 1]?.from;
  }
}
