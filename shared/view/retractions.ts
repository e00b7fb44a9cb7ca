import type { Leap } from "../engine/records.ts";
import type { Id } from "../model/basics.ts";
import { type Cut, plainText } from "../model/log.ts";
import type { Audience } from "./knowledge.ts";
import { type Heard, type News, newsFor } from "./perceive.ts";
import { canBeStruckOut, takesBack, undoneFinder } from "./undone.ts";

/** What going back means for one audience's log. It is made only of what that audience has read, so it gives nothing away. */
export interface Retraction {
  readonly cuts: readonly Cut[];
  /** How the step that is taken back began, as they read it. */
  readonly words?: string;
}

interface Logged {
  readonly seq: number;
  readonly at: number;
  readonly heard: readonly Heard[];
}

/** Is told each record since the moment gone back to, and works out what one audience must be told is no longer so. */
export class Retracting {
  readonly audience: Audience;
  readonly #leap: Leap;
  /** The record that is undone, or whose undo is reversed. A rewind has none. */
  readonly #named: number | undefined;
  readonly #lost: News[] = [];
  readonly #undos: News[] = [];
  #ofNamed: News | undefined;

  constructor(audience: Audience, leap: Leap, named: number | undefined) {
    this.audience = audience;
    this.#leap = leap;
    this.#named = named;
  }

  add({ seq, at, heard }: Logged): void {
    const news = newsFor(at, heard, [this.audience]);
    if (!news) return;
    if (seq === this.#named) this.#ofNamed = news;
    if (takesBack(news)) this.#undos.push(news);
    const { scene } = news;
    // A step that concerns the whole table, such as a setting, has no scene.
    const isLost = scene ? this.#leap.scenes.includes(scene) && seq > this.#leap.backTo(scene) : seq === this.#named;
    const line = news.entries.find(canBeStruckOut);
    if (isLost && line) this.#lost.push({ ...news, entries: [line] });
  }

  /** Undefined if they have read nothing that changes. */
  result(): Retraction | undefined {
    const undoneOf = undoneFinder(this.#undos);
    const starts = new Map<Id | undefined, Cut>();
    for (const news of this.#lost) {
      const { at: from, scene } = news;
      if (!starts.has(scene) && undoneOf(news).length === 0) starts.set(scene, scene ? { from, scene } : { from });
    }
    const cuts = [...starts.values()];
    const named = this.#ofNamed;
    if (named && takesBack(named)) return { cuts };
    if (cuts.length === 0) return undefined;
    // A heading does not say what was done.
    const first = named?.entries.find(({ text }) => text.length > 0);
    return first && first.kind !== "round" ? { cuts, words: plainText(first.text) } : { cuts };
  }
}
