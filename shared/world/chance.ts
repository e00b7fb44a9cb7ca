import { type Dice, streamDice } from "../engine/dice.ts";
import type { Id } from "../model/basics.ts";

const FINE_SIDES = 2 ** 24;
const KEY_BYTES = 32;

/** The generators' ways of rolling. */
export class Chance {
  readonly #dice: Dice;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  /** The same cipher as the table's dice, so that what players see of a system does not foretell the rest. */
  static seeded(seed: string): Chance {
    const key = new Uint8Array(KEY_BYTES);
    const bytes = [...seed.normalize()].flatMap((letter) => [...String(letter.codePointAt(0)), " "]);
    for (const [index, digit] of bytes.entries()) {
      const slot = index % KEY_BYTES;
      key[slot] = (key[slot] ?? 0) * 31 + digit.charCodeAt(0);
    }
    return new Chance(streamDice(key, bytes.length));
  }

  id(): Id {
    return this.#dice.newId();
  }

  /** Both ends are included. */
  whole(least: number, most: number): number {
    return least + this.#dice.roll(most - least + 1, "") - 1;
  }

  between(least: number, most: number): number {
    return least + ((most - least) * this.whole(0, FINE_SIDES - 1)) / FINE_SIDES;
  }

  percent(likelihood: number): boolean {
    return this.whole(1, 100) <= likelihood;
  }

  pick<Thing>(things: readonly Thing[]): Thing {
    const thing = things.length > 0 ? things[this.whole(0, things.length - 1)] : undefined;
    if (thing === undefined) throw new Error("There is nothing to pick from");
    return thing;
  }

  /** So many of them, or all if there are fewer, in a random order. */
  some<Thing>(things: readonly Thing[], count: number): Thing[] {
    const left = [...things];
    const picked: Thing[] = [];
    while (picked.length < count && left.length > 0) picked.push(...left.splice(this.whole(0, left.length - 1), 1));
    return picked;
  }
}
