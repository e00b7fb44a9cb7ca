import { type Id, lookUp } from "../model/basics.ts";
import { copyCreature } from "../model/copy-creature.ts";
import { copyScene, copyTable } from "../model/copy-table.ts";
import type { Creature } from "../model/creature.ts";
import type { Cue, Note } from "../model/log.ts";
import { isMention } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Seat, Table } from "../model/table.ts";
import { activeScene, creaturesById, everyoneAt } from "../model/table.ts";
import type { Dice } from "./dice.ts";
import { refuse } from "./refusal.ts";

/** What the rules are told of the world outside the table. */
export interface Outside {
  readonly dice: Dice;
  /** Seats that have been offline for too long to be waited for. */
  readonly away: ReadonlySet<Id>;
}

/** One intent being decided: a scratch copy of the table that the rules write on, and their notes. */
export interface Game extends Outside {
  readonly table: Table;
  /** The scene that the intent is about, and then each scene in turn as it settles. */
  scene: Scene;
  readonly notes: Note[];
  /** Set when this intent is something that Undo takes back as one step. */
  undoable: boolean;
  /** Those who are asleep while this intent runs the clock. */
  resting: readonly Id[];
  /** How often each trap has thrown each creature, in this intent. */
  readonly sprung: Map<string, number>;
}

/** Copies only the levels that rules assign to. Everything deeper is shared with the real table, and read-only. */
export function draftOf(table: Table): Table {
  const draft = copyTable(table);
  draft.creatures = creaturesById(everyoneAt(table).map(copyCreature));
  draft.scenes = {};
  for (const scene of Object.values(table.scenes).map(copyScene)) {
    scene.stack = scene.stack.map((frame) => ({ ...frame }));
    scene.prompts = scene.prompts.map((prompt) => ({ ...prompt }));
    draft.scenes[scene.id] = scene;
  }
  return draft;
}

export function newGame(table: Table, { dice, away }: Outside): Game {
  const draft = draftOf(table);
  return {
    dice,
    away,
    table: draft,
    scene: activeScene(draft),
    notes: [],
    undoable: false,
    resting: [],
    sprung: new Map(),
  };
}

export function tell(game: Game, note: Note): void {
  const subject = lookUp(game.table.creatures, note.text.find(isMention)?.[0] ?? note.cue?.who);
  const isTalk = note.kind === "chat" || note.kind === "whisper";
  game.notes.push({
    scene: isTalk ? null : (subject?.scene ?? game.scene.id),
    where: subject && [subject.at],
    ...note,
  });
}

/** A line for everyone at the table, whatever scene they are in. */
export function proclaim(game: Game, text: string): void {
  tell(game, { kind: "gm", text: [text], scene: null });
}

/** A line for everyone in the scene, whatever they have in sight. */
export function announce(game: Game, text: string): void {
  tell(game, { kind: "gm", text: [text], where: "everywhere" });
}

/**
 * A line for the GMs alone. Even ordinary edits to walls, lights and marks are told this way: otherwise a missing line
 * or a short count would show that one had touched something secret.
 */
export function confide(game: Game, text: string): void {
  tell(game, { kind: "gm", text: [text], only: [] });
}

/** Where several GMs share a table, the lines that tell of this one's doing so far say which of them it was. */
export function signAsGm(game: Game, seat: Seat, { firstLine = false } = {}): void {
  if (!Object.values(game.table.seats).some(({ id, role }) => role === "gm" && id !== seat.id)) return;
  game.notes.forEach((note, index) => {
    if (note.kind === "gm" || (firstLine && index === 0)) game.notes[index] = { ...note, gm: seat.name };
  });
}

/** An animation with no line in the log. */
export function show(game: Game, cue: Cue, secrecy?: Pick<Note, "keptFrom">): void {
  tell(game, { kind: "cue", text: [], cue, ...("path" in cue && { where: cue.path }), ...secrecy });
}

/** A hidden creature and one that never existed get the same words. */
export function creatureNamed(table: Table, id: Id | undefined): Creature {
  return lookUp(table.creatures, id) ?? refuse("There is no such creature here.");
}
