import { AROUND_A_BEND, apart, bendSpannedBy, remainsOf } from "../board/measuring.ts";
import { onMap } from "../board/squares.ts";
import type { Game } from "../engine/game.ts";
import { confide } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { type Id, lookUp, without } from "../model/basics.ts";
import { LIMITS } from "../model/limits.ts";
import { isDoor, type Scene, type Wall } from "../model/scene.ts";
import type { Hazard } from "../model/surroundings.ts";
import { WALL_NOUNS } from "../model/wall-nouns.ts";
import { counted, inThousands } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { pieceId } from "../world/building.ts";

const SHORTEST_WALL = 0.01;

/** A trap on a door that is drawn over stays armed, on the door that takes its place. */
function handOverTraps(scene: Scene, walls: Scene["walls"], door: Id): void {
  const losesItsDoor = ({ door: old }: Hazard): boolean => Boolean(lookUp(scene.walls, old) && !lookUp(walls, old));
  if (scene.hazards.some(losesItsDoor))
    scene.hazards = scene.hazards.map((hazard) => (losesItsDoor(hazard) ? { ...hazard, door } : hazard));
}

/** A new segment takes the place of whatever it is drawn along, which is how a door cuts its own gap. */
export function addWall(game: Game, { from, to, kind = "wall" }: Fields<"add-wall">): void {
  const { scene, dice } = game;
  if (apart(from, to) < SHORTEST_WALL) refuse("A wall needs two different ends.");
  if (![from, to].every((end) => onMap(scene, end, 0))) refuse("That wall is off the map.");
  const walls: Record<Id, Wall> = {};
  const bend = kind === "door" || kind === "window" ? bendSpannedBy(Object.values(scene.walls), { from, to }) : [];
  for (const [id, old] of Object.entries(scene.walls)) {
    const remains = remainsOf(old, { from, to }, bend.includes(old) ? AROUND_A_BEND : undefined);
    if (!remains) walls[id] = old;
    for (const [index, piece] of remains?.entries() ?? [])
      walls[index === 0 ? id : pieceId(game, scene, id)] = { ...old, ...piece };
  }
  const [id, wall] = [dice.newId(), { from, to, kind, open: false }];
  walls[id] = wall;
  if (Object.keys(walls).length > LIMITS.walls)
    refuse(`A map holds at most ${inThousands(LIMITS.walls)} wall segments.`);
  if (isDoor(wall)) handOverTraps(scene, walls, id);
  scene.walls = walls;
  confide(game, `The GM draws a ${WALL_NOUNS[kind]}.`);
}

function wallsNamed(scene: Scene, ids: readonly Id[]): [Id, Wall][] {
  const found = [...new Set(ids)].flatMap((id): [Id, Wall][] => {
    const wall = lookUp(scene.walls, id);
    return wall ? [[id, wall]] : [];
  });
  return found.length > 0 ? found : refuse("That wall is already gone.");
}

/** A door that becomes another kind of door stays as open and as locked as it was. Nothing else can be either. */
function asKind(wall: Wall, kind: Wall["kind"]): Wall {
  const changed = { ...wall, kind };
  return isDoor(changed) ? changed : { from: wall.from, to: wall.to, kind, open: false };
}

export function changeWalls(game: Game, { walls, kind }: Fields<"change-walls">): void {
  const { scene } = game;
  const changing = wallsNamed(scene, walls).filter(([, wall]) => wall.kind !== kind);
  const [first] = changing;
  if (!first) return;
  scene.walls = { ...scene.walls, ...Object.fromEntries(changing.map(([id, wall]) => [id, asKind(wall, kind)])) };
  const [was, becomes] = [WALL_NOUNS[first[1].kind], WALL_NOUNS[kind]];
  const change = changing.length === 1 ? `a ${was} into a ${becomes}` : `${changing.length} segments into ${becomes}s`;
  confide(game, `The GM turns ${change}.`);
}

export function removeWalls(game: Game, { walls }: Fields<"remove-walls">): void {
  const { scene } = game;
  const { length } = wallsNamed(scene, walls);
  scene.walls = without(scene.walls, walls);
  confide(game, `The GM removes ${counted(length, "wall")}.`);
}
