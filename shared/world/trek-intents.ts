import { throughArmour } from "../combat/damage.ts";
import { hurtBy } from "../combat/harm.ts";
import { nodeDesigns } from "../content/systems/deposits.ts";
import { afflict, has, needsTending } from "../creature/conditions.ts";
import { settleCheck } from "../engine/checks.ts";
import type { Game } from "../engine/game.ts";
import { confide, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { settleByDefault } from "../engine/stack.ts";
import { advanceSafely } from "../environment/clock.ts";
import { changeSky } from "../environment/weather.ts";
import { importScene } from "../intents/pictures.ts";
import { sameData } from "../model/basics.ts";
import type { Leg, Trek } from "../model/cosmos.ts";
import { type Creature, PARTY } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import type { Scene } from "../model/scene.ts";
import { NO_WEATHER } from "../model/surroundings.ts";
import { creaturesIn, holderOf, removeCreatures } from "../model/table.ts";
import { namesOf, titled } from "../model/words.ts";
import { MATERIAL_PLANE } from "../model/world.ts";
import type { Fields } from "../protocol/commands.ts";
import { Chance } from "./chance.ts";
import { rollEncounter } from "./encounters.ts";
import { spanText } from "./measures.ts";
import { dangerTo, LONGEST_EASY_MARCH, legSeconds, localeOfLeg, PERIL_DC, perilsOf } from "./overland.ts";
import { generateSite } from "./sites/generate-site.ts";
import { whenOf } from "./timers.ts";
import { checkFreeToLeave, gatherParty, travellersTo } from "./voyages.ts";

// Journeys overland, a leg at a time.

function legMap(
  game: Game,
  { id, name }: Pick<Scene, "id" | "name">,
  trek: Trek,
  leg: Leg,
): ReturnType<typeof generateSite> {
  const locale = localeOfLeg(trek, leg, nodeDesigns(game.table));
  const { scene, start } = generateSite(new Chance(game.dice), {
    id,
    name,
    site: "wilderness",
    locale,
    onFoot: true,
    now: game.scene.clock,
  });
  return { scene: { ...scene, trek }, start };
}

export function addTrek(game: Game, { name, route }: Fields<"add-trek">): void {
  const first = route.legs[0] ?? refuse("A journey needs a leg.");
  importScene(game, legMap(game, { id: game.dice.newId(), name }, { ...route, done: 0 }, first));
}

function trekHere({ scene }: Game): Trek {
  return scene.trek ?? refuse("This scene is not a journey.");
}

export function setTrek(game: Game, { route }: Fields<"set-trek">): void {
  const { legs, done } = trekHere(game);
  if (!sameData(legs.slice(0, done), route.legs.slice(0, done)))
    refuse("A leg that has been travelled cannot be changed.");
  game.scene.trek = { ...route, done };
  confide(game, `The GM changes the route of ${game.scene.name}.`);
}

/** Told as an action, so that the checks and harm that follow are read as part of it. */
function tellOfRoad(game: Game, text: string): void {
  tell(game, { kind: "action", text: [text], where: "everywhere" });
}

function facePerils(game: Game, leg: Leg, travellers: readonly Creature[]): void {
  for (const { name, chance, ability, damage } of perilsOf(leg)) {
    if (game.dice.roll(100, "") > chance) continue;
    tellOfRoad(game, `${name}!`);
    for (const roller of travellers.filter((each) => !has(each, "dead") && each.plane === MATERIAL_PLANE)) {
      const escapes = settleCheck(
        game,
        { roller, ability, dc: PERIL_DC },
        phrase`${roller} comes through unhurt.`,
        phrase`${roller} is caught by it.`,
      );
      if (!escapes) hurtBy(game, roller, throughArmour(roller, ["hazard", damage]));
    }
  }
}

/** Travels the next leg. The scene's map becomes the place where it ends, and the hours pass in that climate. */
export function march(game: Game, { leg: meant }: Fields<"march">): void {
  const { table, scene } = game;
  const trek = trekHere(game);
  if (meant !== undefined && meant !== trek.done + 1) refuse(`Leg ${meant} is not the next one.`);
  const leg = trek.legs[trek.done] ?? refuse("The journey is over. Add a leg to go further.");
  checkFreeToLeave(table, scene);
  settleByDefault(game, scene);
  const travellers = travellersTo(table, scene);
  const rival = creaturesIn(table, scene).find((each) => holderOf(table, each) && !travellers.includes(each));
  if (rival)
    refuse(`${rival.name} is not with the party, and this map is left behind. Bring them to another scene first.`);
  function dangerOnLeg(creature: Creature): string | undefined {
    if (needsTending(creature)) return "the march untended";
    return creature.plane === MATERIAL_PLANE ? dangerTo(creature, localeOfLeg(trek, leg, [])) : undefined;
  }
  const danger = travellers.map(dangerOnLeg).find(Boolean);
  if (danger) {
    const doomed = travellers.filter((creature) => dangerOnLeg(creature) === danger);
    refuse(`${namesOf(doomed)} would not survive ${danger}. See to that first, or change the route.`);
  }
  const left = creaturesIn(table, scene).filter((creature) => !travellers.includes(creature));
  removeCreatures(table, left);

  const seconds = legSeconds(trek, leg);
  const { scene: next, start } = legMap(game, scene, { ...trek, done: trek.done + 1 }, leg);
  // Nobody can run from lightning while the clock races, so on the road a storm is a peril and strikes no other way.
  Object.assign(
    scene,
    next,
    { fog: scene.fog, lighting: scene.lighting, ...whenOf(scene) },
    leg.sky === "storm" && { weather: NO_WEATHER },
  );
  gatherParty(game, scene, start, travellers);
  tellOfRoad(
    game,
    `Leg ${trek.done + 1}: ${leg.km} km of ${titled(leg.biome).toLowerCase()} takes ${spanText(seconds)}.`,
  );
  advanceSafely(game, seconds, "the march", [PARTY]);
  changeSky(scene, leg.sky, false);
  for (const creature of seconds > LONGEST_EASY_MARCH ? travellers : []) {
    if (has(creature, "dead") || has(creature, "tired")) continue;
    afflict(creature, { name: "tired" });
    tell(game, { kind: "harm", text: phrase`${creature} is tired by the long march.` });
  }
  facePerils(game, leg, travellers);
  rollEncounter(game, scene.encounters);
}
