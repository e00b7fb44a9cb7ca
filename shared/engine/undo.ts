import { isPiloted } from "../autopilot/piloting.ts";
import { restoreWaitingPlaces } from "../intents/waiting-rivals.ts";
import type { ById, Id } from "../model/basics.ts";
import { filtered, lookUp, without } from "../model/basics.ts";
import { sceneWith } from "../model/copy-table.ts";
import { bodyIn, type Landing } from "../model/cosmos.ts";
import { type Creature, type Directive, PARTY, withIdle } from "../model/creature.ts";
import type { Change } from "../model/events.ts";
import { LIMITS } from "../model/limits.ts";
import { isMention, type LogEntry, type Phrase } from "../model/log.ts";
import type { Mark } from "../model/marks.ts";
import type { Scene } from "../model/scene.ts";
import type { Table } from "../model/table.ts";
import { activeScene, creaturesIn, everyoneAt, playerOf } from "../model/table.ts";
import type { World } from "../model/world.ts";
import { inOutline, SECRET_SNEAK } from "../view/creatures.ts";
import { knownTo } from "../view/ground.ts";
import type { Audience } from "../view/knowledge.ts";
import { audienceOf, audiencesOf, eyesOf, isShownTo } from "../view/knowledge.ts";
import type { Retraction } from "../view/retractions.ts";
import { worldFor } from "../view/world.ts";
import { changesBetween } from "./diff.ts";
import { openPrompts } from "./frames.ts";
import type { Game } from "./game.ts";
import { draftOf, tell } from "./game.ts";
import { withdraw } from "./queue.ts";
import { refuse } from "./refusal.ts";
/** The table's own fields that a step can change, and Undo puts back. */
export const UNDONE_FIELDS = ["name", "settings", "activeScene", "world"] as const;

/** The part of the table that a step is about. Undoing it leaves the rest, such as preparation elsewhere, alone. */
export interface Scope {
  readonly scenes: readonly Id[];
  readonly fields: readonly (typeof UNDONE_FIELDS)[number][];
  /** The players' marks that a GM's step changed. Players draw without making steps, so all others stay as they are. */
  readonly marks?: readonly Id[];
}

/** A step that Undo can take back, described as the GM read it and, if they read of it at all, as everyone did. */
export interface UndoStep extends Scope {
  readonly label: string;
  readonly publicLabel: Phrase | null;
  /** An edit made while a prompt was open. The answer that follows is then a step of its own. */
  readonly interrupts: boolean;
  /** The creature whose player may take it back unasked. */
  readonly harmlessMove?: Id;
}

function playersMarksChanged(before: Scene | undefined, after: Scene | undefined): Id[] {
  if (!before || !after || before.marks === after.marks) return [];
  return Object.entries(before.marks).flatMap(([id, mark]) =>
    mark.side !== null && after.marks[id] !== mark ? id : [],
  );
}

export function scopeOf(before: Table, after: Table, scene: Id, changes: readonly Change[]): Scope {
  // Whoever removes the scene that they are looking at lands with the group, and must be able to undo it from there.
  const touched = new Set([lookUp(after.scenes, scene) ? scene : after.activeScene]);
  // The group's move concerns the scene that it leaves, even when no creature goes with it.
  if (before.activeScene !== after.activeScene) touched.add(before.activeScene).add(after.activeScene);
  for (const change of changes) {
    if (change.kind === "scene") touched.add(change.id);
    if (change.kind === "entries") touched.add(change.scene);
    if (change.kind !== "creature") continue;
    for (const creature of [before.creatures[change.id], after.creatures[change.id]])
      if (creature) touched.add(creature.scene);
  }
  const marks = playersMarksChanged(lookUp(before.scenes, scene), lookUp(after.scenes, scene));
  return {
    ...(marks.length > 0 && { marks }),
    scenes: [...touched],
    fields: UNDONE_FIELDS.filter((field) => before[field] !== after[field]),
  };
}

/** A step's label is public to those who were in its scene. Anyone in its other scenes, or who has come since, never read it. */
export function wasReadByAll(past: Table, table: Table, { scenes }: Scope): boolean {
  const wasThere = (audience: Audience): boolean =>
    audiencesOf(past).includes(audience) && scenes.every((id) => isShownTo(past, audience, id));
  return audiencesOf(table).every(
    (audience) => wasThere(audience) || !scenes.some((id) => [past, table].some((at) => isShownTo(at, audience, id))),
  );
}

/** Other timelines keep their ties as they are now. */
function worldRestored(table: Table, past: Table, scenes: readonly Id[]): World {
  const timelines = scenes.map((id) => (lookUp(table.scenes, id) ?? lookUp(past.scenes, id))?.timeline);
  const restored = filtered(past.world.ties, ({ timeline }) => timelines.includes(timeline));
  const kept = filtered(table.world.ties, ({ timeline }) => !timelines.includes(timeline));
  return { ...past.world, ties: { ...restored, ...kept } };
}

function marksRestored(past: Scene, now: Scene, changed: readonly Id[]): Scene["marks"] {
  const goesBack = ([id, { side }]: [Id, Mark]): boolean => side === null || changed.includes(id);
  return Object.fromEntries([
    ...Object.entries(past.marks).filter(goesBack),
    ...Object.entries(now.marks).filter((entry) => !goesBack(entry)),
  ]);
}

/** A map that outlasts a rewind of its star system is still a place on its body. */
function keepLandings({ scenes }: Table, now: Table["scenes"]): void {
  for (const scene of Object.values(scenes)) {
    const [system, later] = [scene.system, now[scene.id]?.system];
    if (!system || !later) continue;
    const isOrphaned = ({ scene: map, body }: Landing): boolean =>
      map in scenes && bodyIn(system.bodies, body) !== undefined && !system.landings.some((old) => old.scene === map);
    const orphans = later.landings.filter(isOrphaned);
    if (orphans.length > 0) scene.system = { ...system, landings: [...system.landings, ...orphans] };
  }
}

/** Leaving a scene or a fight ends an order. Coming back brings it back, unless the GM has decided otherwise since. */
function directiveRestored(past: Creature, { scene, inFight, pilot }: Creature): Directive | null {
  if (scene === past.scene && inFight === past.inFight) return pilot.directive;
  return past.pilot.directive && pilot.mode !== "off" ? (pilot.directive ?? past.pilot.directive) : null;
}

/** Imported maps and players' drawings are no steps, so they may have filled the room that a step had left. */
function checkWithinLimits(table: Table): void {
  const scenes = Object.values(table.scenes);
  if (scenes.length > LIMITS.scenes) refuse(`That would make over ${LIMITS.scenes} scenes, which is a table's limit.`);
  if (scenes.some(({ marks }) => Object.keys(marks).length > LIMITS.marks))
    refuse(`That would make over ${LIMITS.marks} marks, which is a map's limit.`);
}

/** Puts those scenes back as they were. Seats, the pause, standing answers, autopilots, notes, the inbox and the library are people's, and stay. */
function restore(game: Game, past: Table, { scenes, fields, marks = [] }: Scope): void {
  const { table } = game;
  const [restored, scenesNow] = [draftOf(past), { ...table.scenes }];
  const world = worldRestored(table, past, scenes);
  const isInScope = ({ scene }: Creature): boolean => scenes.includes(scene);
  const returning = Object.values(restored.creatures).filter(isInScope);
  for (const creature of returning) {
    const now = lookUp(table.creatures, creature.id) ?? creature;
    const { answers, notes, portrait, follows, pilot } = now;
    const directive = directiveRestored(creature, now);
    // Idleness belongs to the pass, which is put back.
    creature.pilot = withIdle({ ...pilot, directive }, creature.pilot.idle);
    Object.assign(creature, { answers, notes, portrait, follows });
  }
  const elsewhere = everyoneAt(table).filter((creature) => !isInScope(creature));
  table.creatures = Object.fromEntries([...returning, ...elsewhere].map((creature) => [creature.id, creature]));
  for (const scene of scenes.flatMap((id) => lookUp(restored.scenes, id) ?? [])) {
    // What waits now still waits. The old queue may hold the undone action, which would start again at once.
    scene.queue = (table.scenes[scene.id]?.queue ?? []).filter(
      ({ actor }) => lookUp(table.creatures, actor)?.scene === scene.id,
    );
    scene.prompts = scene.prompts.map((prompt) => ({ ...prompt, id: game.dice.newId() }));
    scene.marks = marksRestored(scene, table.scenes[scene.id] ?? scene, marks);
    table.scenes[scene.id] = scene;
  }
  table.scenes = without(
    table.scenes,
    scenes.filter((id) => !lookUp(restored.scenes, id)),
  );
  keepLandings(table, scenesNow);
  restoreWaitingPlaces(past, table);
  for (const field of fields) Object.assign(table, { [field]: field === "world" ? world : past[field] });
  checkWithinLimits(table);
  if (!lookUp(table.scenes, table.activeScene)) refuse("That would take away the scene that the group is in.");
}

/** Left running, an autopilot would at once repeat what has just been taken back. */
function haltAutopilots({ table, away }: Game, scenes: readonly Id[]): void {
  for (const scene of scenes.flatMap((id) => lookUp(table.scenes, id) ?? [])) {
    const piloted = creaturesIn(table, scene).filter((creature) => scene.fight && isPiloted(table, creature, away));
    for (const creature of piloted) {
      creature.pilot = { ...creature.pilot, halted: true };
      withdraw(scene, creature.id);
    }
  }
}

/** A copy, which a restore leaves as it was. Undefined for a scene that this audience is not shown. */
function outlookOf(table: Table, audience: Audience, id: Id): Table | undefined {
  const scene = lookUp(table.scenes, id);
  if (!scene || !isShownTo(table, audience, id)) return undefined;
  const eyes = eyesOf(table, audience);
  const side = eyes ?? PARTY;
  const shown = eyes === undefined ? sceneWith(scene, { fog: "off" }) : scene;
  const known = knownTo({ ...table, scenes: { ...table.scenes, [id]: shown } }, side, shown);
  const outlook = draftOf({ ...known, world: worldFor(table, scene, `side:${side}`) });
  for (const creature of everyoneAt(outlook)) {
    creature.sneak &&= SECRET_SNEAK;
    creature.longAction &&= inOutline(creature.longAction);
  }
  // Of an action in progress, only who is being asked can be seen. A restore gives every prompt a new id.
  const asked = openPrompts(scene).filter(({ creature }) => lookUp(known.creatures, creature));
  const prompts = asked.map(({ kind, creature }) => ({ kind, creature }));
  Object.assign(activeScene(outlook), { stack: [], queue: [], prompts });
  return outlook;
}

function looksDifferent(was: Table | undefined, is: Table | undefined): boolean {
  return is !== undefined && (was === undefined || changesBetween(was, is).length > 0);
}

/** A character that was made since goes with the rest, and neither its player nor the GM may have thought of that. */
function tellOfLostCharacters(game: Game, before: readonly Creature[]): void {
  for (const creature of before.filter(({ id }) => !lookUp(game.table.creatures, id))) {
    const player = playerOf(game.table, creature);
    if (!player) continue;
    const text = `${player.name} is left without ${creature.name}, who was not at the table then.`;
    tell(game, { kind: "gm", text: [text], scene: null, only: [player.id] });
  }
}

const THE_LAST_STEP = "the last step.";

/** How the log tells of going back, or forward again. */
export interface Telling extends Pick<LogEntry, "redoes"> {
  /** The words that begin the line. */
  readonly lead: string;
  /** By reader. */
  readonly retractions?: ById<Retraction>;
}

function isToldSeatBySeat({ seats }: Table, audience: Audience, retractions: ById<Retraction>): boolean {
  const members = Object.values(seats).filter((seat) => audienceOf(seat) === audience);
  return members.length > 0 && members.every(({ id }) => lookUp(retractions, `seat:${id}`));
}

/** What one player was told alone is taken back as privately. */
function tellSeatsAlone(game: Game, { lead, retractions = {}, ...redone }: Telling): void {
  for (const seat of Object.values(game.table.seats)) {
    const retraction = lookUp(retractions, `seat:${seat.id}`);
    const isToldWithSide = lookUp(retractions, audienceOf(seat)) !== undefined;
    if (!retraction || (isToldWithSide && retraction.cuts.length === 0)) continue;
    const inGeneral = retraction.cuts.length > 0 ? "what you alone were told." : THE_LAST_STEP;
    const words = (!isToldWithSide && retraction.words) || inGeneral;
    tell(game, { kind: "gm", text: [lead + words], cuts: retraction.cuts, ...redone, between: [seat.id] });
  }
}

/** Takes the game back, or forward again. */
export function rewind(game: Game, past: Table, step: UndoStep, { lead, retractions = {}, ...redone }: Telling): void {
  const { table, scene } = game;
  const scenes = [...new Set([scene.id, ...step.scenes])];
  const onlookers = audiencesOf(table).filter((audience) => audience !== "gm");
  const before = new Map(onlookers.map((audience) => [audience, scenes.map((id) => outlookOf(table, audience, id))]));
  const everyone = [...everyoneAt(table)];
  restore(game, past, step);

  // A label is public only in its own scene, and the step may have taken everyone out of that.
  const isWatched = onlookers.some((audience) => isShownTo(table, audience, scene.id));
  // Nobody would be sent a line about a creature that has gone back into hiding.
  const namesHidden = step.publicLabel?.some((part) => isMention(part) && lookUp(table.creatures, part[0])?.hidden);
  // A redo would give away an undo that was secret from someone who is here.
  const missedTheUndo = (audience: Audience): boolean => redone.redoes !== undefined && !lookUp(retractions, audience);
  const isNewsToSome = onlookers.some((audience) => isShownTo(table, audience, scene.id) && missedTheUndo(audience));
  const label = isWatched && !namesHidden && !isNewsToSome ? step.publicLabel : null;
  // Even with nothing to strike out, `cuts` marks the line as one that a redo must answer.
  const cutsFor = Object.fromEntries(
    audiencesOf(table).map((audience) => [audience, retractions[audience]?.cuts ?? []]),
  );
  const line = { kind: "gm", where: "everywhere", cutsFor, ...redone } as const;
  if (label) tell(game, { ...line, text: [lead, ...label], scene: scene.id });
  // Taking back a secret is itself a secret, from each side that read nothing of it and can see no difference.
  for (const [audience, outlooks] of before) {
    if (label && isShownTo(table, audience, scene.id)) continue;
    const noticedIn = scenes.find((id, index) => looksDifferent(outlooks[index], outlookOf(table, audience, id)));
    const retraction = lookUp(retractions, audience);
    const text = [lead + (retraction?.words ?? THE_LAST_STEP)];
    const toldIn = noticedIn ?? scenes.find((id) => isShownTo(table, audience, id)) ?? null;
    const { redoes, ...undated } = line;
    if (retraction || (noticedIn && !isToldSeatBySeat(table, audience, retractions)))
      tell(game, { ...(retraction ? line : undated), text, scene: toldIn, toldTo: [audience] });
  }
  tellSeatsAlone(game, { lead, retractions, ...redone });
  if (!label) tell(game, { ...line, text: [lead + step.label], only: [] });
  tellOfLostCharacters(game, everyone);
  // A player's own harmless move is none of the autopilot's doing.
  if (!step.harmlessMove) haltAutopilots(game, step.scenes);
}
