import { type ById, emptyDictionary, type Id, lookUp, memoised, without } from "./basics.ts";
import { type Creature, PARTY } from "./creature.ts";
import { EMPTY_LIBRARY, type Library } from "./library.ts";
import type { Sum } from "./log.ts";
import type { Scene } from "./scene.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import type { Tie, World } from "./world.ts";
import { NEW_WORLD } from "./world.ts";

/** A person at the table. It outlasts any connection, and undo never touches it. */
export interface Seat {
  readonly id: Id;
  readonly name: string;
  readonly role: "gm" | "player";
  /** A player knows what this side knows. */
  readonly side: string;
  readonly creatures: readonly Id[];
  /** How often its links have been renewed. */
  readonly renewals?: number;
  /** Where a rival last played a creature that the GM then hid, or put on another side. */
  readonly leftIn?: Id;
}

/** A seat as it was when someone showed its key. */
export type SeatClaim = Pick<Seat, "id" | "renewals">;

/** Undefined once the seat is gone, or its key may be. */
export function claimedSeat(seats: Table["seats"], { id, renewals }: SeatClaim): Seat | undefined {
  const seat = lookUp(seats, id);
  return seat?.renewals === renewals ? seat : undefined;
}

/** Something that only a person can answer. It waits for the GM without holding anything up. */
export interface Question {
  readonly creature: Id;
  /** Who played it then, and for which side. */
  readonly seat?: Id;
  readonly side?: string;
  /** "Vex: Knowledge of Warden" */
  readonly title: string;
  /** The player's own words. */
  readonly text: string;
  /** The secret roll, and what it means for the answer. */
  readonly sums: readonly Sum[];
  readonly guidance: string;
}

/** Something that the GM holds up for everyone to see. */
export interface Handout {
  readonly id: Id;
  readonly title: string;
  readonly text: string;
  readonly picture: Id | null;
}

export const GALLERY_CHATS = ["open", "muted", "closed"] as const;

/** The terms on which spectators watch. */
export interface Gallery {
  /** Seconds by which everything that they are sent is late. */
  readonly delay: number;
  readonly chat: (typeof GALLERY_CHATS)[number];
  /** Spectators who may not chat, by their voices. */
  readonly silenced: readonly Id[];
}

export interface Table {
  name: string;
  settings: Settings;
  paused: boolean;
  /** Where the group is playing. In a view, the one scene that it shows. */
  activeScene: Id;
  handout: Handout | null;
  gallery: Gallery;
  world: World;
  seats: ById<Seat>;
  inbox: ById<Question>;
  library: Library;
  /** Replaced whenever one is added, removed or swapped for a copy, which `everyoneAt` relies on. */
  creatures: ById<Creature>;
  scenes: Record<Id, Scene>;
}

export function newTable(name: string, scene: Scene): Table {
  return {
    name,
    settings: DEFAULT_SETTINGS,
    paused: false,
    activeScene: scene.id,
    handout: null,
    world: NEW_WORLD,
    gallery: { delay: 0, chat: "open", silenced: [] },
    seats: {},
    inbox: {},
    library: EMPTY_LIBRARY,
    creatures: {},
    scenes: { [scene.id]: scene },
  };
}

function sceneById(table: Table, id: Id): Scene {
  const scene = lookUp(table.scenes, id);
  if (!scene) throw new Error(`The table has no scene ${id}`);
  return scene;
}

export function activeScene(table: Table): Scene {
  return sceneById(table, table.activeScene);
}

export function sceneOf(table: Table, creature: Creature): Scene {
  return sceneById(table, creature.scene);
}

/**
 * Rules ask for the list dozens of times an intent, and listing a large object is slow. It hangs unseen from the object
 * itself. In a WeakMap, every draft's creatures would outlive it by a collection.
 */
const LISTING = Symbol("listing");
type Listed = ById<Creature> & { readonly [LISTING]?: readonly Creature[] };
const listingOf = memoised((creatures: ById<Creature>) => Object.values(creatures));

/** Every creature, in every scene. */
export function everyoneAt({ creatures }: Table): readonly Creature[] {
  return (creatures as Listed)[LISTING] ?? listingOf(creatures);
}

export function creaturesById(list: readonly Creature[]): ById<Creature> {
  const creatures = emptyDictionary<Creature>();
  for (const creature of list) creatures[creature.id] = creature;
  return Object.defineProperty(creatures, LISTING, { value: list });
}

/** Each creature that may differ between two tables, with what it was and is. A missing one is undefined. */
export function eachPairOf(
  before: Table,
  after: Table,
  visit: (was: Creature | undefined, is: Creature | undefined) => void,
): void {
  const earlier = everyoneAt(before);
  let kept = 0;
  everyoneAt(after).forEach((creature, index) => {
    // They are nearly always in the same order, which saves looking each one up.
    const was = earlier[index]?.id === creature.id ? earlier[index] : before.creatures[creature.id];
    if (was) kept++;
    if (was !== creature) visit(was, creature);
  });
  if (kept === earlier.length) return;
  for (const was of earlier) if (!after.creatures[was.id]) visit(was, undefined);
}

/** The time where a creature is. */
export function clockOf(table: Table, creature: Creature): number {
  return sceneOf(table, creature).clock;
}

export function putCreature(table: Table, creature: Creature): void {
  table.creatures = { ...table.creatures, [creature.id]: creature };
}

export function removeCreatures(table: Table, gone: readonly Creature[]): void {
  const ids = gone.map(({ id }) => id);
  table.creatures = without(table.creatures, ids);
}

export function creaturesIn(table: Table, { id }: Scene): readonly Creature[] {
  const everyone = everyoneAt(table);
  for (const { scene } of everyone) if (scene !== id) return everyone.filter((creature) => creature.scene === id);
  return everyone;
}

const seatsByCreature = memoised(
  (seats: ById<Seat>) =>
    new Map(Object.values(seats).flatMap((seat) => seat.creatures.map((id) => [id, seat] as const))),
);

/** The player who plays a creature. One that is hidden, or has changed sides, is the GM's meanwhile. */
export function playerOf(table: Table, creature: Creature): Seat | undefined {
  if (creature.hidden) return undefined;
  const seat = holderOf(table, creature);
  return seat?.side === creature.side ? seat : undefined;
}

/** The player to whom it has been given, even if the GM has it meanwhile. Such a one is never thrown away with a map. */
export function holderOf(table: Table, creature: Creature): Seat | undefined {
  return seatsByCreature(table.seats).get(creature.id);
}

export function mayPlay(table: Table, seat: Seat, creature: Creature): boolean {
  return seat.role === "gm" || playerOf(table, creature)?.id === seat.id;
}

/** The scenes that hold a player's creatures. */
export function placesOf(table: Table, seat: Seat): Id[] {
  const places: Id[] = [];
  for (const id of seat.creatures) {
    const creature = lookUp(table.creatures, id);
    if (creature && playerOf(table, creature)) places.push(creature.scene);
  }
  return places;
}

/** A rival player all of whose characters the GM has meanwhile. */
export function isWaitingRival(table: Table, seat: Seat): boolean {
  return waitingPlaceOf(table, seat) !== undefined && placesOf(table, seat).length === 0;
}

/** While the GM has a rival's character, its player is shown neither the party's scene nor where the GM takes it. */
function waitingPlaceOf(table: Table, { side, creatures, leftIn }: Seat): Scene | undefined {
  const [taken] = side === PARTY ? [] : creatures.flatMap((id) => lookUp(table.creatures, id) ?? []);
  return taken && (lookUp(table.scenes, leftIn) ?? sceneOf(table, taken));
}

/** Where a seat looks unless it asks for another scene: a player where their creature is, and otherwise at the group. */
export function homeScene(table: Table, seat: Seat | undefined): Scene {
  const places = seat ? placesOf(table, seat) : [];
  const waitsIn = seat && places.length === 0 && waitingPlaceOf(table, seat);
  if (waitsIn) return waitsIn;
  return places.includes(table.activeScene) ? activeScene(table) : sceneById(table, places[0] ?? table.activeScene);
}

/** One timeline of a table, at some moment. */
export interface Past {
  readonly ties: readonly Tie[];
  readonly scenes: readonly Scene[];
  readonly creatures: readonly Creature[];
}

/** The table as it would be with that creature changed, for asking what would follow. */
export function supposing(table: Table, creature: Creature): Table {
  const creatures = everyoneAt(table).map((each) => (each.id === creature.id ? creature : each));
  return { ...table, creatures: creaturesById(creatures) };
}

/** The party's own past selves follow nobody, and so are left in the past unless the GM picks them. */
export function keepsToItsTimeline(table: Table, creature: Creature): boolean {
  return !creature.follows && !playerOf(table, creature);
}

/** False for the server and for an autopilot, which have a GM's powers and no seat. */
export function isGmSeat({ seats }: Pick<Table, "seats">, id: Id | null): boolean {
  return lookUp(seats, id)?.role === "gm";
}
