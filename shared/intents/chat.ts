import { type Game, tell } from "../engine/game.ts";
import { refuse } from "../engine/refusal.ts";
import { addUp, type Sum, type Term } from "../model/log.ts";
import { everyoneAt, playerOf, type Seat, type Table } from "../model/table.ts";
import { listed } from "../model/words.ts";
import type { Fields } from "../protocol/commands.ts";

const MOST_DICE = 50;
const MOST_SIDES = 1000;
/** "/w the GM" is not for whoever plays The Stranger. */
const NOT_NAMES = ["the", "a", "an", "to", "my"];
const ROLL_HELP = "Try /roll d100+15, or /roll 2d6-1 and a reason.";
const ROLL_TERM = /^\s*([+-]?)\s*(?:(\d*)d(\d+|%)|(\d{1,6})%?)(?=$|[\s+-])/i;

function rollDice(game: Game, seat: Seat, count: number, sides: number, sign: number): Term[] {
  if (count < 1 || count > MOST_DICE || sides < 1 || sides > MOST_SIDES) {
    refuse(`Roll 1 to ${MOST_DICE} dice of 1 to ${MOST_SIDES} sides.`);
  }
  return Array.from({ length: count }, () => [`on d${sides}`, sign * game.dice.roll(sides, seat.id)]);
}

/** Reads terms from the front of the text; whatever follows them is the reason for the roll. */
function rollFormula(game: Game, seat: Seat, text: string): { sum: Sum; said: string } {
  const terms: Term[] = [];
  let rest = text.replaceAll("−", "-") || "d100";
  let formula = "";
  for (let match = ROLL_TERM.exec(rest); match; match = ROLL_TERM.exec(rest)) {
    const [whole, sign, count, sides, number] = match;
    if (terms.length > 0 && !sign) break;
    const factor = sign === "-" ? -1 : 1;
    if (sides) terms.push(...rollDice(game, seat, Number(count || 1), sides === "%" ? 100 : Number(sides), factor));
    else terms.push(["", factor * Number(number)]);
    if (terms.length > MOST_DICE) refuse(`A roll has at most ${MOST_DICE} dice and numbers.`);
    formula += whole.replaceAll(/\s/g, "");
    rest = rest.slice(whole.length);
  }
  if (terms.length === 0 || /^\s*[+*/-]/.test(rest)) refuse(`"${text}" is not a roll. ${ROLL_HELP}`);
  const reason = rest.trim() ? ` (${rest.trim()})` : "";
  return { sum: { of: seat.id, label: "Total", terms, total: addUp(terms) }, said: `rolls ${formula}${reason}` };
}

const AFTER_A_NAME = [" ", ", ", ": "];

/** What else a person answers to. Another side's characters are left out, since their names may be secret. */
function nicknames(table: Table, seat: Seat, speaker: Seat): string[] {
  const isKnown = speaker.role === "gm" || speaker.side === seat.side;
  const characters = isKnown ? everyoneAt(table).filter((creature) => playerOf(table, creature) === seat) : [];
  const names = [seat, ...characters].flatMap(({ name }) => [name, name.split(" ")[0] ?? name]);
  return names.filter((name) => !NOT_NAMES.includes(name.toLowerCase()));
}

/** Names may hold spaces, so the longest one that the text starts with wins. "GM" reaches every GM. */
function addressees(table: Table, speaker: Seat, text: string): { seats: Seat[]; message: string } {
  const everyone = Object.values(table.seats);
  const namesOf = (seats: Seat[]): string[] => seats.map(({ name }) => name);
  const options = [
    { name: "gm", seats: everyone.filter((seat) => seat.role === "gm"), isNickname: false },
    ...everyone.map((seat) => ({ name: seat.name, seats: [seat], isNickname: false })),
    // Other tabletops want a name in quotes.
    ...everyone.map((seat) => ({ name: `"${seat.name}"`, seats: [seat], isNickname: false })),
    ...everyone.flatMap((seat) =>
      nicknames(table, seat, speaker).map((name) => ({ name, seats: [seat], isNickname: true })),
    ),
  ]
    .filter(({ name }) => AFTER_A_NAME.some((end) => `${text} `.toLowerCase().startsWith(name.toLowerCase() + end)))
    .sort((a, b) => b.name.length - a.name.length);
  const stranger = text && "Nobody at the table answers to that name. ";
  const found =
    options[0] ?? refuse(`${stranger}Whisper with /w, a name and your message. Here: ${listed(namesOf(everyone))}.`);
  const meant = new Set(options.flatMap(({ name, seats }) => (name.length === found.name.length ? seats : [])));
  if (found.isNickname && meant.size > 1)
    refuse(`${listed(namesOf([...meant]))} answer to ${found.name}. Use the person's whole name.`);
  const message = text.slice(found.name.length + 1).trim() || refuse("Add a message after the name.");
  return { seats: found.seats, message };
}

export function chat(game: Game, { text }: Fields<"chat">, seat: Seat): void {
  const [, word, rest = ""] = /^\/(\S+)\s*(.*)$/s.exec(text) ?? [];
  const command = word?.toLowerCase();
  if (command === undefined) {
    tell(game, { kind: "chat", from: seat.name, text: [text] });
  } else if (command === "me") {
    tell(game, { kind: "chat", from: seat.name, text: [`*${rest || refuse("Add what you do, as in /me nods.")}*`] });
  } else if (command === "roll" || command === "r") {
    const { sum, said } = rollFormula(game, seat, rest);
    tell(game, { kind: "chat", from: seat.name, text: [said], sums: [sum] });
  } else if (command === "gmroll" || command === "gr") {
    const { sum, said } = rollFormula(game, seat, rest);
    const from = `${seat.name} ${seat.role === "gm" ? "in secret" : "to the GM"}`;
    tell(game, { kind: "whisper", from, text: [said], sums: [sum], only: [seat.id] });
  } else if (command === "w" || command === "whisper") {
    const { seats, message } = addressees(game.table, seat, rest);
    const from = `${seat.name} to ${listed(seats.map(({ name }) => name))}`;
    tell(game, { kind: "whisper", from, text: [message], between: [seat.id, ...seats.map(({ id }) => id)] });
  } else {
    refuse(`There is no /${word}. Try /roll, /gmroll, /w or /me.`);
  }
}
