import { applyAll } from "../../shared/engine/apply.ts";
import type { Id } from "../../shared/model/basics.ts";
import type { Reel } from "../../shared/replay/wire.ts";
import type { News } from "../../shared/view/perceive.ts";
import type { View } from "../../shared/view/project.ts";
import { askForPast, fightPath } from "./asking.ts";

const STILLS_KEPT = 600;
const RECORDS_OF_LOG = 40;

/** All that the page shows at one step. */
export interface Still {
  readonly view: View;
  readonly news: readonly News[];
}

/** The steps of one fight that have been fetched, by their times. */
export class Stills {
  readonly #scene: Id;
  /** The one fetched longest ago comes first. */
  readonly #held = new Map<number, Still>();

  constructor(scene: Id) {
    this.#scene = scene;
  }

  at(time: number): Still | undefined {
    return this.#held.get(time);
  }

  /** Fetches a step, and so many after it. */
  async fetch(at: number, ahead: number, signal?: AbortSignal): Promise<Still> {
    const reel = await askForPast<Reel>(`${fightPath({ scene: this.#scene, at })}/reel?ahead=${ahead}`, signal);
    let { view, news } = reel;
    this.#hold(at, reel);
    for (const { changes, ...heard } of reel.ahead) {
      view = applyAll(view, changes) as View;
      if (heard.entries.length > 0) news = [...news, heard].slice(-RECORDS_OF_LOG);
      this.#hold(heard.at, { view, news });
    }
    for (const old of [...this.#held.keys()].slice(0, -STILLS_KEPT)) this.#held.delete(old);
    return reel;
  }

  #hold(at: number, still: Still): void {
    this.#held.delete(at);
    this.#held.set(at, still);
  }
}
