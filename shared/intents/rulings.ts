import { askGm, checkInboxRoom } from "../actions/support/inbox.ts";
import { throughArmour } from "../combat/damage.ts";
import { cannotRecover, heal, hurt, hurtBy, kill } from "../combat/harm.ts";
import { afflict, has, lift } from "../creature/conditions.ts";
import { maxWounds } from "../creature/stats.ts";
import { rollCheck } from "../engine/checks.ts";
import { creatureNamed, type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { settleByDefault } from "../engine/stack.ts";
import { advanceClock } from "../environment/clock.ts";
import { startFall } from "../environment/falling.ts";
import { type Id, lookUp, without } from "../model/basics.ts";
import { CONDITIONS } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import { HOUR } from "../model/surroundings.ts";
import { playerOf, type Seat } from "../model/table.ts";
import { counted, titled } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { playedBy } from "./play.ts";

// What needs a person: questions for the GM, and what the GM decides by hand.

function selection({ table }: Game, ids: readonly Id[]): Creature[] {
  if (ids.length === 0) refuse("Choose at least one creature.");
  return [...new Set(ids)].map((id) => creatureNamed(table, id));
}

export function askFreely(game: Game, { actor, text }: Fields<"ask-gm">, seat: Seat): void {
  checkInboxRoom(game.table);
  askGm(game, playedBy(game.table, seat, actor), "I try something else", { text });
  tell(game, { kind: "whisper", from: `${seat.name} to the GM`, text: [text], only: [seat.id] });
}

/** Without a text, the question is just cleared. */
export function reply(game: Game, { question: id, text }: Fields<"reply">): void {
  const { table } = game;
  const question = lookUp(table.inbox, id) ?? refuse("That question has already been answered.");
  const asker = lookUp(table.creatures, question.creature);
  const player = asker && playerOf(table, asker);
  table.inbox = without(table.inbox, [id]);
  // The title is left out: it may name someone who has since been hidden.
  if (text)
    tell(game, {
      kind: "whisper",
      from: `The GM to ${player?.name ?? "nobody"}`,
      text: [text],
      only: player ? [player.id] : [],
    });
}

export function callCheck(game: Game, { creatures, ability, dc, secret }: Fields<"call-check">): void {
  for (const roller of selection(game, creatures)) {
    const { passed, sums } = rollCheck(game, { roller, ability, dc, isTask: true });
    const text = phrase`${roller} ${passed ? "passes" : "fails"} the GM's ${secret ? "secret " : ""}${titled(ability)} check.`;
    tell(game, { kind: "action", text, sums, ...(secret && { only: [] }) });
  }
}

export function affectByHand(game: Game, fields: Fields<"affect">): void {
  const { damage, ignoresArmour, healing, condition, rounds } = fields;
  if (!damage && !healing && !condition) refuse("Give some damage, some healing or a condition.");
  for (const creature of selection(game, fields.creatures)) {
    tell(game, { kind: "gm", text: phrase`The GM rules on ${creature}.` });
    if (damage && ignoresArmour) hurt(game, creature, { amount: damage });
    else if (damage) hurtBy(game, creature, throughArmour(creature, ["from the GM", damage]));
    if (healing) heal(game, creature, healing);
    if (!condition || has(creature, "dead")) continue;
    if (condition === "dead") {
      kill(game, creature);
      continue;
    }
    const burns = (condition === "burning" || condition === "gashed") && damage;
    afflict(creature, {
      name: condition,
      ...(rounds && { rounds }),
      ...(burns && { amount: Math.floor(damage / 10) }),
    });
    if (condition === "deaths-door") creature.hp = 0;
    tell(game, {
      kind: "harm",
      text: phrase`${creature}: ${CONDITIONS[condition].label}${rounds ? `, for ${counted(rounds, "round")}` : ""}.`,
    });
  }
}

export function dropFromHeight(game: Game, { creatures, metres, deliberate = false }: Fields<"drop">): void {
  for (const creature of selection(game, creatures)) {
    tell(game, { kind: "gm", text: phrase`The GM drops ${creature} from ${metres} m.` });
    creature.altitude = metres;
    creature.fall = null;
    startFall(game, creature, deliberate);
  }
}

export function rest(game: Game, { creatures, kind }: Fields<"rest">): void {
  const { table } = game;
  const { shortRestHours, shortRestPercent, fullRestHours, fullRestPercent } = table.settings;
  const [hours, percent] = kind === "short" ? [shortRestHours, shortRestPercent] : [fullRestHours, fullRestPercent];
  const { scene } = game;
  if (scene.fight) refuse("Nobody can rest during a fight.");
  const resters = selection(game, creatures);
  const unsafe = resters.find(
    (creature) => has(creature, "deaths-door") || has(creature, "dead") || has(creature, "gashed") || creature.fall,
  );
  if (unsafe) refuse(`${unsafe.name} is in no state to rest. See to them first.`);

  tell(game, { kind: "gm", text: [`A ${kind} rest: ${counted(hours, "hour")} pass.`], where: "everywhere" });
  settleByDefault(game, scene);
  advanceClock(game, scene, hours * HOUR);
  const restored = (now: number, most: number): number => Math.min(most, now + Math.floor((most * percent) / 100));
  for (const creature of resters) {
    if (has(creature, "dead") || has(creature, "deaths-door") || cannotRecover(game, creature)) continue;
    const { hp, maxHp, sp, maxSp, mp, maxMp } = creature;
    Object.assign(creature, { hp: restored(hp, maxHp), sp: restored(sp, maxSp), mp: restored(mp, maxMp) });
    if (creature.hp > 0) lift(creature, "unconscious");
    if (kind === "full")
      creature.wounds = Math.max(creature.wounds, Math.min(maxWounds(creature), creature.wounds + 1));
    if (kind === "full") lift(creature, "tired", "exhausted");
    const text = phrase`${creature} rests, and has ${creature.hp} HP, ${creature.sp} SP and ${creature.mp} MP.`;
    tell(game, { kind: "result", text, veiled: phrase`${creature} rests.` });
  }
}
