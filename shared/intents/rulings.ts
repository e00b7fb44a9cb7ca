import { askGm, awaitingAnswer, checkGmCanAnswer } from "../actions/support/inbox.ts";
import { throughArmour } from "../combat/damage.ts";
import { heal, hurt, hurtBy, kill } from "../combat/harm.ts";
import { has, inflict, inflicted } from "../creature/conditions.ts";
import { rollCheck } from "../engine/checks.ts";
import { creatureNamed, type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { startFall } from "../environment/falling.ts";
import { type Id, lookUp, without } from "../model/basics.ts";
import { CONDITIONS } from "../model/conditions.ts";
import type { Creature } from "../model/creature.ts";
import { phrase } from "../model/log.ts";
import type { Seat } from "../model/table.ts";
import { counted, titled } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";
import { playedBy } from "./play.ts";

// What needs a person: questions for the GM, and what the GM decides by hand.

export function selection({ table }: Game, ids: readonly Id[]): Creature[] {
  if (ids.length === 0) refuse("Choose at least one creature.");
  return [...new Set(ids)].map((id) => creatureNamed(table, id));
}

export function askFreely(game: Game, { actor, text }: Fields<"ask-gm">, seat: Seat): void {
  checkGmCanAnswer(game.table);
  askGm(game, playedBy(game.table, seat, actor), "A request", { text });
  tell(game, { kind: "whisper", from: `${seat.name} to the GM`, text: [text], only: [seat.id] });
}

/** Without a text, the question is just cleared. */
export function reply(game: Game, { question: id, text }: Fields<"reply">): void {
  const { table } = game;
  const question = lookUp(table.inbox, id) ?? refuse("That question has already been answered.");
  const player = awaitingAnswer(table, question);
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
    tell(game, { kind: "action", text, sums, stands: true, ...(secret && { only: [] }) });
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
    const { rounds: lasting } = inflict(creature, inflicted(condition, rounds ?? 0, damage ?? 0));
    if (condition === "deaths-door") creature.hp = 0;
    tell(game, {
      kind: "harm",
      text: phrase`${creature}: ${CONDITIONS[condition].label}${lasting ? `, for ${counted(lasting, "round")}` : ""}.`,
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
