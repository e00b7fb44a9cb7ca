import type { ById, Id } from "../model/basics.ts";
import { everyoneAt, type Table } from "../model/table.ts";
import { isTakenBack, type RecordBody } from "./records.ts";

/** A record that concerned several scenes, so that none of them can go back past it alone. */
interface Knot {
  readonly seq: number;
  readonly scenes: readonly Id[];
  readonly crossing?: { readonly creature: Id; readonly from: Id };
}

/** Is told each record since some moment, and works out how far a rewind to that moment must reach into other scenes. */
export class Entanglement {
  /** A creature that has been removed is still counted where it last was, since an undo can bring it back elsewhere. */
  readonly #whereabouts: Map<Id, Id>;
  readonly #knownScenes: Set<Id>;
  #knots: Knot[] = [];

  constructor(past: Table) {
    this.#whereabouts = new Map(everyoneAt(past).map(({ id, scene }) => [id, scene]));
    this.#knownScenes = new Set(Object.keys(past.scenes));
  }

  add(seq: number, { changes, step, undoes, undoesIn }: RecordBody): void {
    // Making a scene does not tie it to the one that it was made from.
    const touched = step?.scenes.filter((id) => this.#knownScenes.has(id)) ?? [];
    if (undoes === undefined && touched.length > 1) this.#knots.push({ seq, scenes: touched });
    for (const change of changes) {
      if (change.kind === "scene") this.#knownScenes.add(change.id);
      if (change.kind === "creature" && change.set?.scene) this.#arrive(seq, change.id, change.set.scene);
    }
    if (undoes === undefined) return;
    const reach = { undoes, undoesIn };
    this.#untie((knot) => knot.scenes.every((id) => isTakenBack({ seq: knot.seq, scenes: [id] }, touched, reach)));
  }

  #arrive(seq: number, creature: Id, to: Id): void {
    const from = this.#whereabouts.get(creature) ?? to;
    if (from !== to) this.#knots.push({ seq, scenes: [from, to], crossing: { creature, from } });
    this.#whereabouts.set(creature, to);
  }

  /**
   * What was undone ties nothing, if that left everyone where they had been before it. An undo that reaches back past
   * our moment, or a rewind into a stretch that was itself undone, may not have.
   */
  #untie(isUndone: (knot: Knot) => boolean): void {
    const undone = this.#knots.filter(isUndone);
    const kept = this.#knots.filter((knot) => !isUndone(knot));
    const crossings = undone.flatMap(({ crossing }) => crossing ?? []);
    const origins = new Map(crossings.toReversed().map(({ creature, from }) => [creature, from]));
    const allAreBack = [...origins].every(([creature, origin]) => this.#whereabouts.get(creature) === origin);
    // A cut at a later knot would catch their scenes before the undo.
    const isBuiltOn = ({ seq, scenes }: Knot): boolean =>
      kept.some((later) => later.seq >= seq && later.scenes.some((id) => scenes.includes(id)));
    if (allAreBack && !undone.some(isBuiltOn)) this.#knots = kept;
  }

  /**
   * The other scenes that must go back along with `home`, each with the record from which it must: the first to tie it to
   * one that is going back by then. No creature then crosses between a moment that is kept and one that is lost.
   */
  cutsFor(home: Id): ById<number> {
    const cuts = new Map<Id, number>();
    const goesBack = (id: Id): boolean => id === home || cuts.has(id);
    for (const { seq, scenes } of this.#knots) {
      // The knots of one record can form a chain, in any order.
      if (!this.#knots.some((knot) => knot.seq === seq && knot.scenes.some(goesBack))) continue;
      for (const id of scenes) if (!goesBack(id)) cuts.set(id, seq);
    }
    return Object.fromEntries(cuts);
  }
}
