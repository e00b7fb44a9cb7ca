import { applyAll } from "../../shared/engine/apply.ts";
import { decide } from "../../shared/engine/decide.ts";
import { streamDice } from "../../shared/engine/dice.ts";
import { notesIn } from "../../shared/model/events.ts";
import { plainText } from "../../shared/model/log.ts";
import { activeScene } from "../../shared/model/table.ts";
import { script } from "../../shared/script/format.ts";
import { setUp } from "../../shared/script/set-up.ts";
import { entriesFor, perceive } from "../../shared/view/perceive.ts";
import { project } from "../../shared/view/project.ts";

export const NOBODY_AWAY = { online: [], away: new Set(), countdowns: {}, undo: () => null, redo: () => null };

/** Makes any rule that writes to the real table, instead of its draft, throw. */
export function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

/** A table with live settings, a seat "gm", and for each of `players` a seat with that creature's id. */
export function seatedTable(creatures, players = [], rest = {}) {
  const settings = { fairShare: true, promptSeconds: 15, waitSeconds: 20, showNumbers: false, ...rest.settings };
  const table = setUp(script.parse({ creatures, ...rest, settings }));
  for (const id of players) {
    table.seats[id] = { id, name: `${id}'s player`, role: "player", side: table.creatures[id].side, creatures: [id] };
  }
  return table;
}

/** The rules with seats and secrets, but no server. */
export class Rules {
  away = new Set();
  heard = [];
  /** Each count has its own dice. */
  records = 0;

  constructor(table) {
    this.table = frozen(table);
  }

  get scene() {
    return activeScene(this.table);
  }

  /** The reason, if it is refused. A null seat is the server. */
  send(seat, intent, scene) {
    const dice = streamDice(new Uint8Array(32), ++this.records);
    const decision = decide(this.table, { seat, intent, scene }, { dice, away: this.away });
    if (!decision.ok) return decision.reason;
    const before = this.table;
    this.table = frozen(applyAll(before, decision.value.events));
    this.heard.push(...perceive(before, this.table, notesIn(decision.value.events)));
    return undefined;
  }

  must(seat, intent, scene) {
    const refusal = this.send(seat, intent, scene);
    if (refusal) throw new Error(`${intent.type} was refused: ${refusal}`);
  }

  declare(seat, actor, order) {
    return this.send(seat, { type: "declare", actor, order });
  }

  answer(seat, creature, answer) {
    const prompts = this.scene.prompts.filter((prompt) => prompt.creature === creature).map(({ id }) => id);
    return this.send(seat, { type: "answer", prompts, answer });
  }

  edit(creature, set) {
    return this.send("gm", { type: "edit-creature", creature, set });
  }

  open() {
    return this.scene.prompts.filter(({ answer }) => answer === null).map(({ creature }) => creature);
  }

  view(audience, scene) {
    return project(this.table, audience, { ...NOBODY_AWAY, away: this.away }, this.table.scenes[scene]);
  }

  log(...readers) {
    return entriesFor(this.heard, readers)
      .map(({ text }) => plainText(text))
      .join("\n");
  }

  /** Everything that these readers were ever sent of the log, and would be sent of the table now. */
  known(audience, ...seats) {
    return JSON.stringify([this.view(audience), entriesFor(this.heard, [audience, ...seats])]);
  }
}
