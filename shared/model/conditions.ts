import { type Id, keysOf } from "./basics.ts";

interface ConditionInfo {
  readonly label: string;
  readonly icon: string;
  readonly effect: string;
}

function info(label: string, icon: string, effect: string): ConditionInfo {
  return { label, icon, effect };
}

const MARKER = "A marker that the GM rules on.";
const MOOD = `${MARKER} A table setting can give it a penalty on every d100.`;

export const CONDITIONS = {
  "deaths-door": info(
    "Death's door",
    "heart-beats",
    "At 0 HP, and conscious only in the round that brought it there. Each later hit, and each minute, takes a wound.",
  ),
  dead: info("Dead", "death-skull", "Does nothing, and no longer takes up its square."),
  unconscious: info("Unconscious", "sleepy", "Helpless: cannot act or react, and can be Executed or looted."),
  helpless: info("Helpless", "handcuffs", "Cannot act or react, and can be Executed or looted."),
  stunned: info("Stunned", "knocked-out-stars", "Cannot act or react."),
  distracted: info("Distracted", "distraction", "Cannot dodge, actively or passively."),
  grappled: info("Grappled", "grab", "No movement actions, no powers that need a hand, and −50 to hit."),
  walloped: info("Walloped", "punch-blast", "Takes a tenth of the attacker's weapon damage as each round begins."),
  feinted: info("Feinted", "duality-mask", "Cannot Dodge or Block the feinter's next attack."),
  discouraged: info("Discouraged", "terror", "Cannot step nearer to whoever cowed it."),
  enraged: info("Enraged", "enrage", MOOD),
  tired: info("Tired", "tired-eye", MOOD),
  exhausted: info("Exhausted", "despair", MARKER),
  assisted: info("Assisted", "shaking-hands", "+10 on its next check that is not combat."),
  concentrating: info(
    "Concentrating",
    "meditation",
    "Sustains a power, until it sprints, is Interrupted, drops, or sustains another.",
  ),
  climbing: info(
    "Climbing",
    "mountain-climbing",
    "Hangs from a face. It moves only by Climb or Jump, and falls if it drops.",
  ),
  buried: info("Buried", "sandstorm", "Has no air, and takes no movement action until it Escapes."),
  "argon-sick": info(
    "Argon-sick",
    "poison-gas",
    "Tired and confused: −20 to hit, and to Agility, Senses and Nerve. Saves against powers fail.",
  ),
  gashed: info("Gashed", "bleeding-wound", "Takes a tenth of the critical's damage each round, until it is healed."),
  bleeding: info("Bleeding", "blood", "Takes 10 damage for each TP that it spends, ignoring DR."),
  burning: info("Burning", "flame", "Takes a tenth of the damage that lit it, each round."),
  blinded: info(
    "Blinded",
    "blindfold",
    "Half its attacks miss; −100 to Dodge and Perception; Block starts from 25; no Aim.",
  ),
  dazed: info("Dazed", "star-swirl", "−20 to hit, and at most 3 TP a round."),
  confused: info("Confused", "spiral-bloom", "−20 to hit. The GM chooses whom it attacks."),
  deafened: info(
    "Deafened",
    "hearing-disabled",
    "Immune to Taunt and Discourage. The GM rules on attacks from behind it.",
  ),
  bothered: info("Bothered", "angry-eyes", "−10 on Social checks."),
  shaken: info("Shaken", "screaming", MARKER),
  aloof: info("Aloof", "psychic-waves", MARKER),
  anosmatic: info("Anosmatic", "nose-side", `Cannot smell or taste. ${MARKER}`),
} as const;
export type ConditionName = keyof typeof CONDITIONS;

const EARNED: readonly ConditionName[] = ["dead", "deaths-door", "climbing", "concentrating", "walloped", "argon-sick"];

/** The conditions that a power or an item can give. The others come only of their own rules. */
export const INFLICTABLE = keysOf(CONDITIONS).filter((name) => !EARNED.includes(name));

export interface Condition {
  readonly name: ConditionName;
  /** Round ends until it lifts. Without it, the condition lasts until something ends it. */
  readonly rounds?: number;
  /** Who caused it, where the effect depends on that. */
  readonly source?: Id;
  /** Damage a round for conditions that hurt; for death's door, the rounds since the last wound was lost to time. */
  readonly amount?: number;
  /** For death's door, the weapon modifier of the last attack. */
  readonly dc?: number;
  /** It lasts only while its source concentrates. */
  readonly sustained?: boolean;
}
