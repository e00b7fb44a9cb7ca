import type { Leap } from "../engine/records.ts";
import type { Id } from "../model/basics.ts";
import { type Cut, plainText } from "../model/log.ts";
import type { Table } from "../model/table.ts";
import { audienceOf, audiencesOf } from "./knowledge.ts";
import { type Heard, type News, newsFor, type Reader } from "./perceive.ts";
import { canBeStruckOut, takesBack, undoneFinder } from "./undone.ts";

/** What going back means for one reader's log. It is made only of what that reader has read, so it gives nothing away. */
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

/** Is told each record since the moment gone back to, and works out what one reader must be told is no longer so. */
export class Retracting {
  readonly reader: Reader;
  /** For a seat, its audience. A record that the audience read too is struck out with the audience's. */
  readonly #alongWith: readonly Reader[];
  readonly #going: GoingBack;
  readonly #lost: News[] = [];
  readonly #undos: News[] = [];
  #ofNamed: News | undefined;

  constructor(reader: Reader, going: GoingBack, alongWith: readonly Reader[] = []) {
    this.reader = reader;
    this.#alongWith = alongWith;
    this.#going = going;
  }

  add({ seq, at, heard }: Logged): void {
    const news = newsFor(at, heard, [this.reader, ...this.#alongWith]);
    if (!news) return;
    const { named, tableWide, scenes, backTo } = this.#going;
    if (seq === named) this.#ofNamed = news;
    if (takesBack(news)) this.#undos.push(news);
    if (newsFor(at, heard, this.#alongWith)) return;
    // A seat is not told where a line that was confided to it is filed.
    const scene = news.scene ?? heard.find(({ to }) => to.includes(this.reader))?.scene;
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

/** One for each audience's log, and one for what each player was told alone. */
export function retractingsAt(table: Table, going: GoingBack): Retracting[] {
  const players = Object.values(table.seats).filter(({ role }) => role === "player");
  return [
    ...audiencesOf(table).map((audience) => new Retracting(audience, going)),
    ...players.map((seat) => new Retracting(`seat:${seat.id}`, going, [audienceOf(seat)])),
  ];
}
