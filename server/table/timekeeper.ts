import { waitOf } from "../../shared/combat/waiting.ts";
import { openPrompts } from "../../shared/engine/frames.ts";
import { nextInQueue } from "../../shared/engine/queue.ts";
import { type Id, lookUp } from "../../shared/model/basics.ts";
import type { Prompt } from "../../shared/model/flow.ts";
import { activeScene, playerOf, type Table } from "../../shared/model/table.ts";
import type { ServerIntent } from "../../shared/protocol/commands.ts";
import { WAIT_COUNTDOWN } from "../../shared/view/project.ts";
import { Countdowns, type Wanted } from "./countdowns.ts";
import { Presence } from "./presence.ts";

/** Everything about a table that depends on the real clock: who is away, what is counting down, and what is due. */
export class Timekeeper {
  readonly presence = new Presence();
  readonly countdowns = new Countdowns();

  away(table: Table): Set<Id> {
    return this.presence.away(Object.keys(table.seats));
  }

  /** Time stands still in a pause, and while there is nobody to see it run. */
  #isRunning(table: Table): boolean {
    return !table.paused && this.presence.online.length > 0;
  }

  review(table: Table): void {
    const scene = activeScene(table);
    const { promptSeconds, waitSeconds } = table.settings;
    const running = this.#isRunning(table);
    const prompts = promptSeconds > 0 ? openPrompts(scene) : [];
    const wanted: Wanted[] = prompts.map(({ id }) => ({ name: id, run: id, seconds: promptSeconds, ticking: running }));
    const wait = waitSeconds > 0 && waitOf(table, scene, this.away(table));
    if (wait) {
      const ticking = running && scene.stack.length === 0;
      wanted.push({ name: WAIT_COUNTDOWN, run: wait.key, seconds: waitSeconds, ticking });
    }
    this.countdowns.keep(wanted);
  }

  #isUnattended(table: Table, prompt: Prompt, away: ReadonlySet<Id>): boolean {
    const creature = lookUp(table.creatures, prompt.creature);
    const player = creature && playerOf(table, creature);
    const seats = player ? [player] : Object.values(table.seats).filter((seat) => seat.role === "gm");
    return seats.every((seat) => away.has(seat.id));
  }

  /** What the server should do now without being asked. */
  due(table: Table): ServerIntent | undefined {
    if (!this.#isRunning(table)) return undefined;
    const scene = activeScene(table);
    const away = this.away(table);
    if (nextInQueue(table, scene, away)) return { type: "start-next" };

    const unattended = openPrompts(scene).filter((prompt) => this.#isUnattended(table, prompt, away));
    if (unattended.length > 0) return { type: "answer-for-absent", prompts: unattended.map(({ id }) => id) };

    const expired = this.countdowns.expired();
    if (expired.includes(WAIT_COUNTDOWN)) return { type: "wait-expired" };
    return expired.length > 0 ? { type: "prompts-expired", prompts: expired } : undefined;
  }

  /** When something may next fall due, or Infinity. */
  nextWake(table: Table): number {
    return Math.min(this.countdowns.nextEnd(), this.presence.nextChange(Object.keys(table.seats)));
  }
}
