import { sidesOf, soleSideOf } from "../autopilot/outcome.ts";
import { damageToldIn, plightToldIn } from "../combat/harm-lines.ts";
import { has } from "../creature/conditions.ts";
import { type Id, keysOf } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { isMention, isPass, type LogEntry, type Tally } from "../model/log.ts";
import { activeScene, everyoneAt } from "../model/table.ts";
import type { View } from "../view/project.ts";
import { healthOf } from "../view/veil.ts";
import type { Fighter, HealthPoint, Milestone, Timeline } from "./wire.ts";

type Account = { -readonly [Field in keyof Omit<Fighter, "health">]: Fighter[Field] } & {
  readonly health: HealthPoint[];
  tookPart: boolean;
};

/** The worst comes first. */
const DOWNFALLS = { dead: "Dead", "deaths-door": "At death's door", unconscious: "Unconscious" } as const;

function downfallOf(creature: Creature): string | undefined {
  const worst = keysOf(DOWNFALLS).find((name) => has(creature, name));
  return worst && DOWNFALLS[worst];
}

function downfallToldIn(entry: LogEntry): string | undefined {
  const name = plightToldIn(entry)?.downfall;
  return name && DOWNFALLS[name];
}

function newAccount(creature: Creature): Account {
  const { id, name, side, veiled } = creature;
  const counts = { dealt: 0, taken: 0, exposuresGiven: 0, exposuresUsed: 0 };
  const isDown = downfallOf(creature) !== undefined;
  return { id, name, side, veiled, health: [], state: "", tookPart: false, isDown, ...counts };
}

/** Whether anyone did something after the latest heading. Paying off a long action is not among a round's counted actions. */
function showsWork(entries: readonly LogEntry[]): boolean {
  const thisRound = entries.slice(entries.findLastIndex(({ kind }) => kind === "round") + 1);
  return thisRound.some((entry) => entry.kind === "action" && !isPass(entry));
}

/** A fight's timeline and summary. It is told only views and redacted entries, so it can hold no secret. */
export class Chronicle {
  readonly #steps: number[] = [];
  readonly #milestones: Milestone[] = [];
  readonly #accounts = new Map<Id, Account>();
  #round: number | undefined;
  #isRoundUnused = false;

  add(at: number, view: View, entries: readonly LogEntry[]): void {
    const step = this.#steps.push(at) - 1;
    const { fight } = activeScene(view);
    if (fight && fight.round !== this.#round) {
      this.#milestones.push({ step, kind: "round", label: `Round ${fight.round}` });
      this.#isRoundUnused = true;
    }
    if (fight && (fight.actions > 0 || showsWork(entries))) this.#isRoundUnused = false;
    this.#round = fight?.round;

    for (const creature of everyoneAt(view)) this.#observe(step, creature);
    for (const { id, health } of this.#accounts.values()) {
      if (!Object.hasOwn(view.creatures, id) && health.at(-1)?.[1] !== null) health.push([step, null]);
    }
    for (const { tally } of entries) if (tally) this.#count(tally);
    for (const entry of entries) this.#hearOfUnseen(step, view, entry);
  }

  soFar(): Omit<Timeline, "fight"> {
    const fighters = [...this.#accounts.values()]
      .filter(({ tookPart }) => tookPart)
      .map(({ tookPart, ...fighter }) => ({ ...fighter, health: [...fighter.health] }));
    const begun = this.#milestones.filter(({ kind }) => kind === "round").length;
    const rounds = begun > 1 && this.#isRoundUnused ? begun - 1 : begun;
    return { steps: [...this.#steps], milestones: [...this.#milestones], rounds, fighters };
  }

  #observe(step: number, creature: Creature): void {
    const account = this.#accounts.get(creature.id) ?? newAccount(creature);
    this.#accounts.set(creature.id, account);
    const { name, side, veiled, hp, maxHp } = creature;
    const downfall = downfallOf(creature);
    if (downfall) this.#noteDownfall(step, account, name);
    const share = Math.ceil((100 * hp) / maxHp);
    if (account.health.at(-1)?.[1] !== share) account.health.push([step, share]);
    const state = downfall ?? (veiled ? healthOf(creature).label : `${hp} of ${maxHp} HP`);
    Object.assign(account, { name, side, veiled, state, isDown: downfall !== undefined });
    account.tookPart ||= creature.inFight;
  }

  #noteDownfall(step: number, { isDown }: Account, name: string): void {
    if (!isDown) this.#milestones.push({ step, kind: "knock-out", label: `${name} goes down` });
  }

  /** The log can tell of harm to one who is no longer in the view, such as after a throw over an edge. */
  #hearOfUnseen(step: number, view: View, entry: LogEntry): void {
    const [subject] = entry.text;
    if (!subject || !isMention(subject) || Object.hasOwn(view.creatures, subject[0])) return;
    const account = this.#accounts.get(subject[0]);
    if (!account || account.state === DOWNFALLS.dead) return;
    const downfall = downfallToldIn(entry);
    if (downfall) {
      this.#noteDownfall(step, account, account.name);
      const isLesser = downfall === DOWNFALLS.unconscious && account.isDown;
      Object.assign(account, { state: isLesser ? account.state : downfall, isDown: true });
    } else if (damageToldIn(entry) && !account.isDown) {
      account.state = "Hurt, out of sight";
    }
  }

  #count(tally: Tally): void {
    if (tally.kind !== "damage") {
      this.#credit(tally.who, tally.kind === "exposure" ? "exposuresGiven" : "exposuresUsed", 1);
      return;
    }
    this.#credit(tally.who, "taken", tally.amount);
    if (tally.by) this.#credit(tally.by, "dealt", tally.amount);
  }

  #credit(id: Id, column: "dealt" | "taken" | "exposuresGiven" | "exposuresUsed", amount: number): void {
    const account = this.#accounts.get(id);
    if (!account) return;
    account[column] += amount;
    account.tookPart = true;
  }
}

/** The one side, of several, that still had anyone up. A fight that ends in flight or in talk has none. */
export function lastSideStanding(fighters: readonly Fighter[]): string | undefined {
  return sidesOf(fighters).length > 1 ? soleSideOf(fighters.filter(({ isDown }) => !isDown)) : undefined;
}
