import { batch, signal } from "@preact/signals";
import { clamp, memoised, sameData } from "../../shared/model/basics.ts";
import type { Bookmark, Timeline } from "../../shared/replay/wire.ts";
import { MOST_STEPS_AHEAD } from "../../shared/replay/wire.ts";
import type { News } from "../../shared/view/perceive.ts";
import { queryFor } from "../net/addresses.ts";
import { isRefusal, messageOf } from "../net/api.ts";
import { log } from "../table/log.ts";
import { notify } from "../table/notice.ts";
import { happenings, showPast } from "../table/session.ts";
import { askForPast, fightPath } from "./asking.ts";
import type { Still } from "./stills.ts";
import { Stills } from "./stills.ts";

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** How long a step stays at normal speed: a moment, and more for each line to read. */
const [STEP_MS, LINE_MS, LONGEST_STEP_MS] = [450, 450, 2600];
/** While it plays, more steps are fetched once fewer than this are in hand. */
const STEPS_IN_HAND = 15;
const REFRESH_MS = 3000;
/** While one step is awaited no other is asked for, and the board is not where the scrubber says. */
const PATIENCE_MS = 8000;
/** Browsers limit how often an address may be rewritten. */
const ADDRESS_MS = 400;

function stepAt({ steps }: Timeline, at: number): number {
  return Math.max(
    0,
    steps.findLastIndex((time) => time <= at),
  );
}

/** Plays one fight on this page. */
export class Playback {
  readonly timeline;
  /** Where the scrubber is. The board follows as soon as that step has come. */
  readonly position = signal(0);
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  /** Why the replay cannot go on. */
  readonly failure = signal("");
  #stills: Stills;
  #shownAt: number | undefined;
  #isFetching = false;
  #hasFetched = false;
  #nextStep: ReturnType<typeof setTimeout> | undefined;
  #addressing: ReturnType<typeof setTimeout> | undefined;

  constructor(timeline: Timeline, at: number) {
    this.timeline = signal(timeline);
    this.#stills = new Stills(timeline.fight.scene);
    this.seek(stepAt(timeline, at));
    this.#refreshSoon();
  }

  get lastStep(): number {
    return this.timeline.value.steps.length - 1;
  }

  get moment(): Bookmark {
    const { fight, steps } = this.timeline.value;
    return { scene: fight.scene, at: steps[this.position.value] ?? fight.began };
  }

  seek(step: number): void {
    clearTimeout(this.#nextStep);
    this.position.value = clamp(step, 0, this.lastStep);
    this.#catchUp();
  }

  /** Pauses, and moves by so many steps. */
  step(by: number): void {
    this.isPlaying.value = false;
    this.seek(this.position.value + by);
  }

  /** To the next or the previous round or knock-out, or else to that end. */
  skip(way: 1 | -1): void {
    const marked = this.timeline.value.milestones.map(({ step }) => step);
    const here = this.position.value;
    this.seek(
      way > 0 ? (marked.find((step) => step > here) ?? this.lastStep) : (marked.findLast((step) => step < here) ?? 0),
    );
  }

  togglePlay(): void {
    this.isPlaying.value = !this.isPlaying.value;
    const here = this.position.value;
    const isAtEnd = here === this.lastStep && this.timeline.value.fight.ended !== null;
    this.seek(this.isPlaying.value ? (isAtEnd ? 0 : here + 1) : here);
  }

  #catchUp(): void {
    const { at } = this.moment;
    const still = this.#stills.at(at);
    if (!still) {
      this.#fetch(at, this.isPlaying.value ? MOST_STEPS_AHEAD : 0);
      return;
    }
    this.#show(at, still);
    if (!this.isPlaying.value) return;
    const upcoming = this.timeline.value.steps.slice(this.position.value, this.position.value + STEPS_IN_HAND);
    const missing = upcoming.find((time) => !this.#stills.at(time));
    if (missing !== undefined) this.#fetch(missing, MOST_STEPS_AHEAD);
    this.#playOn(still.news.find((news) => news.at === at)?.entries.length ?? 0);
  }

  #playOn(lines: number): void {
    clearTimeout(this.#nextStep);
    if (this.position.value < this.lastStep) {
      const ms = Math.min(LONGEST_STEP_MS, STEP_MS + lines * LINE_MS) / this.speed.value;
      this.#nextStep = setTimeout(() => this.seek(this.position.value + 1), ms);
    } else if (this.timeline.value.fight.ended !== null) {
      this.isPlaying.value = false;
    }
  }

  /** One at a time, so that a drag along the scrubber asks only for where it has got to. */
  #fetch(at: number, ahead: number): void {
    if (this.#isFetching) return;
    this.#isFetching = true;
    this.#hasFetched = true;
    const signal = this.#shownAt === undefined ? undefined : AbortSignal.timeout(PATIENCE_MS);
    this.#stills.fetch(at, ahead, signal).then(
      (still) => {
        this.#isFetching = false;
        // Under a dragged scrubber, a step that it has already left is better than none.
        if (!this.#stills.at(this.moment.at)) this.#show(at, still);
        if (this.#shownAt !== this.moment.at || at === this.moment.at) this.#catchUp();
      },
      (error) => {
        this.#isFetching = false;
        this.#stumble(error);
      },
    );
  }

  #stumble(error: unknown): void {
    this.isPlaying.value = false;
    clearTimeout(this.#nextStep);
    if (isRefusal(error) || this.#shownAt === undefined) {
      this.failure.value = messageOf(error);
      return;
    }
    notify(`That moment did not load. ${messageOf(error)}`);
    this.position.value = stepAt(this.timeline.value, this.#shownAt);
  }

  /** The same record for the same news, so that the log redraws only what is new. */
  readonly #readable = memoised(({ at, entries }: News): News[] => {
    const lines = entries.filter(({ kind }) => kind !== "cue");
    return lines.length > 0 ? [{ at, entries: lines, scene: this.timeline.peek().fight.scene }] : [];
  });

  #show(at: number, { view, news }: Still): void {
    const { steps } = this.timeline.value;
    const follows = this.#shownAt !== undefined && steps[steps.indexOf(at) - 1] === this.#shownAt;
    const latest = news.find((each) => each.at === at)?.entries ?? [];
    // Faster than this, the board would fall ever further behind.
    if (follows && this.speed.value <= 2) happenings.onCues(latest.flatMap(({ cue }) => cue ?? []));
    this.#shownAt = at;
    batch(() => {
      showPast(view, at);
      log.value = { news: news.flatMap(this.#readable), more: false };
    });
    clearTimeout(this.#addressing);
    const address = queryFor({ scene: view.activeScene, at }) + location.hash;
    this.#addressing = setTimeout(() => history.replaceState(null, "", address), ADDRESS_MS);
  }

  /** A running fight grows. One that is over can still be rewound or published, which matters once more of it is fetched. */
  #refreshSoon(): void {
    const { scene, began, ended } = this.timeline.value.fight;
    setTimeout(async () => {
      try {
        if ((ended === null || this.#hasFetched) && !document.hidden) {
          const timeline = await askForPast<Timeline>(fightPath({ scene, at: began }));
          this.#hasFetched = false;
          this.#adopt(timeline);
        }
      } catch (error) {
        if (isRefusal(error)) return this.#stumble(error);
      }
      this.#refreshSoon();
    }, REFRESH_MS);
  }

  #adopt(timeline: Timeline): void {
    const old = this.timeline.value;
    if (sameData(timeline, old)) return;
    const { at } = this.moment;
    if (old.fight.ended !== null && timeline.fight.ended !== old.fight.ended)
      notify("The GM has taken this fight back, and its replay now shows what still stands.", "good");
    const wasAtEnd = this.position.value === this.lastStep;
    if (timeline.fight.published !== old.fight.published) this.#stills = new Stills(timeline.fight.scene);
    batch(() => {
      this.timeline.value = timeline;
      this.position.value = stepAt(timeline, at);
    });
    if (wasAtEnd || !this.isPlaying.value || this.moment.at !== at) this.#catchUp();
  }
}
