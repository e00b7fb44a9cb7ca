import { filtered, type Id, latestAnswers, lookUp, memoised } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { EMPTY_LIBRARY, findNamed } from "../model/library.ts";
import type { LogEntry } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import type { Zone } from "../model/surroundings.ts";
import type { Gallery, Table } from "../model/table.ts";
import { MATERIAL_PLANE, type Plane } from "../model/world.ts";
import { SECRET_SNEAK } from "../view/creatures.ts";
import type { Audience } from "../view/knowledge.ts";
import type { Heard } from "../view/perceive.ts";
import { NOT_LIVE, project, type View } from "../view/project.ts";
import { planeOf } from "../world/planes.ts";

/** Whom a replay is for: an audience, or everyone once the GM has published the fight. */
export type Viewer = Audience | "published";

/** The audience that a viewer sees the scene as. */
export function eyesFor(viewer: Viewer): Audience {
  return viewer === "published" ? "gm" : viewer;
}

const NOTHING = {};
const NO_PREPARATION = { system: null, trek: null, encounters: [] };
const NO_GALLERY: Gallery = { delay: 0, chat: "closed", silenced: [] };

/** An order that is under way can hold a question for the GM, and a sneak can outlast the fight. */
const unnoted = memoised(
  ({ longAction, ...creature }: Creature): Creature => ({
    ...creature,
    notes: "",
    sneak: creature.sneak && SECRET_SNEAK,
    longAction: longAction && { ...longAction, order: { action: longAction.order.action } },
  }),
);

const keptMarks = latestAnswers<Scene["marks"]>();

/** Hidden marks are the GM's notes, and a side's drawings are its own talk. */
function openMarks(marks: Scene["marks"]): Scene["marks"] {
  return keptMarks(marks, [], () => filtered(marks, ({ hidden, side }) => !hidden && side === null));
}

/** A published fight gives away only the planes that it was fought on, and not what the GM wrote about them. */
function planesFor(viewer: Viewer, { world, creatures }: View): readonly Plane[] {
  if (viewer !== "published") return world.planes;
  const isOccupied = ({ name }: Plane): boolean => Object.values(creatures).some(({ plane }) => plane === name);
  return world.planes.filter(isOccupied).map((plane) => ({ ...plane, about: "" }));
}

function zonesOn(planes: readonly Plane[], zones: Scene["zones"]): Scene["zones"] {
  const isOpen = (zone: Zone): boolean => planeOf(zone) === MATERIAL_PLANE || !!findNamed(planes, planeOf(zone));
  return zones.every(isOpen) ? zones : zones.filter(isOpen);
}

function sceneFor(viewer: Viewer, known: Scene, planes: readonly Plane[]): Scene {
  if (eyesFor(viewer) !== "gm") return known;
  const unfogged: Scene = { ...known, fog: "off", inSight: NOTHING };
  return viewer === "published"
    ? { ...unfogged, marks: openMarks(known.marks), zones: zonesOn(planes, known.zones), queue: [], ...NO_PREPARATION }
    : unfogged;
}

function creaturesFor(viewer: Viewer, known: View["creatures"]): View["creatures"] {
  if (viewer !== "published") return known;
  return Object.fromEntries(Object.values(known).map((creature) => [creature.id, unnoted(creature)]));
}

/** A scene as a viewer knew it, without the parts of a table that are no part of a fight. */
export function pastView(table: Table, viewer: Viewer, id: Id): View {
  const view = project(table, eyesFor(viewer), NOT_LIVE, sceneIn(table, id));
  const planes = planesFor(viewer, view);
  return {
    ...view,
    creatures: creaturesFor(viewer, view.creatures),
    scenes: { [id]: sceneFor(viewer, sceneIn(view, id), planes) },
    paused: false,
    handout: null,
    gallery: NO_GALLERY,
    inbox: NOTHING,
    world: { planes, ties: NOTHING },
    library: EMPTY_LIBRARY,
    sceneList: [],
    // Who was connected is not stored, so nobody is marked as offline.
    online: Object.keys(view.seats),
  };
}

function sceneIn(table: Table, id: Id): Scene {
  const scene = lookUp(table.scenes, id);
  if (!scene) throw new Error(`The table had no scene ${id} then`);
  return scene;
}

/** What a viewer read of one record in one scene, tallies included. */
export function pastEntries(heard: readonly Heard[], viewer: Viewer, id: Id): LogEntry[] {
  return heard
    .filter(
      ({ to, scene, confided }) =>
        scene === id && to.includes(eyesFor(viewer)) && !(confided && viewer === "published"),
    )
    .map(({ entry }) => entry);
}
