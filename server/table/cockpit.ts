import type { Task } from "../../shared/autopilot/autopilot.ts";
import { Autopilot, safeIntent } from "../../shared/autopilot/autopilot.ts";
import { knownToPilot } from "../../shared/autopilot/knowledge.ts";
import { fightersIn } from "../../shared/autopilot/outcome.ts";
import { isPiloted } from "../../shared/autopilot/piloting.ts";
import { awaitsVisitor } from "../../shared/autopilot/solo.ts";
import type { Id } from "../../shared/model/basics.ts";
import type { Order } from "../../shared/model/flow.ts";
import type { Scene } from "../../shared/model/scene.ts";
import { creaturesIn, type Table } from "../../shared/model/table.ts";
import type { ServerIntent } from "../../shared/protocol/commands.ts";
import { reportFault } from "../report.ts";

/** After anyone's action, or before answering a prompt, the autopilot lets this share of its pace go by. */
const BREATHER = 0.4;

/** How many orders a creature may have refused in a row before it passes. */
const MOST_REFUSALS = 3;

/** Runs one fight's autopilot against the real clock. */
export class Cockpit {
  readonly #autopilot = new Autopilot();
  #moment = "";
  #idle = 0;
  #changedAt = 0;
  #actedAt = 0;
  /** The table that the last intent was meant for. If it is still the table, that intent was not accepted. */
  #triedOn: Table | undefined;
  /** The orders that were meant for that table. */
  #tried: Order[] = [];
  /** When the autopilot will be ready to do what it is waiting to do. */
  wakeAt = Infinity;

  /** Notes that time has passed in the fight, and under fog lets each side notice who has come into sight. */
  review(table: Table, scene: Scene, away: ReadonlySet<Id>): void {
    const { fight, prompts, stack } = scene;
    const moment = [
      fight?.round,
      fight?.totalActions,
      stack.length,
      table.paused,
      ...prompts.map(({ id }) => id),
    ].join();
    // Opening a door is no counted action, but those whom it rouses should not fire before the room has been seen.
    const idle = creaturesIn(table, scene).filter(({ pilot }) => pilot.idle).length;
    const wasRoused = idle < this.#idle;
    this.#idle = idle;
    if (moment === this.#moment && !wasRoused) return;
    this.#moment = moment;
    this.#changedAt = Date.now();
    if (scene.fog === "off") return;
    const piloted = fightersIn(table, scene).filter((creature) => isPiloted(table, creature, away));
    for (const lookout of new Map(piloted.map((creature) => [creature.side, creature])).values())
      this.#autopilot.look(knownToPilot(table, lookout), lookout);
  }

  due(table: Table, scene: Scene, away: ReadonlySet<Id>): ServerIntent | undefined {
    const task = awaitsVisitor(table) ? undefined : this.#autopilot.nextTask(table, scene, away);
    if (!task) return undefined;
    const pace = table.settings.autopilotPace;
    const readyAt = Math.max(this.#changedAt + pace * BREATHER, task.kind === "answer" ? 0 : this.#actedAt + pace);
    const wasRefused = this.#triedOn === table;
    // Nobody saw a refused order, so there is nothing to leave time for.
    if (!wasRefused && Date.now() < readyAt) {
      this.wakeAt = readyAt;
      return undefined;
    }
    if (!wasRefused) this.#tried = [];
    const givesUp = wasRefused && (this.#tried.length === 0 || this.#tried.length >= MOST_REFUSALS);
    const intent = givesUp ? safeIntent(task) : this.#think(table, task);
    this.#triedOn = table;
    if (intent.type === "autopilot" && intent.intent.type === "declare") {
      this.#actedAt = Date.now();
      this.#tried.push(intent.intent.order);
      // If it is refused, the next can be tried at once.
      if (!givesUp) this.wakeAt = Date.now();
    }
    return intent;
  }

  #think(table: Table, task: Task): ServerIntent {
    try {
      return this.#autopilot.intentFor(table, task, this.#tried);
    } catch (error) {
      reportFault("thinking for the autopilot", error);
      return safeIntent(task);
    }
  }
}
