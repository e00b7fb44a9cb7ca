import { freeSquareNear, isAstride, occupantAt, sceneAround } from "../board/space.ts";
import { onMap } from "../board/squares.ts";
import { isAllExplored } from "../board/steps.ts";
import { stopsWalking } from "../board/walls.ts";
import { bringToDeathsDoor, kill, matchConditionsToHp } from "../combat/harm.ts";
import { afflict, canRunOut, has, loseTpToDaze } from "../creature/conditions.ts";
import { describeChanges, describeVisibleChanges } from "../creature/describe-changes.ts";
import { whyNotEditable } from "../creature/editable.ts";
import { checkItems } from "../creature/gear.ts";
import { numberedName } from "../creature/names.ts";
import { pointBuyProblem, worksTowardBudget } from "../creature/point-buy.ts";
import { itemsInPlay, maxTp, maxWounds } from "../creature/stats.ts";
import { type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { clamp, keysOf } from "../model/basics.ts";
import { type Creature, POOLS } from "../model/creature.ts";
import { editPhrase, phrase } from "../model/log.ts";
import { merged } from "../model/merging.ts";
import { mergedText } from "../model/merging-text.ts";
import { type Seat, sceneOf, type Table } from "../model/table.ts";
import { titled } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { sheet } from "../protocol/content.ts";
import { describeProblem } from "../protocol/values.ts";
import { knownTo } from "../view/ground.ts";
import { renameInReckonings } from "../world/contacts.ts";
import { checkPlane } from "../world/planes.ts";
import { playedBy } from "./play.ts";

type Edit = Fields<"edit-creature">["set"];

export function checkRoom(table: Table, creature: Creature): void {
  if (!onMap(sceneOf(table, creature), creature.at, creature.size)) refuse(`${creature.name} would be off the map.`);
  const occupant = occupantAt(table, creature, creature.at, creature.altitude);
  if (occupant) refuse(`${occupant.name} is in that square.`);
}

/** From astride a wall it could step off on the far side. Unseen ground is refused alike, or the answer would map it. */
function checkClearOfWalls(known: Table, table: Table, creature: Creature): void {
  const { at, size } = creature;
  if (
    !isAllExplored(sceneOf(known, creature), at, size) ||
    isAstride(sceneAround(table, creature), at, size, stopsWalking)
  )
    refuse(`${creature.name} has no room to grow here. It takes ground that you have seen, with no wall across it.`);
}

/** A GM may put a large creature anywhere, but may not have seen the wall beneath it. */
export function warnIfAstride(game: Game, creature: Creature): void {
  if (!isAstride(sceneAround(game.table, creature), creature.at, creature.size, stopsWalking)) return;
  const text = phrase`${creature} stands astride a wall, and can step off on either side.`;
  tell(game, { kind: "gm", text, only: [] });
}

/** Pools never exceed their maximum, conditions never stack, and nobody is in a fight that is not running. */
export function keepConsistent(table: Table, creature: Creature): void {
  checkItems(creature.items);
  checkPlane(table, creature.plane);
  creature.hp = Math.min(creature.hp, creature.maxHp);
  creature.sp = Math.min(creature.sp, creature.maxSp);
  creature.mp = Math.min(creature.mp, creature.maxMp);
  creature.inFight &&= sceneOf(table, creature).fight !== null;
  const listed = creature.conditions;
  creature.conditions = [];
  for (const { rounds, ...condition } of listed)
    afflict(creature, rounds !== undefined && canRunOut(condition.name) ? { ...condition, rounds } : condition);
  if (has(creature, "dead") || has(creature, "deaths-door")) creature.hp = 0;
}

/** Lists and notes are sent whole. Given what the sender saw, only what they changed in it is changed here. */
function madeAgainOn(creature: Creature, set: Edit, was: Edit): Edit {
  const fields = keysOf(set).map((field) => {
    if (field === "notes") return [field, mergedText(was.notes ?? creature.notes, set.notes ?? "", creature.notes)];
    return [field, field in was ? merged<unknown>(was[field], set[field], creature[field]) : set[field]];
  });
  // Two sound edits can add up to a list that is too long, or that has a name twice.
  const joined = sheet.safeParse(Object.fromEntries(fields));
  if (joined.success) return joined.data;
  return refuse(`${titled(describeProblem(joined.error))}, counting a change that was made meanwhile.`);
}

function assign(table: Table, creature: Creature, before: Creature, set: Edit): void {
  const { items, answers, ...plain } = set;
  Object.assign(
    creature,
    plain,
    items && { items: itemsInPlay(items) },
    answers && { answers: { ...before.answers, ...answers } },
  );
  for (const [now, most] of POOLS) {
    // Typing in more than the maximum is an override like any other, and a full pool stays full as its maximum grows.
    if (set[most] === undefined) creature[most] = Math.max(creature[most], creature[now]);
    else if (set[now] === undefined && before[now] === before[most]) creature[now] = creature[most];
  }
  if (set.wounds === undefined && before.wounds === maxWounds(before)) creature.wounds = maxWounds(creature);
  if (set.tp === undefined && !sceneOf(table, creature).fight) creature.tp = maxTp(creature);
  if (set.tp === undefined && has(creature, "dazed") && !has(before, "dazed")) loseTpToDaze(creature);
  if (!before.hidden || creature.hidden) return;
  creature.name = numberedName(table, creature);
  if (set.inFight === undefined) creature.inFight = true;
}

function tellOf(game: Game, before: Creature, creature: Creature, editor: string): void {
  const changes = describeChanges(before, creature);
  if (changes) {
    // What it was while hidden stays a secret.
    tell(game, {
      kind: "gm",
      text: editPhrase(editor, creature, changes),
      veiled: editPhrase(editor, creature, describeVisibleChanges(before, creature)),
      ...((before.hidden || before.plane !== creature.plane) && { only: [] }),
    });
  }
  // The line above names the planes, which may be secret.
  if (before.plane !== creature.plane && !before.hidden)
    tell(game, { kind: "gm", text: phrase`${creature} passes between planes.` });
  if (before.hidden === creature.hidden) return;
  tell(game, { kind: "gm", text: creature.hidden ? phrase`The GM hides ${creature}.` : phrase`${creature} appears.` });
}

/** Someone may be standing where the body lay. */
function raiseFromDead(game: Game, creature: Creature): void {
  creature.at = freeSquareNear(game.table, creature) ?? refuse(`There is no room for ${creature.name} to come back.`);
  creature.wounds ||= maxWounds(creature);
  if (creature.hp === 0) bringToDeathsDoor(game, creature);
}

export function editCreature(game: Game, { creature: id, set: asked, was }: Fields<"edit-creature">, seat: Seat): void {
  const { table } = game;
  const creature = playedBy(table, seat, id);
  const isGm = seat.role === "gm";
  const forbidden = isGm
    ? undefined
    : keysOf<string>(asked)
        .map((field) => whyNotEditable(creature, field))
        .find(Boolean);
  if (forbidden) refuse(forbidden);

  const set = was ? madeAgainOn(creature, asked, was) : asked;
  const before = { ...creature };
  assign(table, creature, before, set);
  const overspent = !isGm && (set.scores || set.pointBuy) && pointBuyProblem(creature);
  if (overspent && !worksTowardBudget(before, creature)) refuse(overspent);
  // A player must not learn from a refusal, or from a number after a name, what they cannot see.
  const known = (): Table => (isGm ? table : knownTo(table, seat.side, sceneOf(table, creature)));
  if (creature.size > before.size) checkRoom(known(), creature);
  if (!isGm && creature.size > before.size) checkClearOfWalls(known(), table, creature);
  if (creature.name !== before.name) creature.name = numberedName(known(), creature);

  if (creature.plane !== before.plane)
    creature.at = freeSquareNear(table, creature) ?? refuse("There is no room there on that plane.");
  if (creature.name !== before.name) renameInReckonings(table, creature, before.name);
  tellOf(game, before, creature, isGm ? "The GM" : seat.name);
  if (creature.size > before.size) warnIfAstride(game, creature);
  game.undoable = game.notes.length > 0;
  matchConditionsToHp(game, creature, before.hp);
  keepConsistent(table, creature);
  if (has(before, "dead") && !has(creature, "dead")) raiseFromDead(game, creature);
  if (has(before, "deaths-door") && !has(creature, "deaths-door") && !has(creature, "dead")) creature.hp ||= 1;
  if (set.wounds === 0 && has(creature, "deaths-door")) kill(game, creature);
}

/** The table adds it up, so that no blow which lands meanwhile is written over. It stops at the pool's maximum. */
export function adjustPool(game: Game, { creature: id, pool, by }: Fields<"adjust-pool">, seat: Seat): void {
  const creature = playedBy(game.table, seat, id);
  if (pool !== "tp" && !Number.isInteger(by)) refuse(`${pool.toUpperCase()} come in whole numbers.`);
  const most = { hp: creature.maxHp, sp: creature.maxSp, mp: creature.maxMp, tp: maxTp(creature) }[pool];
  const now = clamp(creature[pool] + by, 0, Math.max(most, creature[pool]));
  editCreature(game, { creature: id, set: { [pool]: now } }, seat);
}
