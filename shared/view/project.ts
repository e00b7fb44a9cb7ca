import { nameInUse } from "../actions/action.ts";
import { actionNamed } from "../actions/catalogue.ts";
import { addressedInbox } from "../actions/support/inbox.ts";
import { deciderOf, GM, shareOf } from "../combat/fair-share.ts";
import { actionLimit } from "../combat/rounds.ts";
import { waitOf } from "../combat/waiting.ts";
import { openPrompts, usableOffer } from "../engine/frames.ts";
import { type ById, type Id, lookUp, memoised, recentAnswers } from "../model/basics.ts";
import { sceneWith } from "../model/copy-table.ts";
import type { Creature } from "../model/creature.ts";
import { PARTY } from "../model/creature.ts";
import type { Declaration, Prompt } from "../model/flow.ts";
import type { Library } from "../model/library.ts";
import type { Scene } from "../model/scene.ts";
import { activeScene, type Seat, type Table } from "../model/table.ts";
import { packedField } from "../sight/field.ts";
import { lastingVisionOf } from "../sight/vision.ts";
import { aimShown, type PowerAim } from "./aim.ts";
import { knownCosmos } from "./cosmos.ts";
import { creaturesFor } from "./creatures.ts";
import { knownGround, NO_MEMORY } from "./ground.ts";
import type { Audience } from "./knowledge.ts";
import { type SceneListing, sceneListFor } from "./scene-list.ts";
import { lastingWitnessOf } from "./witness.ts";
import { worldFor } from "./world.ts";

export interface Countdown {
  readonly seconds: number;
  /** On the server's clock, in milliseconds. Null while it is stopped. */
  readonly endsAt: number | null;
  readonly msLeft: number;
}

/** The key of a scene's wait timer among the countdowns; the others are prompt ids. */
export function waitCountdown({ id }: Scene): string {
  return `wait:${id}`;
}

/** What the server knows that is no part of the stored game. */
export interface Live {
  readonly online: readonly Id[];
  readonly away: ReadonlySet<Id>;
  readonly countdowns: ById<Countdown>;
  /** What Undo would take back in a scene. */
  undo(scene: Id): string | null;
  redo(scene: Id): string | null;
}

/** For a table that nobody is connected to. */
export const NOT_LIVE: Live = { online: [], away: new Set(), countdowns: {}, undo: () => null, redo: () => null };

export interface Round {
  readonly limit: number;
  /** How many of the actions left are held for someone. */
  readonly held: number;
  /** Players' creatures that are waited for. The GM's are never named, since one could be hidden. */
  readonly waitingFor: readonly Id[];
  readonly waitingForGm: boolean;
}

/** A blow that has been chosen, and waits for those who are ahead of it. */
export type HeldAnswer = Pick<Prompt, "creature" | "answer">;

interface Resolving {
  readonly actor: Id | null;
  readonly action: string;
  readonly aim?: PowerAim;
  /** Only its own side and the GMs know of one. */
  readonly held?: readonly HeldAnswer[];
}

/** A table with only what one audience may know, so the client's previews run the same rules on it. */
export interface View extends Table {
  readonly round: Round;
  /** The scenes that it could look at. */
  readonly sceneList: readonly SceneListing[];
  /** Null while nothing is in progress. */
  readonly resolving: Resolving | null;
  readonly online: readonly Id[];
  readonly countdowns: ById<Countdown>;
  readonly undo: string | null;
  readonly redo: string | null;
}

/** Every audience in a scene is told of the same round. */
const recentRounds = recentAnswers<Round>(2);

function roundOf(table: Table, scene: Scene, away: ReadonlySet<Id>): Round {
  const waitedFor = waitOf(table, scene, away)?.creatures ?? [];
  const players = waitedFor.filter((creature) => deciderOf(table, creature) !== GM);
  return {
    limit: actionLimit(table, scene),
    held: shareOf(table, scene, away).holds.length,
    waitingFor: players.map((creature) => creature.id),
    waitingForGm: players.length < waitedFor.length,
  };
}

/** The GM's creatures are preparation. The other shelves are what sheets are filled from. */
const openShelves = memoised((library: Library): Library => ({ ...library, creatures: [] }));
const NO_QUESTIONS = {};

function isOfSide(creature: Creature | undefined, audience: Audience): boolean {
  return creature !== undefined && audience === `side:${creature.side}`;
}

function fromUnseen({ manoeuvre, ...prompt }: Prompt): Prompt {
  return { ...prompt, about: null, cause: "" };
}

function sceneFor(table: Table, scene: Scene, audience: Audience, seen: ById<Creature>): Scene {
  const prompts = openPrompts(scene);
  const resters = scene.rest?.creatures.filter((id) => lookUp(seen, id)) ?? [];
  const rest = scene.rest && (resters.length > 0 || audience === "gm") ? { ...scene.rest, creatures: resters } : null;
  if (audience === "gm") {
    const inSight = scene.fog === "off" ? scene.inSight : packedField(lastingVisionOf(table, scene, PARTY).field);
    return Object.assign(
      sceneWith(scene, { inSight, stack: [], prompts, rest }),
      NO_MEMORY,
      knownCosmos(table, scene, audience),
    );
  }

  const isOurs = (id: Id): boolean => isOfSide(lookUp(seen, id), audience);
  const promptFor = (prompt: Prompt): Prompt => ({
    ...(lookUp(seen, prompt.about) ? prompt : fromUnseen(prompt)),
    offers: isOurs(prompt.creature) ? prompt.offers : [],
    depth: 0,
  });
  // A GM's order may be aimed at something hidden, so the side learns only which action waits.
  const declarationFor = ({ actor, order, byGm }: Declaration): Declaration => {
    const targets = [order, order.extra, order.command].flatMap((each) => each?.target ?? []);
    const plain = !byGm && targets.every((id) => lookUp(seen, id));
    return { actor, order: plain ? order : { action: order.action }, byGm };
  };
  const field = lastingWitnessOf(table, audience).fieldIn(scene);
  return sceneWith(knownGround(table, scene, audience, field), {
    stack: [],
    prompts: prompts.filter((prompt) => lookUp(seen, prompt.creature)).map(promptFor),
    rest,
    queue: scene.queue.filter(({ actor }) => isOurs(actor) && lookUp(seen, actor)).map(declarationFor),
  });
}

/** What is done with a seat's links is told only to it and the GMs, in the log. */
const publicSeats = memoised(
  (seats: ById<Seat>): ById<Seat> =>
    Object.fromEntries(Object.values(seats).map(({ renewals, leftIn, ...seat }) => [seat.id, seat])),
);

function seatsFor(table: Table, seen: ById<Creature>): ById<Seat> {
  const shown = publicSeats(table.seats);
  const isSeen = (id: Id): boolean => Object.hasOwn(seen, id);
  const seats = Object.values(shown);
  if (seats.every((seat) => seat.creatures.every(isSeen))) return shown;
  return Object.fromEntries(seats.map((seat) => [seat.id, { ...seat, creatures: seat.creatures.filter(isSeen) }]));
}

function heldAnswersIn({ prompts }: Scene, audience: Audience, seen: ById<Creature>): HeldAnswer[] {
  return prompts
    .filter((prompt) => prompt.kind !== "defence" && prompt.answer !== "pass" && usableOffer(prompt, prompt.answer))
    .filter(({ creature }) => audience === "gm" || isOfSide(lookUp(seen, creature), audience))
    .map(({ creature, answer }) => ({ creature, answer }));
}

function resolvingIn(table: Table, scene: Scene, audience: Audience, seen: ById<Creature>): View["resolving"] {
  const [frame] = scene.stack;
  if (!frame) return null;
  const doing =
    frame.kind === "action" && lookUp(seen, frame.actor)
      ? { actor: frame.actor, action: nameInUse(actionNamed(frame.order.action), frame.order) }
      : { actor: null, action: "" };
  const aim = aimShown(table, scene, audience, seen);
  const held = heldAnswersIn(scene, audience, seen);
  return { ...doing, ...(aim && { aim }), ...(held.length > 0 && { held }) };
}

/** Decides what an audience knows. Nothing about the table reaches a client except through here and `perceive`. */
export function project(table: Table, audience: Audience, live: Live, fullScene = activeScene(table)): View {
  const round = recentRounds([table, fullScene, ...live.away], () => roundOf(table, fullScene, live.away));
  const creatures = creaturesFor(table, fullScene, audience);
  const scene = sceneFor(table, fullScene, audience, creatures);
  const shown = (key: Id): boolean => key === waitCountdown(scene) || scene.prompts.some((prompt) => prompt.id === key);
  return {
    name: table.name,
    settings: table.settings,
    paused: table.paused,
    activeScene: scene.id,
    handout: table.handout,
    gallery: table.gallery,
    world: worldFor(table, fullScene, audience),
    seats: seatsFor(table, creatures),
    inbox: audience === "gm" ? addressedInbox(table) : NO_QUESTIONS,
    library: audience === "gm" ? table.library : openShelves(table.library),
    creatures,
    scenes: { [scene.id]: scene },
    round: audience === "gm" ? round : { ...round, waitingFor: round.waitingFor.filter((id) => id in creatures) },
    sceneList: sceneListFor(table, audience, scene.id, live.away),
    resolving: resolvingIn(table, fullScene, audience, creatures),
    online: live.online,
    countdowns: Object.fromEntries(Object.entries(live.countdowns).filter(([key]) => shown(key))),
    undo: audience === "gm" ? live.undo(scene.id) : null,
    redo: audience === "gm" ? live.redo(scene.id) : null,
  };
}
