import { isPiloted } from "../../shared/autopilot/piloting.ts";
import { waitOf, waitsForGmAlone } from "../../shared/combat/waiting.ts";
import { openPrompts } from "../../shared/engine/frames.ts";
import { nextInQueue } from "../../shared/engine/queue.ts";
import { type Id, lookUp } from "../../shared/model/basics.ts";
import type { Prompt } from "../../shared/model/flow.ts";
import type { Scene } from "../../shared/model/scene.ts";
import { playerOf, type Table } from "../../shared/model/table.ts";
import type { Command, ServerIntent } from "../../shared/protocol/commands.ts";
import { waitCountdown } from "../../shared/view/project.ts";
import { Cockpit } from "./cockpit.ts";
import { Countdowns, type Wanted } from "./countdowns.ts";
import { Presence } from "./presence.ts";

/** Everything about a table that depends on the real clock: who is away, what is counting down, and what is due. */
export class Timekeeper {
  readonly presence = new Presence();
  readonly countdowns = new Countdowns();
  /** One for each scene with a fight. */
  readonly #cockpits = new Map<Id, Cockpit>();

  away(table: Table): Set<Id> {
    return this.presence.away(Object.keys(table.seats));
  }

  /** Time stands still in a pause, and while there is nobody to see it run. */
  #isRunning(table: Table): boolean {
    return !table.paused && this.presence.online.length > 0;
  }

  review(table: Table): void {
    const { promptSeconds, waitSeconds } = table.settings;
    const running = this.#isRunning(table);
    const wanted: Wanted[] = [];
    for (const scene of Object.values(table.scenes)) {
      for (const { id } of promptSeconds > 0 ? openPrompts(scene) : [])
        wanted.push({ name: id, run: id, seconds: promptSeconds, ticking: running });
      const wait = waitSeconds > 0 && waitOf(table, scene, this.away(table));
      if (wait)
        wanted.push({
          name: waitCountdown(scene),
          run: wait.key,
          seconds: waitSeconds,
          ticking: running && scene.stack.length === 0,
        });
    }
    this.countdowns.keep(wanted);
    this.#reviewCockpits(table);
  }

  /** A GM who is editing is not idle. */
  allowForEdit(table: Table, scene: Scene): void {
    if (waitsForGmAlone(table, scene, this.away(table))) this.countdowns.restart(waitCountdown(scene));
  }

  #reviewCockpits(table: Table): void {
    for (const id of this.#cockpits.keys()) if (!lookUp(table.scenes, id)?.fight) this.#cockpits.delete(id);
    for (const scene of Object.values(table.scenes).filter(({ fight }) => fight)) {
      const cockpit = this.#cockpits.get(scene.id) ?? new Cockpit();
      this.#cockpits.set(scene.id, cockpit);
      cockpit.review(table, scene, this.away(table));
    }
  }

  /** A network that dies in silence is noticed so late that the countdown can end before the seat counts as away. */
  #isUnattended(table: Table, prompt: Prompt, away: ReadonlySet<Id>, hasRunOut: boolean): boolean {
    const creature = lookUp(table.creatures, prompt.creature);
    if (creature?.inFight && isPiloted(table, creature, away)) return false;
    const player = creature && playerOf(table, creature);
    const seats = player ? [player] : Object.values(table.seats).filter((seat) => seat.role === "gm");
    return seats.every(({ id }) => away.has(id) || (hasRunOut && !this.presence.online.includes(id)));
  }

  /** What the server should do now without being asked. */
  due(table: Table): (Command & { seat: null }) | undefined {
    for (const cockpit of this.#cockpits.values()) cockpit.wakeAt = Infinity;
    for (const scene of this.#isRunning(table) ? Object.values(table.scenes) : []) {
      const intent = this.#dueIn(table, scene);
      if (intent) return { seat: null, scene: scene.id, intent };
    }
    return undefined;
  }

  #dueIn(table: Table, scene: Scene): ServerIntent | undefined {
    const away = this.away(table);
    if (nextInQueue(table, scene, away)) return { type: "start-next" };

    const expired = this.countdowns.expired();
    const unattended = openPrompts(scene).filter((prompt) =>
      this.#isUnattended(table, prompt, away, expired.includes(prompt.id)),
    );
    if (unattended.length > 0) return { type: "answer-for-absent", prompts: unattended.map(({ id }) => id) };

    if (expired.includes(waitCountdown(scene))) return { type: "wait-expired" };
    const prompts = expired.filter((name) => scene.prompts.some(({ id }) => id === name));
    if (prompts.length > 0) return { type: "prompts-expired", prompts };
    return this.#cockpits.get(scene.id)?.due(table, scene, away);
  }

  nextPilotWake(): number {
    return Math.min(...[...this.#cockpits.values()].map(({ wakeAt }) => wakeAt));
  }

  /** When something may next fall due, or Infinity. */
  nextWake(table: Table): number {
    return Math.min(
      this.nextPilotWake(),
      this.countdowns.nextEnd(),
      this.presence.nextChange(Object.keys(table.seats)),
    );
  }
}
