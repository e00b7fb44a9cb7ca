import { checkRoomForMaterials } from "../actions/utility/handling.ts";
import { squaresIn } from "../board/shapes.ts";
import { has, needsTending } from "../creature/conditions.ts";
import { addMaterials, materialsText } from "../creature/inventory.ts";
import type { Game } from "../engine/game.ts";
import { announce, confide, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { settleByDefault } from "../engine/stack.ts";
import { advanceClock, charges, plightText, watchOver } from "../environment/clock.ts";
import { isLodged } from "../environment/outdoors.ts";
import { lightningGathers } from "../environment/weather.ts";
import type { Id } from "../model/basics.ts";
import { lookUp } from "../model/basics.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { HOUR } from "../model/surroundings.ts";
import type { Seat, Table } from "../model/table.ts";
import { sceneOf } from "../model/table.ts";
import { counted } from "../model/words.ts";
import type { Building } from "../model/world.ts";
import type { Fields } from "../protocol/commands.ts";
import { knownTo } from "../view/ground.ts";
import { pullDown } from "../world/building.ts";
import { buildingOn, estimateBuilding, MOST_BUILDINGS, refundFor } from "../world/building-plan.ts";
import { rollEncounter } from "../world/encounters.ts";
import { benefitFromRest, restHours, restOutcome } from "../world/rest.ts";
import { PAUSED, playedBy } from "./play.ts";
import { selection } from "./rulings.ts";

function resters(game: Game, ids: readonly Id[]): Creature[] {
  if (game.scene.fight) refuse("Nobody can rest during a fight.");
  const all = selection(game, ids);
  if (all.some(({ scene }) => scene !== game.scene.id)) refuse("They must all be in this scene.");
  const unsafe = all.find((creature) => needsTending(creature) || has(creature, "dead") || creature.fall);
  if (unsafe) refuse(`${unsafe.name} is in no state to rest. See to them first.`);
  // The hours pass for those who stay awake too.
  const sides = all.map(({ side }) => side);
  const companion = charges(game, sides).find(needsTending);
  return companion ? refuse(`${companion.name} would not last while the others rest. See to them first.`) : all;
}

/** Everyone then sees what it would give them, and can move or unpack to better it. */
export function proposeRest(game: Game, { rest: proposed }: Fields<"propose-rest">): void {
  game.scene.rest = proposed && {
    kind: proposed.kind,
    creatures: resters(game, proposed.creatures).map(({ id }) => id),
  };
  announce(game, proposed ? `The GM proposes a ${proposed.kind} rest.` : "The rest is called off.");
}

export function rest(game: Game, { creatures, kind, encounter }: Fields<"rest">): void {
  const { table, scene } = game;
  const hours = restHours(table, kind);
  // It is judged as they lie down, so that it gives what was shown.
  const outcomes = resters(game, creatures).map((creature) => [creature, restOutcome(table, creature, kind)] as const);
  const sleepers = outcomes.map(([creature]) => creature);
  scene.rest = null;
  game.resting = sleepers.map(({ id }) => id);
  const lodgers = sleepers.filter((creature) => isLodged(table, creature, game.resting));
  // Going indoors escapes lightning that has already gathered.
  if (lightningGathers(scene))
    scene.hazards = scene.hazards.filter(({ quarry }) => !lodgers.some(({ id }) => id === quarry));
  announce(game, `A ${kind} rest of ${counted(hours, "hour")}.`);
  settleByDefault(game, scene);
  const sides = sleepers.map(({ side }) => side);
  const casualty = watchOver(game, sides);
  advanceClock(game, scene, hours * HOUR, () => casualty() !== undefined);
  game.resting = [];
  const fallen = casualty();
  if (fallen) {
    tell(game, { kind: "harm", text: phrase`${fallen} ${plightText(fallen)}.` });
    announce(game, "The rest is broken off, and gives nothing.");
    return;
  }
  for (const [creature, outcome] of outcomes) benefitFromRest(game, creature, kind, outcome);
  if (encounter && !rollEncounter(game, scene.encounters))
    refuse("This scene's encounter table is empty. Add to it, or rest without a roll.");
}

export function setCamp(game: Game, { safe, encounters }: Fields<"set-camp">): void {
  const { scene } = game;
  if (safe !== undefined && safe !== scene.safe)
    announce(game, `This place is ${safe ? "now" : "no longer"} safe to rest in.`);
  if (encounters) confide(game, "The GM changes the encounter table.");
  scene.safe = safe ?? scene.safe;
  scene.encounters = encounters ?? scene.encounters;
}

/** A player's orders about a building are judged on what their side knows, so that no refusal tells of more. */
function atWork({ table }: Game, seat: Seat, actor: Id): { builder: Creature; scene: Scene; known: Table } {
  const builder = playedBy(table, seat, actor);
  const scene = sceneOf(table, builder);
  if (table.paused) refuse(PAUSED);
  return { builder, scene, known: seat.role === "gm" ? table : knownTo(table, builder.side, scene) };
}

export function build(game: Game, { actor, building: id, name, ...layout }: Fields<"build">, seat: Seat): void {
  const { builder, scene, known } = atWork(game, seat, actor);
  const { seconds, maxHp, footing, materials } = estimateBuilding(known, builder, layout, id);
  if (buildingOn(scene, layout.area, id)) refuse("Something that you have not seen is in the way.");
  if (!id && Object.keys(scene.buildings).length >= MOST_BUILDINGS)
    refuse(`A map holds at most ${MOST_BUILDINGS} buildings.`);
  const old = lookUp(scene.buildings, id);
  const site: Building = old ?? {
    ...layout,
    kilograms: 0,
    name: name ?? "Shelter",
    side: builder.side,
    footing,
    hp: 0,
    maxHp: 0,
    stands: false,
    work: null,
  };
  const stake = { side: builder.side, materials };
  const doneAt = scene.clock + seconds;
  const work = { ...layout, kilograms: site.kilograms + layout.kilograms, maxHp, doneAt, stake };
  addMaterials(builder, materials, -1);
  scene.buildings = { ...scene.buildings, [id ?? game.dice.newId()]: { ...site, work } };
  game.undoable = true;
  tell(game, {
    kind: "action",
    text: phrase`${builder} starts to ${old ? "extend" : "build"} the ${site.name}, with ${materialsText(materials)}. It takes ${counted(seconds / HOUR, "hour")}.`,
  });
}

/** Nothing stands until the work is done, so all of its materials come back. */
export function stopBuilding(game: Game, { actor, building: id }: Fields<"stop-building">, seat: Seat): void {
  const { builder, scene, known } = atWork(game, seat, actor);
  const materials = refundFor(known, builder, id);
  checkRoomForMaterials(builder, materials);
  const building = lookUp(scene.buildings, id) ?? refuse("That building is gone.");
  if (building.stands) scene.buildings = { ...scene.buildings, [id]: { ...building, work: null } };
  else pullDown(scene, id);
  addMaterials(builder, materials);
  game.undoable = true;
  const regained = materialsText(materials) || "nothing";
  tell(game, {
    kind: "action",
    text: phrase`${builder} calls off the work on the ${building.name}, and takes back ${regained}.`,
  });
}

export function removeBuilding(game: Game, { building: id }: Fields<"remove-building">): void {
  const building = lookUp(game.scene.buildings, id) ?? refuse("That building is already gone.");
  pullDown(game.scene, id);
  tell(game, { kind: "gm", text: [`The GM removes the ${building.name}.`], where: squaresIn(building.area) });
}
