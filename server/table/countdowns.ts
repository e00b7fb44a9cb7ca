import type { ById } from "../../shared/model/basics.ts";
import type { Countdown } from "../../shared/view/project.ts";

export interface Wanted {
  readonly name: string;
  /** A different value here starts the countdown afresh. */
  readonly run: string;
  readonly seconds: number;
  readonly ticking: boolean;
}

function resumed(countdown: Countdown, ticking: boolean, now: number): Countdown {
  const { seconds, endsAt, msLeft } = countdown;
  if (ticking === (endsAt !== null)) return countdown;
  if (endsAt === null) return { seconds, msLeft, endsAt: now + msLeft };
  return { seconds, msLeft: Math.max(0, endsAt - now), endsAt: null };
}

/** A table's running countdowns. They are not stored, which is why they start again after a restart. */
export class Countdowns {
  #runs = new Map<string, string>();
  readonly #reprieved = new WeakSet<Countdown>();

  all: ById<Countdown> = {};

  /** Starts, freezes, resumes and drops countdowns so that exactly these exist. */
  keep(wanted: readonly Wanted[]): void {
    const now = Date.now();
    const all: Record<string, Countdown> = {};
    for (const { name, run, seconds, ticking } of wanted) {
      const known = this.all[name];
      const continues = known?.seconds === seconds && this.#runs.get(name) === run;
      all[name] = resumed(continues ? known : { seconds, endsAt: null, msLeft: seconds * 1000 }, ticking, now);
    }
    this.#runs = new Map(wanted.map(({ name, run }) => [name, run]));
    this.all = all;
  }

  /** It starts afresh at the next `keep`. */
  restart(name: string): void {
    this.#runs.delete(name);
  }

  /** Gives those that have run out so much longer, but only once: an overloaded host is always late. */
  reprieve(ms: number): void {
    for (const name of this.expired()) {
      const countdown = this.all[name];
      if (!countdown || this.#reprieved.has(countdown)) continue;
      const extended = { ...countdown, endsAt: Date.now() + ms };
      this.#reprieved.add(extended);
      this.all = { ...this.all, [name]: extended };
    }
  }

  expired(): string[] {
    const now = Date.now();
    return Object.keys(this.all).filter((name) => (this.all[name]?.endsAt ?? Infinity) <= now);
  }

  nextEnd(): number {
    return Math.min(...Object.values(this.all).map(({ endsAt }) => endsAt ?? Infinity));
  }
}
