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

export interface GoingBack extends Leap {
  /** The record that is undone, or whose undo is reversed. A rewind has none. */
  readonly named?: number;
  /** The records that go although they concern the whole table and no scene, such as a setting. */
  readonly tableWide: readonly number[];
}

/** Is told each record since the moment gone back to, and works out what one audience must be told is no longer so. */
export class Retracting {
  readonly audience: Audience;
  readonly #going: GoingBack;
  readonly #lost: News[] = [];
  readonly #undos: News[] = [];
  #ofNamed: News | undefined;

  constructor(audience: Audience, going: GoingBack) {
    this.audience = audience;
    this.#going = going;
  }

  add({ seq, at, heard }: Logged): void {
    const news = newsFor(at, heard, [this.audience]);
    if (!news) return;
    const { named, tableWide, scenes, backTo } = this.#going;
    if (seq === named) this.#ofNamed = news;
    if (takesBack(news)) this.#undos.push(news);
    const { scene } = news;
    const isLost = scene ? scenes.includes(scene) && seq > backTo(scene) : tableWide.includes(seq);
    const line = news.entries.find(canBeStruckOut);
    if (isLost && line) this.#lost.push({ ...news, entries: [line] });
  }

  /** Undefined if they have read nothing that changes. */
  result(): Retraction | undefined {
    const undoneOf = undoneFinder(this.#undos);
    const starts = new Map<Id | number, Cut>();
    for (const news of this.#lost) {
      const { at: from, scene } = news;
      if (!starts.has(scene ?? from) && undoneOf(news).length === 0)
        starts.set(scene ?? from, scene ? { from, scene } : { from });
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
